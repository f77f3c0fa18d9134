import { en as http } from "../../../worker/http/messages/en.ts";
import { en as kit } from "../../../worker/kit/messages/en.ts";
import { counted } from "../../../worker/kit/plural.ts";

export const en = {
  home: "Sameseed home",
  todaysPuzzles: "Today’s puzzles",
  daily: (date: string) => `Daily · ${date}`,
  ownPuzzle: "Your own puzzle",
  records: "Archive and records",
  forDevelopers: "API",
  close: "Close",

  newGame: "New game",
  newOf: (title: string) => `${title}: new game`,
  yes: "Yes",
  no: "No",

  howToPlay: "How to play",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  undone: "Undone.",
  redone: "Redone.",
  restart: "Start again",
  giveUp: "Give up",
  giveUpWarning:
    "This ends the game as lost, and then you may see the answer. A daily that is given up keeps no streak.",
  findingHint: "Looking for a hint…",
  setting: (label: string, value: string) => `${label}: ${value}`,
  watchSolution: "Watch the solution",
  paused: "Paused",

  embed: "Embed in your site",
  menu: "Menu",
  sound: "Sound and vibration",
  showClock: "Show the clock",
  theme: "Theme",
  themes: { auto: "Auto", light: "Light", dark: "Dark" },
  language: "Language 语言",

  share: "Share",

  replay: "Replay",

  brokenLink: "This link does not work",
  atMove: (move: number, why: string) => `Move ${move}: ${why}`,
  cutShort: "Its seed cannot be read, so the link may have been cut short. Ask for it again.",
  noSuchPage: "There is no page at this address.",
  noConnection: "No connection",
  unreachable: "Sameseed cannot be reached. Check your connection, and try again.",
  tryAgain: "Try again",
  retrying: "No connection. Your moves are kept, and will be sent again.",
  notSaved: "This browser is not saving your game. Keep the tab open.",
  saveBackedUp: "Your saved game could not be read in full. A copy of it has been kept.",

  progress: { fresh: "Play", playing: "Continue", won: "Won", lost: "Lost", drawn: "Drawn" },
  unfinished: "Pick up where you left off",

  start: "Start",
  custom: "More options",
  automatic: "Automatic",
  restartWarning: "This clears your moves, notes and clock for this puzzle.",
  keepPlaying: "Keep this game",
  seed: "Seed",
  seedPlaceholder: "Leave empty for a surprise",
  seedHelp: "Any word or phrase. Everyone who types the same one gets the same game.",

  qrCode: "QR code of the link",

  playYourself: "Play it yourself",
  pause: "Pause",

  streak: (days: number) => `${days}-day streak`,
  outcome: { won: "You won!", lost: "Not this time", drawn: "No game" },
  hints: (used: number, hint = "hint") => (used ? counted(used, hint) : `no ${hint}s`),
  playedAgain: "not the first try",
  otherDay: "This is another day’s daily. It will not count towards your streak.",
  newBest: "A personal best",
  shareResult: "Share result",

  templates: { ...kit.templates, ...http.templates },
};

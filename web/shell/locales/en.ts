import { en as kit } from "../../../worker/kit/messages/en.ts";
import { counted } from "../../../worker/kit/plural.ts";

export const en = {
  home: (name: string) => `${name} home`,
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
  findingHint: "Looking for a hint…",
  setting: (label: string, value: string) => `${label}: ${value}`,
  watchSolution: "Watch the solution",
  paused: "Paused",

  menu: "Menu",

  share: "Share",

  replay: "Replay",

  brokenLink: "This link does not work",
  atMove: (move: number, why: string) => `Move ${move}: ${why}`,
  cutShort: "Its seed cannot be read, so the link may have been cut short. Ask for it again.",
  noSuchPage: "There is no page at this address.",
  noConnection: "No connection",
  unreachable: (name: string) => `${name} cannot be reached. Check your connection, and try again.`,
  tryAgain: "Try again",
  retrying: "No connection. Your moves are kept, and will be sent again.",
  notSaved: "This browser is not saving your game. Keep the tab open.",
  saveBackedUp: "Your saved game could not be read in full. A copy of it has been kept.",

  progress: { fresh: "Play", playing: "Continue", won: "Won", lost: "Lost", drawn: "Drawn" },
  unfinished: "Pick up where you left off",

  qrCode: "QR code of the link",

  playYourself: "Play it yourself",
  pause: "Pause",

  streak: (days: number) => `${days}-day streak`,
  hints: (used: number, hint = "hint") => (used ? counted(used, hint) : `no ${hint}s`),
  playedAgain: "not the first try",
  otherDay: "This is another day’s daily. It will not count towards your streak.",

  // Of the refusals that belong to HTTP, only this one can be the player's doing.
  templates: { ...kit.templates, body_too_large: () => "That is too much text." },
};

import type { Phrases } from "../../../worker/kit/sentence.ts";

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
  watchSolution: "Watch the solution",
  time: "Time",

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

  sentences: {} as Partial<Phrases>,
};

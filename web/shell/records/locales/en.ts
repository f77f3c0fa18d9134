import { counted } from "../../../../worker/kit/plural.ts";

export const en = {
  remove: "Remove",
  removeWarning: (game: string) => `This deletes your moves in ${game}. If you play it again, it is not a first try.`,
  showMore: (games: number) => `Show more (${games})`,

  progress: "Your progress",
  options: "Options",
  usualOptions: "Classic",
  played: "Played",
  won: "Won",
  median: "Median",
  spread: "How many games ended with each score. The latest game’s bar stands out.",
  range: (from: string, to: string) => `${from} to ${to}`,
  recent: "Recent games",
  firstTriesOnly: "Only first tries count here.",

  mayBeCleared: "Safari clears your streak after a week away.",
  keeping: "Keep your records",
  keepingHelp: "They are in this browser alone, and go if its data is cleared.",
  beforeInstalling:
    "Safari may clear them after a week away, unless you choose Share, then Add to Home Screen. The installed page starts empty, so copy your code here first, and bring it in there.",
  afterInstalling:
    "This installed page does not see what Safari holds. Copy your code in Safari, and bring it in here.",
  moveOut: "Move to another device",
  moveOutHelp:
    "Take the file or the code to the other device. There, open Archive and records, then Bring records here.",
  unread: "Some of this browser’s storage cannot be read, so games may be missing here. Reload to try again.",
  saveFile: "Save a file",
  fileSaved: (name: string) =>
    `Look for ${name} in your downloads. If it is not there, as in some chat apps, copy the code.`,
  copyCode: "Copy the code",
  codeHelp: "The code holds every result and unfinished game. The file also holds the moves of finished games.",
  holds: (finished: number, begun: number) => `${finished} finished${begun > 0 ? `, ${begun} unfinished` : ""}`,

  moveIn: "Bring records here",
  chooseFile: "Choose the file",
  pasteCode: "Or paste the code",
  madeOn: (date: string) => `A backup from ${date}`,
  changes: {
    results: (count: number) => `It adds ${counted(count, "result")}.`,
    corrected: (count: number) => `It corrects ${counted(count, "result")} here, by what happened earlier there.`,
    unfinished: (count: number) => `It brings ${counted(count, "unfinished game")}.`,
    ended: (count: number) => `It closes ${counted(count, "unfinished game")} that ended there.`,
    bests: (count: number) => `It changes ${counted(count, "personal best")}.`,
  },
  streakChanges: (from: number, to: number) => `Your streak goes from ${from} to ${counted(to, "day")}.`,
  noChanges: "It changes none of your games or records.",
  merge: "Merge",
  stages: {
    merging: "Merging…",
    merged: "Done. Your records are here.",
    full: "This browser could not store all of it. Keep the backup, free some space, and try again.",
  },
  faults: {
    foreign: "This is not a Sameseed backup. One starts with “sameseed-backup”.",
    damaged: "This backup was cut short or altered, so none of it was taken. Copy all of it again, or use the file.",
    newer: "This backup is from a newer Sameseed, so none of it was taken. Reload this page, and try again.",
    tooLarge: "This is over 20 MB, too large to be a backup.",
  },

  archive: "Archive",
  streaks: { title: "Streaks", game: "Game", current: "Now", longest: "Longest", finished: "Finished" },
  streakRule: "A daily counts towards a streak when you start it on its day, and finish it without seeing the answer.",
  bests: "Personal bests",
  noBests: "Win a game without hints, and your best shows here. All of this stays in your browser.",
  earlier: "Earlier month",
  later: "Later month",
};

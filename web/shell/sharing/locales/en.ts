import { counted } from "../../../../worker/kit/plural.ts";

export const en = {
  sameGame: "Whoever opens the link gets the very same game.",
  copyLink: "Copy the link",
  copyResult: "Copy the result",
  copyPuzzle: "Copy the link without results",
  copyReplay: "Copy a replay of my moves",
  copied: "Copied",
  copyByHand: "The text is selected. Copy it from the menu.",
  textToCopy: "Text to copy",
  nickname: "Your nickname (optional)",
  carries: (others: number): string =>
    others === 0
      ? "The link challenges your friends to beat this, and gives no move away."
      : `The link carries your result and ${others === 1 ? "one other" : `${others} others`}, and gives no move away.`,
  carriesBest: "A link holds eight results: yours, and the best seven of the others.",
  sendBack: "Send back",
  movesElsewhere: "The moves of this game are not in this browser. A backup’s file holds them, and its code does not.",

  challenges: (name: string) => `${name} challenges you`,
  havePlayed: (players: number) => `${players} have played. Can you beat them?`,
  accept: "Play",
  toBeat: (name: string, result: string) => `To beat: ${name}, with ${result}.`,
  faults: {
    damaged: "This link was cut or altered, so the result in it was lost. You can still play.",
    newer: "The result in this link needs a newer Sameseed, so it is not shown. You can still play.",
  },

  standings: "Results",
  you: "You",
  friend: "A friend",
  youLead: "You come first!",
  leads: (name: string) => `${name} comes first`,
  tie: "A tie for first place",
  endings: { lost: "Lost", drawn: "No game", gaveUp: "Gave up" },
  comma: ", ",
  verdicts: { verified: "verified", trusted: "on trust", refuted: "does not match its moves" },
  watch: (name: string) => `Watch the game of ${name}`,
  whatIsChecked: "How is this ranked, and what is verified?",
  checked:
    "First tries rank first, then wins, then fewer hints, then the score and the time. Verified means that the moves came with the link, and that played again they end as shown. Names, times, hints, first tries and the moves of bots are taken on trust.",

  embed: {
    help: "Paste this into your page’s HTML, and your readers can play there.",
    daily: "A new puzzle every day",
    copy: "Copy the HTML",
  },

  welcome: "Classic games, new every day.",
  promise: "Everyone gets the same ones, so you can compare with friends. No account, no ads.",
  today: "Today",
  usual: (score: string) => `Your usual: ${score}`,
  nextDaily: (title: string) => `Next: ${title}`,
  allDone: "All done today!",
  shareMyDay: "Share my day",
  tomorrowIn: (hours: number, minutes: number) => `New games in ${hours ? `${hours} h ` : ""}${minutes} min.`,
  outcome: { won: "You won!", lost: "Not this time", drawn: "No game" },
  newBest: "A personal best",
  shareResult: "Share result",

  frameForgets: "This browser forgets games that are played inside another site.",
  ownTab: "Keep this one in its own tab",

  twoSeedsTitle: "Which puzzle were you sent?",
  twoSeeds: "A chat app may have changed this link. The first is the more likely.",
  openSeed: (seed: string) => `Seed “${seed}”`,
  unknownTitle: "This link asks for something unknown",
  unknown: (parts: string) =>
    `This version of Sameseed does not know ${parts}. Without it, the game may not be the one that you were sent.`,
  openWithout: "Open without it",

  replayOffer: (moves: number) => `This link holds a game of ${counted(moves, "move")}.`,
  solutionOffer: "This link shows the solution.",
  replaySpoils: "Watching may give the answer away, so a game after that sets no record.",
  watchReplay: "Watch the replay",
  moveOf: (move: number, all: number) => `Move ${move} of ${all}`,
  previousMove: "Back",
  nextMove: "Next",
  autoplay: "Play",
};

import { adviceEn } from "../../../../../worker/games/doudizhu/messages/advice-en.ts";
import { en as reasons } from "../../../../../worker/games/doudizhu/messages/reasons-en.ts";

export const en = {
  title: "Advice",
  about: "For a game at a real table, or one that you study. The expert gives its best moves and their chances.",
  newHand: "New hand",
  ranks: "Ranks",
  erase: "Erase",
  tapHand: "Tap in the 17 cards that you were dealt, one tap a card.",
  whoIsLandlord: " If you are landlord, add the kitty.",
  landlordHolds: "With the kitty, the landlord holds 20 cards.",
  iAmLandlord: "I am landlord",
  /** West plays before the player, and East after. */
  isLandlord: (isBefore: boolean): string => (isBefore ? "Landlord before me" : "Landlord after me"),
  tapKitty: "Tap in the three cards that the landlord took, if you saw them.",
  skip: "Skip",
  start: "Start",
  whatWasPlayed: (player: string) => `What did ${player} play? Tap it in, or Pass.`,
  nothingYet: "No card yet",
  asking: "Asking the expert…",
  bestMoves: "The expert’s best moves",
  wins: (chance: number) => `wins ${chance}%`,
  linkCutShort: "The rest of the link was left out. ",
  templates: {
    ...reasons.templates,
    ...adviceEn,
    hand_size: ({ count }: { count: number }) =>
      `A peasant starts with 17 cards and the landlord with 20, not ${count}.`,
  },
};

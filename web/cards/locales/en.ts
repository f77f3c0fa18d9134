import { en as messages } from "../../../worker/cards/messages/en.ts";
import { counted } from "../../../worker/kit/plural.ts";

type Names = Readonly<Record<string, string>>;

/** The ranks that the API writes with a letter of its own. */
const ranks: Names = { T: "10", B: "Black Joker", R: "Red Joker" };
const courts: Names = { T: "10", J: "Jack", Q: "Queen", K: "King", A: "Ace" };
const suits: Names = { D: "diamonds", C: "clubs", H: "hearts", S: "spades" };

export const en = {
  ranks,
  card: ([rank, suit]: string) => (suit ? `${courts[rank] ?? rank} of ${suits[suit]}` : ranks[rank]),
  types: messages.types,
  cards: (held: number) => counted(held, "card"),
  hand: "Your hand",
  faceDown: "Face down",

  pass: "Pass",
  play: (type: string) => `Play ${type}`,
  nextPlay: "Pick",
  nextPlayTitle: "Select the next play that fits",
  selectCards: "Select cards",
  notACombination: "Not a combination",
  tooLow: "Too low",
  needs: (type: string) => `Not a ${type}`,
  needsLength: (cards: number) => `Needs ${cards} cards`,

  yourLead: "Your lead. Play any combination.",
  yourTurn: (player: string, type: string) => `Your turn. Beat ${player}’s ${type}, or pass.`,
  onlyPass: "Nothing in your hand beats that. Pass.",
  waitingFor: (player: string) => `${player} is thinking…`,
  left: (held: number) => `${counted(held, "card")} left`,
};

import { phrases, TYPE_NAMES } from "../../../../worker/games/doudizhu/sentences.ts";
import { counted } from "../../../../worker/kit/plural.ts";

type Names = Readonly<Record<string, string>>;

/** The ranks that the API writes with a letter of its own. */
const ranks: Names = { T: "10", B: "Black Joker", R: "Red Joker" };
const courts: Names = { T: "10", J: "Jack", Q: "Queen", K: "King", A: "Ace" };
const suits: Names = { D: "diamonds", C: "clubs", H: "hearts", S: "spades" };
const seats = { 0: "Seat 1", 1: "Seat 2", 2: "Seat 3" };

export const en = {
  options: {
    bot: { label: "Opponents", values: { expert: "Expert", easy: "Easy" } as Names },
    bombs: { label: "Bombs dealt, at least", values: { 0: "Fair shuffle" } },
    seat: { label: "Your seat", values: seats },
    landlord: { label: "Landlord", values: { "": "By bidding", ...seats } },
  },
  bombsDealt: (bombs: number) => (bombs ? `${bombs}+ bombs` : "Fair shuffle"),
  seat: (seat: number) => `Seat ${seat + 1}`,
  noBidding: "No bidding",

  ranks,
  card: ([rank, suit]: string) => (suit ? `${courts[rank] ?? rank} of ${suits[suit]}` : ranks[rank]),
  types: TYPE_NAMES,
  /** In the order of play, from the player. */
  players: ["You", "East", "West"],
  roles: { bidder: "Bidder", landlord: "Landlord", peasant: "Peasant" },
  partner: "Partner",
  cards: (held: number) => counted(held, "card"),
  hand: "Your hand",
  kitty: "Kitty",
  faceDown: "Face down",
  stake: "Stake",
  unseen: "Unseen cards",

  pass: "Pass",
  noBid: "Pass",
  bid: (bid: number) => `Bid ${bid}`,
  play: (type: string) => `Play ${type}`,
  selectCards: "Select cards",
  notACombination: "Not a combination",
  tooLow: "Too low",
  needs: (type: string) => `Not a ${type}`,
  needsLength: (cards: number) => `Needs ${cards} cards`,

  yourBid: "Bid to be the landlord, alone against two, or pass.",
  yourLead: "Your lead. Play any combination.",
  yourTurn: (player: string, type: string) => `Your turn. Beat ${player}’s ${type}, or pass.`,
  onlyPass: "Nothing in your hand beats that. Pass.",
  waitingFor: (player: string) => `${player} is thinking…`,
  landlordChosen: (player: string, kitty: string) => `Landlord: ${player}. The kitty: ${kitty}.`,
  left: (held: number) => `${counted(held, "card")} left`,

  allPassed: "Everyone passed",
  landlordWins: "The landlord wins",
  peasantsWin: "The peasants win",
  bombs: (bombs: number) => counted(bombs, "bomb"),
  springs: { spring: "Spring", anti_spring: "Anti-spring" },
  anotherSeat: "Play this deal from another seat",
  openDeal: "See all hands",
  quickBots: "Quick bots",

  sentences: phrases,
};

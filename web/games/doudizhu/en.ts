import { phrases as reasons } from "../../../worker/games/doudizhu/hint-sentences.ts";
import { phrases as refusals, TYPE_NAMES } from "../../../worker/games/doudizhu/sentences.ts";
import { type RankNames, withRankNames } from "./ranks.ts";

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

const ranks: RankNames = { T: "10", B: "Black Joker", R: "Red Joker" };
const courts: RankNames = { T: "10", J: "Jack", Q: "Queen", K: "King", A: "Ace" };
const suits: RankNames = { D: "diamonds", C: "clubs", H: "hearts", S: "spades" };
const seats = { 0: "Seat 1", 1: "Seat 2", 2: "Seat 3" };

export const en = {
  options: {
    bot: { label: "Opponents", values: { expert: "Expert", easy: "Easy" } as RankNames },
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
  roles: { bidder: "Bidding", landlord: "Landlord", peasant: "Peasant" },
  partner: "Partner",
  cards: (held: number) => count(held, "card"),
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
  crowned: (player: string, kitty: string) => `Landlord: ${player}. The kitty: ${kitty}.`,
  left: (held: number) => `${count(held, "card")} left`,

  scoreSheet: "Score sheet",
  allPassed: "Everyone passed",
  landlordWins: "The landlord wins",
  peasantsWin: "The peasants win",
  bombs: (bombs: number) => count(bombs, "bomb"),
  springs: { spring: "Spring", anti_spring: "Anti-spring" },
  played: "Played",
  shadedArePlayed: "Shaded cards were played.",
  newDeal: "New deal",
  playAsLandlord: "Play it as landlord",
  playSeat: (seat: number) => `Play seat ${seat + 1}`,
  anotherSeat: "Play this deal from another seat",
  openDeal: "See all hands",
  quickBots: "Quick bots",

  rules: [
    "Bid 1, 2 or 3. The highest bidder is the landlord, takes the three kitty cards and leads. The two peasants win together if either is first out of cards.",
    "In turn, beat the last play with a higher one of the same type and length, or pass. After two passes, lead anew. A bomb beats any other type, and the rocket beats all.",
    "Ranks rise from 3 to K, A, 2, Black Joker (moon) and Red Joker (sun). Straights, runs and planes stop at A.",
  ],
  scoring:
    "The stake is the bid, doubled for each bomb or rocket, and again if the peasants never play (spring) or the landlord plays only once (anti-spring). The landlord wins or loses two stakes, a peasant one.",
  keys: "Tap cards, or drag across them. Keys: arrows and Space select, or type ranks (0 for 10, B and R for the jokers). Enter plays, P passes, 1 to 3 bid, H hints, Esc clears.",

  sentences: withRankNames({ ...refusals, ...reasons }, ranks),
};

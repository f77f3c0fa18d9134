import type { CombinationType } from "../../../cards/combinations.ts";
import { en as deck } from "../../../cards/messages/en.ts";
import type { Offer } from "../rules/auction.ts";
import type { View } from "../schemas.ts";
import { adviceEn } from "./advice-en.ts";
import { calls, passes, templates } from "./moves-en.ts";
import { en as reasons } from "./reasons-en.ts";

const { types } = deck;

/** The parts of a seat's line are padded, so that the lines form columns. */
const captions = {
  title: (headline: string) => `Dou Dizhu. ${headline}`,
  bidding: (bid: number) => (bid > 0 ? `Bidding stands at ${bid}.` : "Bidding is open."),
  calling: "Who calls the landlord?",
  robbing: (stake: number) => `Called, stake ${stake}. Who robs?`,
  doubling: (stake: number) => `Stake ${stake}. Who doubles?`,
  allPassed: "All passed.",
  /** `bid` is null where nobody bids points. */
  stake: (bid: number | null, stake: number) => (bid ? `Bid ${bid}, stake ${stake}.` : `Stake ${stake}.`),
  over(landlordWon: boolean, spring: View["spring"], stake: string): string {
    const how = spring ? ` with ${spring === "spring" ? "a spring" : "an anti-spring"}` : "";
    return `${landlordWon ? "The landlord wins" : "The peasants win"}${how}. ${stake}`;
  },
  calls,
  passes,
  played: (shown: string, type: CombinationType) => `${shown} (${types[type]})`,
  seat: (seat: number, isPlayer: boolean) => `Seat ${seat} ${isPlayer ? "(you)" : "     "}`,
  landlord: "landlord",
  peasant: "peasant ",
  held: (count: number) => `${String(count).padStart(2)} ${count === 1 ? "card " : "cards"}`,
  doubled: (seats: readonly number[]) => `Doubled: ${seats.map((seat) => `seat ${seat}`).join(", ")}`,
  playedBy: (seat: number, plays: string) => `Seat ${seat} played: ${plays}`,
  /** The legal calls, as they may be typed. */
  say: (moves: readonly string[], _offer: Offer) => `Say:     ${moves.join(", ")}`,
  kitty: (shown: string) => `Kitty:   ${shown}`,
  toBeat: (ranks: string, seat: number) => `To beat: ${ranks} from seat ${seat}`,
  hand: (shown: string) => `Hand:    ${shown}`,
  jokers: deck.jokers,
};

export const en = {
  summary: "Bid to be the landlord, then race to shed your cards: one against two, with straights, planes and bombs.",
  captions,
  templates: { ...templates, ...reasons.templates, ...adviceEn },
};

export type Captions = typeof en.captions;

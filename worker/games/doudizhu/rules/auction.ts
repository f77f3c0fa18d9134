// All that is said before the first lead: bids or calls and robs, and then doubles.

import type { HouseRules, MoveRecord, View } from "../schemas.ts";

/** What a seat may say before the play, beside "pass". */
export type Call = "bid1" | "bid2" | "bid3" | "call" | "rob" | "double";

/** What the seat to move is offered, and turns down with a pass. */
export type Offer = "bid" | "call" | "rob" | "double" | "play";

export interface Auction extends Readonly<Pick<View, "rules" | "phase" | "bid" | "landlord" | "doubled">> {
  /** Who speaks next, or else leads. */
  readonly turn: number;
  /** The seats that have yet to speak in this phase, in order. */
  readonly waiting: readonly number[];
  /** The last seat to bid, call or rob. */
  readonly claimant: number | null;
  readonly robs: number;
}

const BIDS: readonly Call[] = ["bid1", "bid2", "bid3"];

/** The points of a bid, or 0 for any other move. */
export const bidIn = (move: string): number => BIDS.indexOf(move as Call) + 1;

const seatsFrom = (first: number): number[] => [0, 1, 2].map((place) => (first + place) % 3);

export function offerOf({ rules, phase, bid }: Pick<View, "rules" | "phase" | "bid">): Offer {
  if (phase !== "bidding") return phase === "doubling" ? "double" : "play";
  if (rules.bidding !== "rob") return "bid";
  return bid > 0 ? "rob" : "call";
}

/** The legal moves before the play, with "pass" first. */
export function legalCalls(state: Pick<View, "rules" | "phase" | "bid">): (Call | "pass")[] {
  const offer = offerOf(state);
  if (offer === "play") return [];
  return ["pass", ...(offer === "bid" ? BIDS.slice(state.bid) : [offer])];
}

/** Gives the turn to the next seat that is waiting, or else ends the phase. */
function nextTurn(auction: Auction): Auction {
  const { rules, phase, waiting, claimant } = auction;
  if (waiting.length > 0) return { ...auction, turn: waiting[0] };
  if (claimant === null) return { ...auction, phase: "over" };
  if (phase === "doubling" || !rules.doubling)
    return { ...auction, phase: "playing", landlord: claimant, turn: claimant };
  return nextTurn({ ...auction, phase: "doubling", landlord: claimant, waiting: seatsFrom(claimant + 1) });
}

export function openAuction(rules: HouseRules): Auction {
  const { bidding, first } = rules;
  const start = bidding
    ? { bid: 0, claimant: null, waiting: seatsFrom(first) }
    : { bid: 1, claimant: first, waiting: [] };
  const doubled = [false, false, false];
  return nextTurn({ rules, phase: "bidding", turn: first, landlord: null, doubled, robs: 0, ...start });
}

/** The move must be one of `legalCalls`. */
export function afterCall(auction: Auction, move: string): Auction {
  const { turn, claimant, robs, doubled } = auction;
  const next = { ...auction, waiting: auction.waiting.slice(1) };
  if (move === "pass") return nextTurn(next);
  if (move === "double") return nextTurn({ ...next, doubled: doubled.with(turn, true) });
  if (move === "call") return nextTurn({ ...next, claimant: turn, bid: 1 });
  if (move === "rob") {
    // The first rob gives the caller one more turn.
    const waiting = robs === 0 && claimant !== null ? [...next.waiting, claimant] : next.waiting;
    return nextTurn({ ...next, claimant: turn, robs: robs + 1, waiting });
  }
  const bid = bidIn(move);
  return nextTurn({ ...next, claimant: turn, bid, waiting: bid < BIDS.length ? seatsFrom(turn).slice(1) : [] });
}

/** The auction before each call of a history, and last as it stands after them all. */
export function auctionsIn({ rules, history }: Pick<View, "rules" | "history">): Auction[] {
  const auctions = [openAuction(rules)];
  for (const [index, { move }] of history.entries()) {
    if (auctions[index].waiting.length === 0) break;
    auctions.push(afterCall(auctions[index], move));
  }
  return auctions;
}

export const auctionOf = (view: Pick<View, "rules" | "history">): Auction => auctionsIn(view).at(-1) as Auction;

/** What was on offer when this entry of the view's history was made. It tells what a pass turned down. */
export function offerFor(entry: MoveRecord, view: Pick<View, "rules" | "history">): Offer {
  const auction = auctionsIn(view).at(view.history.indexOf(entry));
  return auction ? offerOf(auction) : "play";
}

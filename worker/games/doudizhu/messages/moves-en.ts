// The words that the page needs before the first move: what calls are named, and why a move is refused.

import { en as deck } from "../../../cards/messages/en.ts";
import type { Call, Offer } from "../rules/auction.ts";
import type { View } from "../schemas.ts";

const offers: Record<Offer, string> = {
  bid: "The bidding, by points, is not over yet. Bid or pass.",
  call: "Nobody has called the landlord yet. Call or pass.",
  rob: "The landlord has been called. Rob or pass.",
  double: "The doubling is not over yet. Double or pass.",
  play: "The bidding is over. Play cards or pass.",
};

export const templates = {
  ...deck.templates,
  unreadable_move: ({ move }: { move: string }) =>
    `"${move}" is not a move. Write pass, bid1, bid2, bid3, call, rob, double, or ranks from 3456789TJQKA2BR, such as 33344. ${deck.jokers}`,
  not_your_turn: ({ seat, turn }: { seat: number; turn: number }) => `It is seat ${turn}'s turn, not seat ${seat}'s.`,
  wrong_phase: ({ offer }: { phase: View["phase"]; offer: Offer }): string => offers[offer],
  bid_too_low: ({ bid }: { bid: number }) => `The bid stands at ${bid}. Bid higher, or pass.`,
};

export const calls: Record<Call, string> = {
  bid1: "Bid 1",
  bid2: "Bid 2",
  bid3: "Bid 3",
  call: "Call",
  rob: "Rob",
  double: "Double",
};

/** A pass, by what it turns down. */
export const passes: Record<Offer, string> = {
  bid: "Pass",
  call: "Pass",
  rob: "Pass",
  double: "No double",
  play: "Pass",
};

// One seat's view a little earlier or later, so that a table can show moves one at a time without asking again.

import { sortCards, spell, tally } from "../../../cards/cards.ts";
import { explodes } from "../../../cards/combinations.ts";
import type { Entry, View } from "../schemas.ts";

const isPlay = ({ type }: Entry): boolean => type !== null;

const bidIn = ({ move }: Entry): number => (move.startsWith("bid") ? Number(move.slice(3)) : 0);

export const bombsPlayed = (history: readonly Entry[]): number => history.filter(({ type }) => explodes(type)).length;

/** What follows from the moves and the turn alone. */
function standing(history: Entry[], turn: number | null, leastBid: number): Partial<View> {
  const bid = Math.max(leastBid, ...history.map(bidIn));
  const last = history.findLast(isPlay);
  const previous = last && last.seat !== turn ? { seat: last.seat, ranks: spell(tally(last.cards)) } : null;
  return { history, turn, bid, stake: bid * 2 ** bombsPlayed(history), previous, legal: [] };
}

/** The view as it was after its first `moveCount` moves, except that an earlier one lists no legal moves. */
export function viewAfter(view: View, moveCount: number): View {
  if (moveCount >= view.history.length) return view;
  const [past, later] = [view.history.slice(0, moveCount), view.history.slice(moveCount)];
  const isPlaying = past.some(isPlay) || isPlay(later[0]);
  const toReturn = (seat: number): string[] => later.flatMap((entry) => (entry.seat === seat ? entry.cards : []));
  const untaken = (seat: number): string[] => (!isPlaying && seat === view.landlord && view.kitty) || [];
  return {
    ...view,
    ...standing(past, later[0].seat, isPlaying ? view.bid : 0),
    ...(isPlaying ? { phase: "playing" } : { phase: "bidding", landlord: null, kitty: null }),
    hand: sortCards([...view.hand, ...toReturn(view.seat)]).filter((card) => !untaken(view.seat).includes(card)),
    counts: view.counts.map((count, seat) => count + toReturn(seat).length - untaken(seat).length),
    scores: null,
    hands: null,
    spring: null,
  };
}

/**
 * The view after a move that its own seat may make. Only the dealer can end a phase, since that opens cards:
 * after a move that does, this still shows the old phase.
 */
export function viewWith(view: View, entry: Entry): View {
  const hand = view.hand.filter((card) => !entry.cards.includes(card));
  const turn = hand.length === 0 || entry.move === "bid3" ? null : (view.seat + 1) % 3;
  const counts = view.counts.with(view.seat, hand.length);
  return { ...view, ...standing([...view.history, entry], turn, view.bid), hand, counts };
}

/** A seat's latest move, while it lies on the table: until that seat moves again, and a bid until the first play. */
export function onTable({ history, turn }: View, seat: number): Entry | undefined {
  const current = history.slice(Math.max(0, history.findIndex(isPlay)));
  return seat === turn ? undefined : current.findLast((entry) => entry.seat === seat);
}

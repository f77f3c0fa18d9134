// One seat's view a little earlier or later, so that a table can show moves one at a time without asking again.

import { sortCards, spell, tally } from "../../../cards/cards.ts";
import type { MoveRecord, View } from "../schemas.ts";
import { auctionOf } from "./auction.ts";
import { stakeOf, stakeParts } from "./stake.ts";

const isPlay = ({ type }: MoveRecord): boolean => type !== null;

/** What follows from the rules and the moves alone, in a game that is not over. */
function publicState(
  { rules }: View,
  history: MoveRecord[],
): Omit<View, "seat" | "minBombs" | "hand" | "counts" | "kitty"> {
  const { phase, bid, landlord, doubled, turn: speaker } = auctionOf({ rules, history });
  const last = history.findLast(isPlay);
  const turn = last ? (history[history.length - 1].seat + 1) % 3 : speaker;
  const previous = last && last.seat !== turn ? { seat: last.seat, ranks: spell(tally(last.cards)) } : null;
  const stake = stakeOf(stakeParts({ bid, history, spring: null }));
  const open = { legal: [], scores: null, hands: null, spring: null };
  return { rules, phase, turn, bid, stake, landlord, doubled, history, previous, ...open };
}

/** The view as it was after its first `moveCount` moves, except that an earlier one lists no legal moves. */
export function viewAfter(view: View, moveCount: number): View {
  if (moveCount >= view.history.length) return view;
  const then = publicState(view, view.history.slice(0, moveCount));
  const later = view.history.slice(moveCount);
  const toReturn = (seat: number): string[] => later.flatMap((entry) => (entry.seat === seat ? entry.cards : []));
  const untaken = (seat: number): string[] => (then.landlord === null && seat === view.landlord && view.kitty) || [];
  return {
    ...view,
    ...then,
    kitty: then.landlord === null ? null : view.kitty,
    hand: sortCards([...view.hand, ...toReturn(view.seat)]).filter((card) => !untaken(view.seat).includes(card)),
    counts: view.counts.map((count, seat) => count + toReturn(seat).length - untaken(seat).length),
  };
}

/**
 * The view after a move that its own seat may make. Only the server can end a phase, since that reveals cards:
 * after a move that does, this still shows the old phase, and it is nobody's turn.
 */
export function viewWith(view: View, entry: MoveRecord): View {
  const { phase, landlord } = view;
  const hand = view.hand.filter((card) => !entry.cards.includes(card));
  const next = { ...view, ...publicState(view, [...view.history, entry]) };
  const endsPhase = hand.length === 0 || next.phase !== phase;
  const counts = view.counts.with(view.seat, hand.length);
  return { ...next, hand, counts, ...(endsPhase && { phase, landlord, turn: null }) };
}

/** A seat's latest move, while it lies on the table: until that seat moves again, and a call until the first play. */
export function onTable({ history, turn }: View, seat: number): MoveRecord | undefined {
  const current = history.slice(Math.max(0, history.findIndex(isPlay)));
  return seat === turn ? undefined : current.findLast((entry) => entry.seat === seat);
}

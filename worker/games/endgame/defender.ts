// The defender belongs to the edition: a stored list of moves replays the same game only if its answers never change.
// So its choice rests on facts about the cards alone, and the solver is free to search in any order.

import { rankOf } from "../../cards/cards.ts";
import type { Play } from "./solver/hand.ts";
import { type Move, movesAt, movesWorthTrying, type Solver, type Turn } from "./solver/solver.ts";

/** Of two plays of one size, the one with the lower card where they first differ. */
function byCards({ ranks: a }: Play, { ranks: b }: Play): number {
  const place = [...a].findIndex((rank, i) => rank !== b[i]);
  return rankOf(a[place]) - rankOf(b[place]);
}

/** Bombs last; before that, the most cards first, then the lowest body, then the lowest cards. */
const byPreference = (a: Play, b: Play): number =>
  Number(a.explodes) - Number(b.explodes) || b.ranks.length - a.ranks.length || a.rank - b.rank || byCards(a, b);

const passLast = (a: Move, b: Move): number => (a && b ? byPreference(a, b) : a ? -1 : 1);

/** The legal moves in the defender's order, with a pass last. */
export const inOrder = (turn: Turn): Move[] => movesAt(turn).sort(passLast);

/**
 * The first move that wins by force, or else the first of all. `movesWorthTrying` drops a move only if an earlier one
 * does as well, so it cannot drop the first that wins.
 */
export function defend(solver: Solver, turn: Turn): Move {
  const moves = movesWorthTrying(turn).sort(passLast);
  if (moves.length === 1) return moves[0];
  const winning = moves.findIndex((move) => solver.winsWith(turn, move));
  return moves[Math.max(0, winning)];
}

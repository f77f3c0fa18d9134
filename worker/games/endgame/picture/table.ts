// An endgame has ranks alone. To be drawn they get suits, which stay the same from move to move.

import { laidOut } from "../../../cards/art.ts";
import { type Card, RANKS, SUITS, spell, tally } from "../../../cards/cards.ts";
import { PASS } from "../rules/notation.ts";
import type { MoveRecord, View } from "../schemas.ts";

type Side = MoveRecord["by"];

/** Sorted ranks as cards. The two sides take a rank's suits from opposite ends, so no card shows twice. */
export function cardsOf(ranks: string, side: Side): Card[] {
  return [...ranks].map((rank, place) => {
    const copy = place - ranks.indexOf(rank);
    return "BR".includes(rank) ? rank : rank + SUITS[(RANKS.indexOf(rank) + (side === "player" ? copy : 3 - copy)) % 4];
  });
}

/** What a side holds, from low to high. */
export const heldBy = (side: Side, view: View): Card[] => cardsOf(side === "player" ? view.hand : view.against, side);

/** The cards of a side's last move, none for a pass, or null if that move is no longer shown. */
export function laidBy(side: Side, view: View): Card[] | null {
  const moves = view.history.slice(view.history.at(-1)?.by === "player" ? -1 : -2);
  // An endgame may begin with a play to beat, which is not in the history.
  if (moves.length === 0 && view.previous) moves.push({ by: "defender", move: view.previous });
  const move = moves.find(({ by }) => by === side)?.move;
  if (move === undefined || move === PASS) return move ? [] : null;
  const held = heldBy(side, view);
  const before = cardsOf(spell(tally([...held, ...move])), side);
  return laidOut(before.filter((card) => !held.includes(card)));
}

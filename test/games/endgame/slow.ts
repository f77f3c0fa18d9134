// The endgame's rules, the slow and obvious way: hands are strings, and every move is tried.
// Combinations come from the cards' own `playsFrom`, which has its own tests.

import { RANKS, tally } from "../../../worker/cards/cards.ts";
import { classify } from "../../../worker/cards/combinations.ts";
import { playsFrom } from "../../../worker/cards/plays.ts";

export const without = (hand, move) =>
  move === "pass" ? hand : [...move].reduce((rest, rank) => rest.replace(rank, ""), hand);

const remembered =
  (find, known = new Map()) =>
  (...given) => {
    const key = given.join();
    if (!known.has(key)) known.set(key, find(...given));
    return known.get(key);
  };

/** In every function, `previous` is the other side's last move, and "pass" at the start. */
export function slowSolver() {
  const movesOf = remembered((hand, previous) =>
    previous === "pass" ? playsFrom(tally(hand), null) : [...playsFrom(tally(hand), classify(tally(previous))), "pass"],
  );
  const winsWith = (hand, other, move) => move === hand || !wins(other, without(hand, move), move);
  const wins = remembered((hand, other, previous) =>
    movesOf(hand, previous).some((move) => winsWith(hand, other, move)),
  );

  /** The manual's order, as text that sorts. */
  function placeOf(move) {
    if (move === "pass") return "2";
    const { type, rank } = classify(tally(move));
    const numbers = [
      Number(type === "bomb" || type === "rocket"),
      20 - move.length,
      rank,
      ...[...move].map((card) => RANKS.indexOf(card)),
    ];
    return numbers.map((number) => number.toString(36)).join("");
  }
  function defend(hand, other, previous) {
    const moves = movesOf(hand, previous).toSorted((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
    return moves.find((move) => winsWith(hand, other, move)) ?? moves[0];
  }
  return { movesOf, wins, winsWith, defend };
}

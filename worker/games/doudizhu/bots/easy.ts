import { tally } from "../../../cards/cards.ts";
import type { Move } from "../rules/notation.ts";
import type { View } from "../schemas.ts";
import { choicesOf } from "./choices.ts";
import { moveOf, worldsOf } from "./determinize.ts";
import { Hand } from "./hand.ts";
import { POINTS_TO_BID, pointsOf } from "./points.ts";
import { thriftyChoice } from "./thrift.ts";

/** Bids on its high cards and bombs, and plays its hand in the fewest plays. */
export function easyMove(view: View): Move {
  if (view.phase === "bidding") {
    const points = pointsOf(Hand.of(tally(view.hand)), view.minBombs);
    const bid = POINTS_TO_BID.filter((needed) => points >= needed).length;
    return bid > view.bid ? { kind: "bid", bid } : { kind: "pass" };
  }
  const world = worldsOf(view)();
  return moveOf(view, thriftyChoice(world, choicesOf(world.mover.split, world.previous)));
}

import { ACE } from "../../../cards/cards.ts";
import { type Hand, sizeOf } from "./hand.ts";

/** What it takes to bid 1, 2 and 3. An average hand has 6. */
export const POINTS_TO_BID = [5, 9, 12];
const BOMB_POINTS = 4;

/** A rule of thumb for bidding: 1 for an ace, 2 for a 2, 3 and 4 for the jokers, 4 for a bomb beyond a fair share. */
export function pointsOf(hand: Hand, minBombs: number): number {
  let points = BOMB_POINTS * (sizeOf(hand.fours) - minBombs / 3);
  for (let step = 0; step < 4; step++) points += (step + 1) * hand.count(ACE + step);
  return points;
}

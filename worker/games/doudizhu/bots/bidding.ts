import { tally } from "../../../cards/cards.ts";
import type { Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";
import type { Move } from "../rules/notation.ts";
import type { View } from "../schemas.ts";
import { POINTS_TO_BID, pointsOf, speaksLast } from "./easy.ts";
import { opening } from "./game-state.ts";
import { Hand } from "./hand.ts";
import { knowledgeOf, randomOf } from "./knowledge.ts";
import { sigmoid } from "./network.ts";
import { sampleHands } from "./sample-hands.ts";
import { splitOf } from "./split.ts";
import { landlordsChance } from "./value-network.ts";
import { VALUE_WEIGHTS } from "./weights.ts";

const SAMPLES = 64;
/** The chance of winning, in percent, that it takes to bid 1, 2 and 3. A little under 50 is enough for 1. */
const CHANCE_TO_BID = [40, 58, 68];

/** How well a hand explains what a seat has said: a bid suggests the points for it, a pass too few for the next. */
function likelihood({ history, minBombs }: View, seat: number, hand: Hand): number {
  const points = pointsOf(hand, minBombs);
  let [bid, result] = [0, 1];
  for (const entry of history) {
    const passed = entry.move === "pass";
    if (!passed) bid = Number(entry.move.at(-1));
    if (entry.seat === seat)
      result *= sigmoid((passed ? POINTS_TO_BID[bid] - points : points - POINTS_TO_BID[bid - 1]) / 2);
  }
  return result;
}

/** The value network's chance as landlord, in percent: sampled deals, weighted by how well they fit the bids. */
function chanceAsLandlord(view: View): number {
  const [knowledge, random, hand] = [knowledgeOf(view), randomOf(view), Hand.of(tally(view.hand))];
  let [won, total] = [0, 0];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const [next, last, kitty] = sampleHands(knowledge, random);
    const weight = likelihood(view, (view.seat + 1) % 3, next) * likelihood(view, (view.seat + 2) % 3, last);
    won += weight * landlordsChance(VALUE_WEIGHTS, opening([hand.plus(kitty), next, last].map(splitOf), view.minBombs));
    total += weight;
  }
  return Math.round((100 * won) / total);
}

export function expertBid(view: View): { move: Move; reason: Message } {
  const chance = chanceAsLandlord(view);
  const bid = CHANCE_TO_BID.filter((needed) => chance >= needed).length;
  if (bid > view.bid) return { move: { kind: "bid", bid }, reason: message("strong_hand", { bid, chance }) };
  if (speaksLast(view)) return { move: { kind: "bid", bid: 1 }, reason: message("last_to_speak", { chance }) };
  const reason = bid > 0 ? message("not_worth_raising", { bid: view.bid, chance }) : message("weak_hand", { chance });
  return { move: { kind: "pass" }, reason };
}

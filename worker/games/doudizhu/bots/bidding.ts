import { tally } from "../../../cards/cards.ts";
import type { Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";
import { bidIn, type Call } from "../rules/auction.ts";
import { type Move, saying } from "../rules/notation.ts";
import type { View } from "../schemas.ts";
import { pointsOf, speaksLast } from "./easy.ts";
import { opening } from "./game-state.ts";
import { Hand } from "./hand.ts";
import { randomOf } from "./knowledge.ts";
import { sigmoid } from "./network.ts";
import { sampleDeal } from "./sample-deal.ts";
import { splitOf } from "./split.ts";
import { landlordsChance } from "./value-network.ts";
import { VALUE_WEIGHTS } from "./weights.ts";

const SAMPLES = 64;
const BIDS = [1, 2, 3];
/** The chance of winning, in percent, that it takes to bid 1, 2 and 3. Under 50 is enough for 1: a pass loses too. */
const CHANCE_TO_BID = [42, 54, 62];
/** Added to the chance that a bid of 1, 2 or 3 states. Fitted to games among experts; see bench/doudizhu.ts. */
const CORRECTION = [4, 2, 2];
/** The correction for a weak hand after two passes. The others are then weaker than `likelihood` assumes. */
const LAST_CORRECTION = 10;
/** The points at which others are as likely as not to bid 0, 1, 2, 3 and 4. */
const POINTS_TO_BID = [-100, 4.5, 6.5, 9, 100];
/** How many points a bidder's judgement may be off. */
const SPREAD = 1.5;

/** The highest bid that a seat has made of its own will, and the lowest that it has declined. */
function boundsOf({ history }: View, seat: number): [made: number, declined: number] {
  let [bid, made, declined] = [0, 0, 4];
  for (const [index, entry] of history.entries()) {
    const isForced = index === 2 && entry.move === "bid1";
    if (entry.move !== "pass") bid = bidIn(entry.move);
    if (entry.seat !== seat || isForced) continue;
    if (entry.move === "pass") declined = Math.min(declined, bid + 1);
    else made = bid;
  }
  return [made, declined];
}

/** How well a hand's points fit a seat that has said this, and that then lets `bid` stand. */
const likelihood = (points: number, [made, declined]: readonly number[], bid: number): number =>
  sigmoid((points - POINTS_TO_BID[made]) / SPREAD) *
  sigmoid((POINTS_TO_BID[Math.min(declined, bid + 1)] - points) / SPREAD);

/**
 * For each bid, the chance of winning, in percent, if that bid makes the seat landlord. A low bid stands only when the
 * others are weak, so its chance is higher. It is the value network's mean over sampled deals, weighted by their fit.
 */
function chancesAsLandlord(view: View): number[] {
  const { seat, minBombs } = view;
  const [own, random] = [tally(view.hand), randomOf(view)];
  const [hand, nextSaid, lastSaid] = [Hand.of(own), boundsOf(view, (seat + 1) % 3), boundsOf(view, (seat + 2) % 3)];
  const won = BIDS.map(() => 0);
  const totals = BIDS.map(() => 0);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const [next, last, kitty] = sampleDeal(own, minBombs, random);
    const chance = landlordsChance(VALUE_WEIGHTS, opening([hand.plus(kitty), next, last].map(splitOf), minBombs));
    const [nextPoints, lastPoints] = [pointsOf(next, minBombs), pointsOf(last, minBombs)];
    for (const bid of BIDS) {
      const weight = likelihood(nextPoints, nextSaid, bid) * likelihood(lastPoints, lastSaid, bid);
      won[bid - 1] += weight * chance;
      totals[bid - 1] += weight;
    }
  }
  return won.map((sum, index) => Math.round((100 * sum) / totals[index]));
}

export function expertBid(view: View): { move: Move; reason: Message } {
  const chances = chancesAsLandlord(view);
  const bid = chances.findLastIndex((chance, index) => chance >= CHANCE_TO_BID[index]) + 1;
  const chance = chances[Math.max(bid - 1, view.bid)];
  if (bid > view.bid) {
    const stated = Math.min(chance + CORRECTION[bid - 1], 99);
    return { move: saying(`bid${bid}` as Call), reason: message("strong_hand", { bid, chance: stated }) };
  }
  if (speaksLast(view))
    return { move: saying("bid1"), reason: message("last_to_speak", { chance: chance + LAST_CORRECTION }) };
  const reason = bid > 0 ? message("not_worth_raising", { bid: view.bid, chance }) : message("weak_hand", { chance });
  return { move: { kind: "pass" }, reason };
}

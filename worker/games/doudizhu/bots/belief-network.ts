import { RANKS } from "../../../cards/cards.ts";
import { CLUE_LAYOUT } from "./clues.ts";
import type { Knowledge } from "./knowledge.ts";
import {
  accumulate,
  type Dimensions,
  emptySums,
  exponential,
  Features,
  Layout,
  type Network,
  NO_BASE,
  output,
} from "./network.ts";

// The belief network reads another player's turns. For one rank, it scores each number of cards that the player may
// hold, from 0 to 4: the logarithm of how much likelier that is than after a fair shuffle. Each number has its own head.
const layout = new Layout();
const RANK = layout.group("rank", 3 * RANKS.length);
const SIZE = layout.group("size", 3 * 11);
const UNSEEN = layout.group("unseen", 4);
const HIGHER = layout.group("higher", 10);
const CLUES = layout.nest("clues", 3, CLUE_LAYOUT);
export const BELIEF_SIZE: Dimensions = { layout: String(layout), rows: layout.rows, heads: 5, units: 32 };

/** Only a rank's latest clues are read. */
const MAX_CLUES = 12;

/** `side` is 0 for the next player and 1 for the last. */
export function describeRank(features: Features, { others, pool }: Knowledge, side: number, rank: number): void {
  const { role, size, known, clues } = others[side];
  let higher = 0;
  for (let other = rank + 1; other < RANKS.length; other++) higher += pool[other];
  features.add(RANK + role * RANKS.length + rank);
  features.add(SIZE + role * 11 + (size >> 1));
  features.add(UNSEEN + pool[rank] + known[rank] - 1);
  features.add(HIGHER + Math.min(higher >> 1, 9));
  const seen = clues.byRank[rank];
  for (let at = Math.max(seen.length - MAX_CLUES, 0); at < seen.length; at++) {
    features.add(CLUES + role * CLUE_LAYOUT.rows + seen[at]);
  }
}

const features = new Features();
const sums = emptySums(BELIEF_SIZE.units);

/** For each rank, and each number of the pool's cards that the next player may hold, how well that fits the turns. */
export function likelihoods(network: Network, knowledge: Knowledge): number[][] {
  return knowledge.pool.map((count, rank) => {
    if (count === 0) return [1];
    const scores: number[] = Array(count + 1).fill(0);
    for (let side = 0; side < 2; side++) {
      features.length = 0;
      describeRank(features, knowledge, side, rank);
      accumulate(network, features, NO_BASE, sums);
      for (let held = 0; held <= count; held++) {
        const head = held + knowledge.others[side].known[rank];
        scores[side === 0 ? held : count - held] += output(network, sums, head);
      }
    }
    const top = Math.max(...scores);
    return scores.map((score) => exponential(score - top));
  });
}

import { FORMS } from "../../../cards/combinations.ts";
import { type Hand, JOKERS, lowestOf, type Ranks, runFrom, sizeOf, startsOf, UP_TO_ACE } from "./hand.ts";

/** A straight or a run of pairs, in a list of them. */
interface Chain {
  readonly width: number;
  readonly ranks: Ranks;
  readonly others: Chain | null;
  /** How many the list has, with this one. */
  readonly count: number;
}

/** A hand, divided into the fewest plays. */
export interface Split {
  readonly hand: Hand;
  /** What is in no straight or run of pairs: singles, pairs, trios, bombs and the rocket. */
  readonly loose: Hand;
  readonly chains: Chain | null;
  /** Bombs and the rocket are not counted, since they bring the lead back. */
  readonly plays: number;
  readonly cost: number;
  /** How many other splits were tried to find it. Searches charge for these, whether or not they were cached. */
  effort: number;
}

const PLAY_COST = 16;
/** A bomb is broken up only if that saves two plays. */
const BOMB_WORTH = 24;
const SHORTEST = [0, FORMS.solo_chain.runs[0], FORMS.pair_chain.runs[0]];

export const singlesOf = (hand: Hand): Ranks => hand.ones & ~hand.twos & (hand.hasRocket ? ~JOKERS : -1);
export const pairsOf = (hand: Hand): Ranks => hand.twos & ~hand.threes;
export const triosOf = (hand: Hand): Ranks => hand.threes & ~hand.fours;

/** Each trio carries a single or a pair below the 2, and trios in a row count as one plane. */
function withoutMoreChains(hand: Hand, loose: Hand, chains: Chain | null, effort: number): Split {
  const singles = singlesOf(loose);
  const small = singles | pairsOf(loose);
  const trios = triosOf(loose);
  const carried = Math.min(sizeOf(trios), sizeOf(small & UP_TO_ACE));
  const plays = (chains?.count ?? 0) + sizeOf(small | trios) - carried - sizeOf(startsOf(trios, 2));
  const cost = PLAY_COST * plays + sizeOf(singles & UP_TO_ACE) - BOMB_WORTH * sizeOf(loose.fours);
  return { hand, loose, chains, plays, cost, effort };
}

/** Branch and bound over every further chain from `floor` up. It keeps `bestSoFar` unless a split is cheaper. */
function cheapest(bestSoFar: Split, loose: Hand, chains: Chain | null, floor: number): Split {
  const count = (chains?.count ?? 0) + 1;
  const leastCost = PLAY_COST * count - BOMB_WORTH * sizeOf(loose.fours);
  let best = bestSoFar;
  for (let width = 1; width <= 2; width++) {
    const held = loose.atLeast(width) & UP_TO_ACE;
    for (let starts = startsOf(held, SHORTEST[width]) & (-1 << floor); starts !== 0; starts &= starts - 1) {
      const rank = lowestOf(starts);
      for (let ranks = runFrom(rank, SHORTEST[width]); (ranks & held) === ranks; ranks |= ranks << 1) {
        if (best.cost <= leastCost) return best;
        const chain = { width, ranks, others: chains, count };
        const rest = loose.without(ranks, width);
        const split = withoutMoreChains(best.hand, rest, chain, ++best.effort);
        best = cheapest(split.cost < best.cost ? split : best, rest, chain, rank);
      }
    }
  }
  return best;
}

/** A search meets the same hands again and again, so the latest with a chain are kept, each in the slot of its hash. */
const CACHE_BITS = 8;
const recent: (Split | null)[] = Array(1 << CACHE_BITS).fill(null);

/** Of splits with equally few plays, takes the one with the fewest singles. */
export function splitOf(hand: Hand): Split {
  const { ones, twos, threes } = hand;
  if ((startsOf(ones, SHORTEST[1]) | startsOf(twos, SHORTEST[2])) === 0) return withoutMoreChains(hand, hand, null, 0);
  const slot = Math.imul((ones << 15) ^ (threes << 7) ^ twos, 0x9e3779b1 | 0) >>> (32 - CACHE_BITS);
  const known = recent[slot];
  if (known?.hand.equals(hand)) return known;
  const split = cheapest(withoutMoreChains(hand, hand, null, 0), hand, null, 0);
  recent[slot] = split;
  return split;
}

import { above, type Hand, highestOf, lowestOf, type Ranks, sizeOf, startsOf, UP_TO_ACE } from "./hand.ts";
import { type Features, Layout } from "./network.ts";
import { pairsOf, type Split, singlesOf, triosOf } from "./split.ts";

/** How many values `heightOf` takes. */
export const HEIGHTS = 16;

/**
 * How far from the top a single, pair, trio or four is among the opposing cards: 0 if none is higher. A king may be an
 * average card or the best one left, so the networks get heights as input, never ranks.
 */
export function heightOf(rank: number, width: number, opposing: Hand): number {
  const ranks = sizeOf(above(opposing.atLeast(width), rank));
  if (width > 1) return ranks;
  const cards = ranks + sizeOf(above(opposing.twos, rank));
  return cards <= 6 ? cards : Math.min(3 + (cards >> 1), HEIGHTS - 1);
}

const layout = new Layout();
const CARDS = layout.group("cards", 21);
const PLAYS = layout.group("plays", 11);
const LOSERS = layout.group("losers", 10);
const CHAIN = layout.group("chain", 2 * 4);
const ROCKET = layout.group("rocket", 1);
const KICKER = layout.group("kicker", 1);
const CONTROL = layout.group("control", 4 * 5);
const UNIT = layout.group("unit", 4 * HEIGHTS);
export const HAND_LAYOUT = layout;
export const HAND_ROWS = layout.rows;

/** Returns how many of them the opposing cards can beat. */
function addUnits(features: Features, first: number, ranks: Ranks, width: number, opposing: Hand): number {
  let losers = 0;
  for (let left = ranks; left !== 0; left &= left - 1) {
    const height = heightOf(lowestOf(left), width, opposing);
    features.add(first + UNIT + (width - 1) * HEIGHTS + height);
    if (height > 0) losers++;
  }
  return losers;
}

const cardsAmong = ({ ones, twos, threes }: Hand, ranks: Ranks): number =>
  sizeOf(ones & ranks) + sizeOf(twos & ranks) + sizeOf(threes & ranks);

/** How many cards no opposing single beats, and how many more only the top opposing rank beats. Pairs may be broken. */
function controlOf(hand: Hand, opposing: Hand): number {
  const top = highestOf(opposing.ones | 1);
  const second = highestOf((opposing.ones ^ (1 << top)) | 1);
  const best = cardsAmong(hand, -1 << top);
  return 5 * Math.min(best, 3) + Math.min(cardsAmong(hand, -1 << second) - best, 4);
}

/** Describes a hand by its split, in the `HAND_ROWS` rows from `first`. */
export function addHand(features: Features, first: number, split: Split, opposing: Hand): void {
  const { hand, loose, chains, plays } = split;
  const trios = triosOf(loose);
  let uncarried = singlesOf(loose) | pairsOf(loose);
  for (let carriers = trios; carriers !== 0; carriers &= carriers - 1) {
    if (uncarried & UP_TO_ACE) {
      uncarried &= uncarried - 1;
      features.add(first + KICKER);
    }
  }
  const losers =
    addUnits(features, first, uncarried & ~loose.twos, 1, opposing) +
    addUnits(features, first, uncarried & loose.twos, 2, opposing) +
    addUnits(features, first, trios, 3, opposing);
  addUnits(features, first, loose.fours, 4, opposing);
  for (let chain = chains; chain; chain = chain.others) {
    const higher = above(startsOf(opposing.atLeast(chain.width), sizeOf(chain.ranks)), lowestOf(chain.ranks));
    features.add(first + CHAIN + 4 * (chain.width - 1) + Math.min(sizeOf(higher), 3));
  }
  if (loose.hasRocket) features.add(first + ROCKET);
  features.add(first + CONTROL + controlOf(hand, opposing));
  features.add(first + CARDS + hand.size);
  features.add(first + PLAYS + Math.min(plays, 10));
  features.add(first + LOSERS + Math.min(losers, 9));
}

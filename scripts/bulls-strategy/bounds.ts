import { Random } from "../../worker/kit/random.ts";
import { CODES, type Codes, SCORE_TABLE, SCORES, WIN } from "./classic.ts";

/** What one guess does to a set of secrets. */
export interface RatedGuess {
  readonly guess: number;
  /** With this guess first, the secrets take at least so many guesses together. */
  readonly bound: number;
  /** Lower when the parts are more, and more even. It only orders the search. */
  readonly estimate: number;
  /** A hash of how many secrets give each score. Guesses that a symmetry of the set swaps have the same. */
  readonly sizesHash: number;
}

const random = Random.from("hashes of sets");
const WORDS = Int32Array.from(CODES, () => random.next());
const OTHER_WORDS = Int32Array.from(CODES, () => random.next());

/** A 52-bit Zobrist hash of a set. */
export function hashOf(secrets: Codes): number {
  let [low, high] = [0, 0];
  for (const secret of secrets) {
    low ^= WORDS[secret];
    high ^= OTHER_WORDS[secret];
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** `LOWER_BOUNDS[ways][size]`: what a set takes if every guess wins on one secret and splits the rest so many ways. */
const LOWER_BOUNDS = SCORES.map((_, ways) => {
  const lowerBounds = new Float64Array(CODES.length + 1);
  for (let size = 1, depth = 1, room = 1, used = 0; size < lowerBounds.length; size++) {
    lowerBounds[size] = lowerBounds[size - 1] + depth;
    if (++used === room) [depth, room, used] = [depth + 1, room * Math.max(ways, 1), 0];
  }
  return lowerBounds;
});
/** A curve fitted to the number of guesses that sets of each size take. */
const ESTIMATES = Float64Array.from({ length: CODES.length + 1 }, (_, size) =>
  size === 0 ? 0 : Math.max(2 * size - 1, size * (1 + Math.log(size) / 2)),
);
const IS_PART = ESTIMATES.map(Math.sign);

/** Scratch space: for the nth guess and each score, at n × ROW + score, the size of the part and a hash of it. */
const ROW = 16;
const sizes = new Int32Array(CODES.length * ROW);
const hashes = new Int32Array(CODES.length * ROW);

function tally(totals: Int32Array, secrets: Codes, guesses: Codes, weightOf: (secret: number) => number): void {
  totals.fill(0, 0, guesses.length * ROW);
  for (const secret of secrets) {
    const [scores, weight] = [SCORE_TABLE[secret], weightOf(secret)];
    for (let n = 0; n < guesses.length; n++) totals[n * ROW + scores[guesses[n]]] += weight;
  }
}

/** Sums a value by size over the nth guess's parts. */
function sumOverParts(n: number, bySize: Float64Array): number {
  let sum = 0;
  for (let at = n * ROW; at < n * ROW + WIN; at++) sum += bySize[sizes[at]];
  return sum;
}

/**
 * Fills `sizes`, and gives lower bounds for the parts: no guess splits a part more ways than the best splits the set.
 */
function measure(secrets: Codes, guesses: Codes): Float64Array {
  tally(sizes, secrets, guesses, () => 1);
  let ways = 0;
  for (let n = 0; n < guesses.length; n++) ways = Math.max(ways, sumOverParts(n, IS_PART));
  return LOWER_BOUNDS[ways];
}

/** By the scores that a guess gets, one bit each: what it saves, against two more guesses for every secret. */
const SAVINGS = Uint8Array.from({ length: 1 << SCORES.length }, (_, scores) =>
  SCORES.reduce((saved, _, score) => saved + ((scores >> score) & 1) * (score === WIN ? 2 : 1), 0),
);
/** In a set up to this size few parts have a lower bound above 2n − 1, so it is enough, and quicker, to count them. */
const COUNTABLE = 32;
const scoresOf = new Int32Array(CODES.length);

function boundByCounting(secrets: Codes, guesses: Codes): number {
  scoresOf.fill(0, 0, guesses.length);
  for (const secret of secrets) {
    const scores = SCORE_TABLE[secret];
    for (let n = 0; n < guesses.length; n++) scoresOf[n] |= 1 << scores[guesses[n]];
  }
  let most = 0;
  for (let n = 0; n < guesses.length; n++) most = Math.max(most, SAVINGS[scoresOf[n]]);
  return 3 * secrets.length - most;
}

/** A bound from one move ahead: whichever guess comes first, the secrets take at least so many guesses together. */
export function boundOf(secrets: Codes, guesses: Codes): number {
  if (secrets.length <= COUNTABLE) return boundByCounting(secrets, guesses);
  const lowerBounds = measure(secrets, guesses);
  let least = Number.POSITIVE_INFINITY;
  for (let n = 0; n < guesses.length; n++) least = Math.min(least, sumOverParts(n, lowerBounds));
  return secrets.length + least;
}

/** The guesses that split the secrets, and of those that make the very same parts only the first. */
export function rateGuesses(secrets: Codes, guesses: Codes): RatedGuess[] {
  const lowerBounds = measure(secrets, guesses);
  tally(hashes, secrets, guesses, (secret) => WORDS[secret]);
  const seen = new Set<number>();
  const ratedGuesses: RatedGuess[] = [];
  for (const [n, guess] of guesses.entries()) {
    let [split, sizesHash, largest] = [0, 0, 0];
    for (let at = n * ROW; at < n * ROW + WIN; at++) {
      split = (split + Math.imul(hashes[at] ^ (hashes[at] >>> 15), 0x85ebca6b)) | 0;
      sizesHash = Math.imul(sizesHash + sizes[at], 0x2545f491);
      largest = Math.max(largest, sizes[at]);
    }
    if (largest === secrets.length || seen.has(split)) continue;
    seen.add(split);
    const bound = secrets.length + sumOverParts(n, lowerBounds);
    ratedGuesses.push({ guess, bound, estimate: sumOverParts(n, ESTIMATES), sizesHash });
  }
  return ratedGuesses;
}

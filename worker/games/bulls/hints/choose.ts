import type { Variant } from "../rules/guess.ts";
import { type Code, codeAt, countCodes } from "./code.ts";
import { Splitter } from "./split.ts";

/** A step scores one guess against one secret. */
const STEPS = 200_000;
/** However many candidates there are, this many steps are left for choosing. */
const FEWEST_STEPS = 20_000;
/** What it takes to make a guess and weigh its parts, in steps. */
const STEPS_PER_GUESS = 32;
/** What the rest of the advice spends on each candidate, in steps. */
const STEPS_PER_CANDIDATE = 2.5;
/** A sample of this many secrets is enough to estimate how a guess splits them all. */
const SAMPLE = 400;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * Up to `wanted` of `count` items. A stride near the golden ratio spreads them evenly, and follows no digit pattern.
 */
function spread(count: number, wanted: number, itemAt: (index: number) => Code): Int32Array {
  let stride = count <= wanted ? 1 : Math.round(count * 0.618);
  while (gcd(count, stride) > 1) stride++;
  const items = new Int32Array(Math.min(count, wanted));
  for (let i = 0, index = 0; i < items.length; i++, index = (index + stride) % count) items[i] = itemAt(index);
  return items;
}

const sampleOf = (codes: Int32Array, wanted: number): Int32Array => spread(codes.length, wanted, (i) => codes[i]);

/** Before any score, guesses differ only in how they repeat digits: 0000, 0001, 0011, 0012 and so on. */
function openings({ length, repeats }: Variant): Code[] {
  const steps = repeats ? [0, 1] : [1];
  let codes = [0];
  for (let place = 1; place < length; place++) {
    codes = codes.flatMap((code) => steps.map((step) => (code << 4) | ((code & 15) + step)));
  }
  return codes;
}

/**
 * About how many more guesses the secrets of all parts take together. A part of n needs at least 2n − 1, which alone
 * would favour the guess with the most parts. The last term, fitted by play, favours parts of even size.
 */
function costAfter(sizes: Int32Array): number {
  let cost = 0;
  for (let i = 0; i < sizes.length; i++) {
    const size = sizes[i];
    if (size > 0) cost += 2 * size - 1;
    if (size > 2) cost += 0.1 * (size - 2) * Math.sqrt(size);
  }
  return cost;
}

interface CostedGuess {
  readonly guess: Code;
  readonly cost: number;
}

/** The first guess with the lowest cost. No cost can be below `floor`. */
function bestOf(guesses: ArrayLike<Code>, splitter: Splitter, floor: number): CostedGuess {
  let best = { guess: 0, cost: Number.POSITIVE_INFINITY };
  for (let i = 0; i < guesses.length && best.cost > floor; i++) {
    const cost = costAfter(splitter.split(guesses[i]));
    if (cost < best.cost) best = { guess: guesses[i], cost };
  }
  return best;
}

/**
 * A guess that splits the candidates well, looking one move ahead within a fixed number of steps.
 * It tries candidates first, as they may win at once, and then other codes.
 */
export function chooseGuess(variant: Variant, candidates: Int32Array): Code {
  const codeCount = countCodes(variant);
  if (candidates.length === codeCount) {
    const guesses = openings(variant);
    const sample = sampleOf(candidates, Math.floor(STEPS / 4 / guesses.length));
    return bestOf(guesses, new Splitter(sample, variant.length), 0).guess;
  }
  const sample = sampleOf(candidates, SAMPLE);
  const splitter = new Splitter(sample, variant.length);
  const steps = Math.max(STEPS - STEPS_PER_CANDIDATE * candidates.length, FEWEST_STEPS);
  const affordable = Math.floor(steps / (sample.length + STEPS_PER_GUESS));
  const candidate = bestOf(sample.subarray(0, affordable), splitter, sample.length - 1);
  // A guess that cannot win leaves every secret at least one more guess.
  if (candidate.cost <= sample.length) return candidate.guess;
  const others = spread(codeCount, Math.max(affordable - sample.length, 0), (rank) => codeAt(variant, rank));
  const other = bestOf(others, splitter, sample.length);
  return other.cost < candidate.cost ? other.guess : candidate.guess;
}

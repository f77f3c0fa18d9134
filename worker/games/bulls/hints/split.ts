import type { Clue } from "../schemas.ts";
import { type Code, toCode } from "./code.ts";

/** Bulls and shared digits are each 0 to 5. */
const SCORES = 36;
const THIRD_COPIES = 0x3ff << 20;
const FOURTH_COPY = 1 << 30;

/**
 * A code's digits as a multiset in bits: ten for the first copy of each digit, ten for the second, ten for the third.
 * Only one digit can come three times, so the last two bits, for a fourth and fifth copy, need not say which.
 */
function multisetOf(code: Code, length: number): number {
  let multiset = 0;
  for (let place = 0; place < length; place++) {
    const first = 1 << ((code >> (4 * place)) & 15);
    if (multiset & (first << 20)) multiset |= FOURTH_COPY | ((multiset & FOURTH_COPY) << 1);
    else multiset |= first | ((multiset & (first | (first << 10))) << 10);
  }
  return multiset;
}

function countShared(multiset: number, other: number): number {
  let bits = multiset & other;
  // Fourth and fifth copies are of one digit only if the third are.
  if ((bits & THIRD_COPIES) === 0) bits &= 0xfffff;
  bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul(bits, 0x11111111) >>> 28;
}

/** In how many places two codes differ. The product sums one bit from each place. */
function countMisses(code: Code, other: Code): number {
  let bits = code ^ other;
  bits |= bits >> 2;
  bits |= bits >> 1;
  return Math.imul(bits & 0x11111, 0x11111111) >>> 28;
}

/** For each secret, which of the clues it goes against: none (−1), the index of the only one, or several (−2). */
export function soleMisfits(secrets: Int32Array, clues: readonly Clue[], length: number): Int32Array {
  const guesses = Int32Array.from(clues, ({ guess }) => toCode(guess));
  const multisets = guesses.map((guess) => multisetOf(guess, length));
  return secrets.map((secret) => {
    const multiset = multisetOf(secret, length);
    let misfit = -1;
    for (let i = 0; i < clues.length; i++) {
      const bulls = length - countMisses(secret, guesses[i]);
      if (bulls === clues[i].bulls && countShared(multiset, multisets[i]) - bulls === clues[i].cows) continue;
      if (misfit >= 0) return -2;
      misfit = i;
    }
    return misfit;
  });
}

/** A set of secrets, ready to be split by one guess after another into parts that score alike. */
export class Splitter {
  readonly #secrets: Int32Array;
  readonly #multisets: Int32Array;
  readonly #length: number;
  readonly #sizes = new Int32Array(SCORES);

  constructor(secrets: Int32Array, length: number) {
    this.#secrets = secrets;
    this.#length = length;
    this.#multisets = new Int32Array(secrets.length);
    for (let i = 0; i < secrets.length; i++) this.#multisets[i] = multisetOf(secrets[i], length);
  }

  /** The size of each part, many of them 0. The secret that the guess wins on is in none. Valid until the next call. */
  split(guess: Code): Int32Array {
    const secrets = this.#secrets;
    const multisets = this.#multisets;
    const sizes = this.#sizes.fill(0);
    const multiset = multisetOf(guess, this.#length);
    for (let i = 0; i < secrets.length; i++)
      sizes[6 * countMisses(secrets[i], guess) + countShared(multisets[i], multiset)]++;
    sizes[this.#length] = 0;
    return sizes;
  }

  /** How many secrets the guess leaves: at most, and on average over all of them, to two places. A win leaves none. */
  weigh(guess: Code): { worstCase: number; averageCase: number } {
    const sizes = this.split(guess);
    const average = sizes.reduce((sum, size) => sum + size * size, 0) / this.#secrets.length;
    return { worstCase: Math.max(...sizes), averageCase: Math.round(100 * average) / 100 };
  }
}

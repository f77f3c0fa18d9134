import type { Variant } from "../rules/guess.ts";
import type { Clue } from "../schemas.ts";
import { type Code, countCodes } from "./code.ts";

/** A count of bulls or of shared digits is at most 5, so it takes one place in base 6. */
const BASE = 6;
const DIGITS = 10;

/** Scratch space with room for every code of the largest variant so far: up to 400 KB, of which most calls fill little. */
let scratch = new Int32Array(0);

interface Filtered {
  /** The secrets that fit all the clues, lowest first. */
  readonly candidates: Int32Array;
  /** How many clues, from the first, some secret fits. */
  readonly consistent: number;
}

/**
 * Checks every code against up to 20 clues, whose guesses are legal.
 *
 * Twenty clues cost no more than one, since they are all checked at once. A code's bulls against every guess are the
 * places of one number in base 6, which a double holds exactly (6²⁰ < 2⁵³). So are the digits that it shares with them:
 * bulls plus cows. Each digit of the code adds its part to the two numbers. The first clue has the highest place, so a
 * code fits the first k clues exactly when both numbers lie in a window, which narrows as k grows.
 */
export function filterCandidates(variant: Variant, clues: readonly Clue[]): Filtered {
  const { length, symbols, repeats } = variant;
  /** By place and digit: a 1 for each guess that has the digit there. */
  const bullParts = new Float64Array(length * DIGITS);
  /** By earlier copies and digit: a 1 for each guess that has more copies of the digit than that. */
  const sharedParts = new Float64Array(length * DIGITS);
  /** By k: where the two windows start, and how wide they are. */
  const [bullStarts, sharedStarts, widths] = [0, 0, 0].map(() => new Float64Array(clues.length + 1));
  const copies = new Int32Array(DIGITS);
  widths[0] = clues.reduce((width) => width * BASE, 1);
  for (const [k, { guess, bulls, cows }] of clues.entries()) {
    const unit = widths[k] / BASE;
    for (let place = 0; place < length; place++) {
      const digit = Number(guess[place]);
      bullParts[place * DIGITS + digit] += unit;
      sharedParts[copies[digit]++ * DIGITS + digit] += unit;
    }
    copies.fill(0);
    bullStarts[k + 1] = bullStarts[k] + bulls * unit;
    sharedStarts[k + 1] = sharedStarts[k] + (bulls + cows) * unit;
    // A score out of range would carry into the next place, so its window is empty.
    widths[k + 1] = bulls < 0 || cows < 0 || bulls + cows > length ? 0 : unit;
  }

  if (scratch.length < countCodes(variant)) scratch = new Int32Array(countCodes(variant));
  const found = scratch;
  let count = 0;
  /** The window in use: one clue more than any code has fitted so far, or all of them. */
  let k = 0;
  function fits(bulls: number, shared: number): boolean {
    const bullsIn = bulls - bullStarts[k];
    const sharedIn = shared - sharedStarts[k];
    return sharedIn >= 0 && sharedIn < widths[k] && bullsIn >= 0 && bullsIn < widths[k];
  }
  function extend(start: Code, place: number, bullsSoFar: number, sharedSoFar: number): void {
    for (let digit = 0; digit < symbols; digit++) {
      if (!repeats && copies[digit] > 0) continue;
      const bulls = bullsSoFar + bullParts[place * DIGITS + digit];
      const shared = sharedSoFar + sharedParts[copies[digit] * DIGITS + digit];
      if (place === length - 1) {
        while (k < clues.length && fits(bulls, shared)) k++;
        if (fits(bulls, shared)) found[count++] = (start << 4) | digit;
      } else if (bulls - bullStarts[k] < widths[k] && shared - sharedStarts[k] < widths[k]) {
        copies[digit]++;
        extend((start << 4) | digit, place + 1, bulls, shared);
        copies[digit]--;
      }
    }
  }
  extend(0, 0, 0, 0);
  return { candidates: found.slice(0, count), consistent: count > 0 ? k : k - 1 };
}

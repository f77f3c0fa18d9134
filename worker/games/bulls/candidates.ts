import { type Code, countCodes } from "./code.ts";
import type { Variant } from "./rules.ts";
import type { Clue } from "./schemas.ts";

/** A count of bulls or of shared digits is at most 5, so it is one figure in base 6. */
const BASE = 6;
const DIGITS = 10;

/**
 * The secrets that fit all the clues, lowest first. Takes up to 20 clues, whose guesses are legal.
 *
 * Twenty clues cost no more than one, since they are all checked at once. The bulls of a code against every guess are
 * the figures of one number in base 6, which a double holds exactly (6²⁰ < 2⁵³), and so are the digits that it shares
 * with them: bulls plus cows. Each digit of the code adds its part to the two numbers, and the code fits if they come
 * to what the scores say.
 */
export function candidatesOf(variant: Variant, clues: readonly Clue[]): Int32Array {
  const { length, symbols, repeats } = variant;
  /** By place and digit: a 1 for each guess that has the digit there. */
  const bullParts = new Float64Array(length * DIGITS);
  /** By earlier copies and digit: a 1 for each guess that has more copies of the digit than that. */
  const sharedParts = new Float64Array(length * DIGITS);
  const copies = new Int32Array(DIGITS);
  let [allBulls, allShared, unit] = [0, 0, 1];
  for (const { guess, bulls, cows } of clues) {
    // Such a score would spill into its neighbour's figure.
    if (bulls < 0 || cows < 0 || bulls + cows > length) return new Int32Array();
    for (let place = 0; place < length; place++) {
      const digit = Number(guess[place]);
      bullParts[place * DIGITS + digit] += unit;
      sharedParts[copies[digit]++ * DIGITS + digit] += unit;
    }
    copies.fill(0);
    allBulls += bulls * unit;
    allShared += (bulls + cows) * unit;
    unit *= BASE;
  }

  const found = new Int32Array(countCodes(variant));
  let count = 0;
  function extend(start: Code, place: number, bullsDue: number, sharedDue: number): void {
    for (let digit = 0; digit < symbols; digit++) {
      if (!repeats && copies[digit] > 0) continue;
      const bulls = bullsDue - bullParts[place * DIGITS + digit];
      const shared = sharedDue - sharedParts[copies[digit] * DIGITS + digit];
      if (place === length - 1) {
        if (bulls === 0 && shared === 0) found[count++] = (start << 4) | digit;
      } else if (bulls >= 0 && shared >= 0) {
        copies[digit]++;
        extend((start << 4) | digit, place + 1, bulls, shared);
        copies[digit]--;
      }
    }
  }
  extend(0, 0, allBulls, allShared);
  return found.subarray(0, count);
}

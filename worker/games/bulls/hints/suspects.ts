import type { SuspectAnalysis } from "../messages/en.ts";
import type { Variant } from "../rules/guess.ts";
import { type Clue, LISTED_CANDIDATES } from "../schemas.ts";
import { filterCandidates } from "./candidates.ts";
import { chooseGuess } from "./choose.ts";
import { toDigits } from "./code.ts";
import { soleMisfits } from "./split.ts";

/**
 * For clues that no secret fits: finds the secrets that fit all the clues but one. Such a secret fits every clue at an
 * even index, or every clue at an odd index, so two filters find them all.
 */
export function findSuspects(variant: Variant, clues: readonly Clue[]): SuspectAnalysis {
  const isSuspect = clues.map(() => false);
  const [evens, odds] = [0, 1].map((half) => {
    const fitted = clues.filter((_, index) => index % 2 === half);
    const others = clues.filter((_, index) => index % 2 !== half);
    const { candidates } = filterCandidates(variant, fitted);
    const misfits = soleMisfits(candidates, others, variant.length);
    let count = 0;
    for (let i = 0; i < misfits.length; i++) {
      if (misfits[i] < 0) continue;
      // The index among `others`, as an index among all the clues.
      isSuspect[2 * misfits[i] + 1 - half] = true;
      candidates[count++] = candidates[i];
    }
    return candidates.subarray(0, count);
  });
  const codes = new Int32Array(evens.length + odds.length);
  codes.set(evens);
  codes.set(odds, evens.length);
  const candidates = [...evens.subarray(0, LISTED_CANDIDATES), ...odds.subarray(0, LISTED_CANDIDATES)]
    .map((code) => toDigits(code, variant.length))
    .sort()
    .slice(0, LISTED_CANDIDATES);
  return {
    suspects: [...clues.keys()].filter((index) => isSuspect[index]),
    remaining: codes.length,
    candidates,
    next: codes.length > 0 ? toDigits(chooseGuess(variant, codes), variant.length) : null,
    secret: codes.length === 1 ? candidates[0] : null,
  };
}

import type { Variant } from "../rules/guess.ts";
import type { Clue } from "../schemas.ts";
import { filterCandidates } from "./candidates.ts";
import { toDigits } from "./code.ts";
import { soleMisfits } from "./split.ts";

export type Suspicion = {
  /** The index of each clue without which some secret fits all the others, in ascending order. */
  readonly suspects: number[];
  /** The secret, if only one score is wrong and only one secret is then left. */
  readonly secret: string | null;
};

/** For clues that no secret fits. A secret that misses just one fits all of one half of them, so two filters find it. */
export function findSuspects(variant: Variant, clues: readonly Clue[]): Suspicion {
  const suspects = new Set<number>();
  let [count, last] = [0, 0];
  for (const half of [0, 1]) {
    const { candidates } = filterCandidates(
      variant,
      clues.filter((_, index) => index % 2 === half),
    );
    const misfits = soleMisfits(
      candidates,
      clues.filter((_, index) => index % 2 !== half),
      variant.length,
    );
    for (let i = 0; i < misfits.length; i++) {
      if (misfits[i] < 0) continue;
      suspects.add(2 * misfits[i] + 1 - half);
      count++;
      last = candidates[i];
    }
  }
  return { suspects: [...suspects].sort((a, b) => a - b), secret: count === 1 ? toDigits(last, variant.length) : null };
}

// Frozen: which rules a tier has decides which puzzle a seed gives.

import { cageCandidates, cageCombinations } from "./cages.ts";
import { intersections, placeSingles, subsets } from "./houses.ts";
import type { Notes } from "./notes.ts";
import { ruleOf45 } from "./rule-of-45.ts";

/** The rules beside singles. Each removes candidates, in one pass over the grid. */
export type Tier = readonly ((notes: Notes) => void)[];

export const pairs = (notes: Notes): void => subsets(notes, 2);
export const triples = (notes: Notes): void => subsets(notes, 3);

export const BASICS: Tier = [cageCombinations];
/** `cageCandidates` removes all that `cageCombinations` would, so that one is left out. */
export const PATTERNS: Tier = [cageCandidates, intersections, pairs, triples];
export const ALL_RULES: Tier = [cageCandidates, ruleOf45, intersections, pairs, triples];

/**
 * Applies singles and the tier's rules until they do no more, or until the `wanted` cells are filled. Says whether
 * those are: by default the whole grid, which proves that it has one solution. The grid must have a solution.
 *
 * The rules are monotonic: removing a candidate never takes a deduction away. So the result is a fact about the puzzle,
 * whatever their order, and hints can finish from any position on the way.
 */
export function deduce(notes: Notes, tier: Tier, wanted?: readonly number[]): boolean {
  for (;;) {
    const { changes } = notes;
    placeSingles(notes);
    if (wanted ? wanted.every((cell) => notes.grid[cell] !== 0) : notes.blanks === 0) return true;
    for (let rule = 0; rule < tier.length && notes.changes === changes; rule++) tier[rule](notes);
    if (notes.changes === changes) return false;
  }
}

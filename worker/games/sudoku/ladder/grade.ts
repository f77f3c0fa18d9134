import type { Grid } from "../rules/grid.ts";
import { applyTechniques } from "./apply-techniques.ts";
import { Round, UNLIMITED } from "./round.ts";

const round = new Round();

/**
 * The hardest step that a puzzle needs when the easiest is always taken: 0 for a full grid, and past the step budget a
 * lower bound, which is never below 5.
 */
export function rate(givens: Grid, solution: Grid): number {
  round.load(givens, solution);
  return applyTechniques(round, UNLIMITED) / 10;
}

/**
 * The rating by the techniques below a ceiling of at most 5, or Infinity if they do not fill the grid. Up to a ceiling
 * of 4.5 a finite answer also proves that there is just one solution. Above that, unique loops take it for granted.
 * The generator calls this, so its answers belong to the edition: frozen.
 *
 * @example
 * const isEasy = rateUpTo(givens, 1.5) < 1.5;
 */
export function rateUpTo(givens: Grid, ceiling: number): number {
  round.load(givens);
  const hardest = applyTechniques(round, Math.round(ceiling * 10));
  return round.marks.blanks === 0 ? hardest / 10 : Number.POSITIVE_INFINITY;
}

import type { Grid } from "../grid.ts";
import { hardestStep } from "./climb.ts";

/** The hardest step that a puzzle needs when the easiest is always taken. Past the step budget, a lower bound. */
export const rate = (givens: Grid, solution: Grid): number => hardestStep(givens, Infinity, solution);

/**
 * The rating, using only techniques below the ceiling, or Infinity if they do not fill the grid. Up to a ceiling of 4.5
 * a finite answer also proves that there is just one solution. Above that, the techniques take it for granted.
 */
export const rateUpTo = (givens: Grid, ceiling: number): number => hardestStep(givens, ceiling);

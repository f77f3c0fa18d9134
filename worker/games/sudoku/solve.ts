import { ALL_DIGITS, boards, choose, descend, gridAt, isFull, load, settle } from "./bit-board.ts";
import { blame, chooseCell, forgetFailures } from "./branching.ts";
import type { Grid } from "./grid.ts";

/** A step is one call of `settle`. The hardest published puzzles take about 250, and hardly ever this many. */
const FIRST_PASS_STEPS = 1000;
/** About 3 ms. */
const STEP_BUDGET = 5000;

let found: Grid[] = [];
let stepsLeft = 0;
let isStuck = false;

/** Tries a digit in a cell one level down, then goes on at this level without it. */
function search(board: number, changedDigits: number, lastCell: number): void {
  let changed = changedDigits;
  let cell = lastCell;
  while (found.length < 2 && --stepsLeft >= 0) {
    if (!settle(board, changed)) {
      blame(cell);
      return;
    }
    if (isFull(board)) {
      found.push(gridAt(board));
      return;
    }
    cell = chooseCell(board, isStuck);
    const band = (cell / 27) | 0;
    const bit = 1 << (cell % 27);
    let digit = 1;
    while ((boards[board + 6 * digit + band] & bit) === 0) digit++;
    changed = 1 << digit;
    const next = descend(board);
    choose(next, digit, band, bit);
    search(next, changed, cell);
    boards[board + 6 * digit + band] ^= bit;
  }
}

/** Did the search end within the steps? */
function pass(grid: Grid, steps: number): boolean {
  found = [];
  stepsLeft = steps;
  if (load(grid)) search(0, ALL_DIGITS, 0);
  return stepsLeft >= 0;
}

/** Like `solve`, but gives null if the solutions cannot be counted within the steps. */
export function solveWithin(grid: Grid, steps = STEP_BUDGET): Grid[] | null {
  forgetFailures();
  isStuck = false;
  if (pass(grid, Math.min(steps, FIRST_PASS_STEPS))) return found;
  // A sparse grid can hide a contradiction in one corner, which the search meets again after every choice that it
  // makes elsewhere. By now it knows that corner, so it starts again from there.
  isStuck = true;
  return pass(grid, steps - FIRST_PASS_STEPS) ? found : null;
}

/**
 * A grid's solutions, but no more than two. So exactly one is a proof that there is no other.
 *
 * @example
 * const [solution, second] = solve(grid);
 */
export const solve = (grid: Grid): Grid[] => solveWithin(grid, Number.POSITIVE_INFINITY) as Grid[];

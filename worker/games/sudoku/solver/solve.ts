import type { Grid } from "../rules/grid.ts";
import {
  ALL_DIGITS,
  boards,
  choose,
  countCells,
  descend,
  eliminate,
  gridAt,
  hasTwoCandidates,
  isFull,
  load,
  nextCandidate,
  propagate,
} from "./bit-board.ts";
import { chooseAnyCell, choosePair, recordFailure, resetFailures } from "./branching.ts";
import { propagateWithMatchings } from "./matching.ts";

/** A step is one propagation. The hardest published puzzles take about 250, and hardly ever this many. */
const FIRST_PASS_STEPS = 1000;
const STEP_BUDGET = 5000;
/** These steps come on top. Each costs as much as ten others. */
const MATCHING_STEPS = 200;

/** How a pass searches: among cells with two candidates, among all cells, or among all and with matchings. */
type Method = "pairs" | "cells" | "matchings";

let stepsLeft = 0;
let method: Method = "pairs";
/** Where solutions are kept. Without it, the search stops at the first and builds no grid. */
let found: Grid[] | undefined;

/**
 * Tries a digit in a cell one level down, then goes on at this level without it.
 * True if it stopped early, with enough solutions or no steps left.
 */
function search(board: number, changedDigits: number, lastCell: number): boolean {
  let changed = changedDigits;
  let cell = lastCell;
  while (--stepsLeft >= 0) {
    if (method === "matchings") {
      if (!propagateWithMatchings(board, changed)) return false;
    } else if (!propagate(board, changed)) {
      recordFailure(cell);
      return false;
    }
    if (isFull(board)) return found === undefined || found.push(gridAt(board)) === 2;
    cell = method === "pairs" ? choosePair(board) : chooseAnyCell(board);
    const band = (cell / 27) | 0;
    const bit = 1 << (cell % 27);
    const digit = nextCandidate(board, band, bit, 0);
    const next = descend(board);
    choose(next, digit, band, bit);
    if (search(next, 1 << digit, cell)) return true;
    if (hasTwoCandidates(board, band, bit)) {
      // Propagation would find the other digit too, but a round later.
      const other = nextCandidate(board, band, bit, digit);
      choose(board, other, band, bit);
      changed = 1 << other;
    } else {
      eliminate(board, digit, band, bit);
      changed = 1 << digit;
    }
  }
  return true;
}

function pass(grid: Grid, steps: number, by: Method): Grid[] | null {
  stepsLeft = steps;
  method = by;
  found = [];
  if (load(grid)) search(0, ALL_DIGITS, 0);
  return stepsLeft < 0 ? null : found;
}

/** Like `solve`, but gives null if the solutions cannot be counted within the steps. */
export function solveWithin(grid: Grid, steps = STEP_BUDGET): Grid[] | null {
  resetFailures();
  const quick = pass(grid, Math.min(steps, FIRST_PASS_STEPS), "pairs");
  if (quick) return quick;
  // A sparse grid can hide a contradiction in one corner, which the search meets again after every choice that it
  // makes elsewhere. Matchings see it at once, and the failures so far say where to branch.
  const stepsOver = steps - FIRST_PASS_STEPS;
  return pass(grid, Math.min(stepsOver, MATCHING_STEPS), "matchings") ?? pass(grid, stepsOver, "cells");
}

/**
 * A grid's solutions, but no more than two. So exactly one is a proof that there is no other.
 *
 * @example
 * const [solution, second] = solve(grid);
 */
export const solve = (grid: Grid): Grid[] => solveWithin(grid, Number.POSITIVE_INFINITY) as Grid[];

/** Does every solution have this digit in this blank cell? The grid must have a solution. */
export function isForced(grid: Grid, cell: number, digit: number): boolean {
  resetFailures();
  stepsLeft = Number.POSITIVE_INFINITY;
  method = "pairs";
  found = undefined;
  load(grid);
  eliminate(0, digit, (cell / 27) | 0, 1 << (cell % 27));
  return !search(0, ALL_DIGITS, cell);
}

/**
 * How many blanks remain when singles, pointing and claiming have done all they can. The grid must have a solution.
 * Edition 1's puzzles rest on this count, so if `propagate` ever deduces more, this must keep to those three.
 */
export function blanksAfterBasics(grid: Grid): number {
  load(grid);
  propagate(0, ALL_DIGITS);
  return countCells(boards[0], boards[1], boards[2]);
}

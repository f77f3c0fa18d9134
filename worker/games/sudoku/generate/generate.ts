// Belongs to the edition: frozen. It decides which puzzle a seed gives; see docs/editions.md.

import { Random, type Streams } from "../../../kit/random.ts";
import { rateUpTo } from "../ladder/grade.ts";
import type { Level } from "../ladder/levels.ts";
import type { Grid } from "../rules/grid.ts";
import type { Recipe } from "../schemas.ts";
import { blanksAfterBasics } from "../solver/solve.ts";
import { Dig } from "./dig.ts";
import { fillGrid } from "./fill.ts";

/** A puzzle with its solution. */
export interface SolvedPuzzle {
  readonly givens: Grid;
  readonly solution: Grid;
}

interface Target {
  /** The rating is at least the floor, and below the ceiling. */
  readonly floor: number;
  readonly ceiling: number;
  /** Digging stops at this many givens, and a puzzle with more than `most` is dropped. */
  readonly enough: number;
  readonly most: number;
  /** Remove crowded givens first. Givens that are spread out allow fewer deductions, so this gives harder puzzles. */
  readonly spreads: boolean;
}

const TARGETS: Record<Level, Target> = {
  easy: { floor: 1, ceiling: 1.5, enough: 34, most: 38, spreads: false },
  medium: { floor: 1.5, ceiling: 2.5, enough: 0, most: 34, spreads: false },
  // Whether a unique rectangle, from 4.5, shows up depends on the order of the steps, so no hard puzzle needs one.
  hard: { floor: 2.5, ceiling: 4.5, enough: 0, most: 34, spreads: true },
  diabolical: { floor: 5, ceiling: Number.POSITIVE_INFINITY, enough: 0, most: 34, spreads: true },
};

/** At worst about one attempt in four succeeds, so no seed is expected to need them all. */
const ATTEMPTS = 200;

/** Tries each cell once, and removes it if the solution stays unique. */
function digOut(dig: Dig, { enough, spreads }: Target, cells: readonly number[]): void {
  const isTried = new Array<boolean>(81).fill(false);
  for (let crowding = spreads ? 4 : 0; crowding >= 0; crowding--) {
    for (const cell of cells) {
      if (dig.givens <= enough) return;
      if (isTried[cell] || dig.crowding(cell) < crowding) continue;
      isTried[cell] = true;
      dig.removeIfRedundant(cell);
    }
  }
}

/** −1 if the puzzle is too easy, 1 if it is too hard, and 0 if it is right. `stuck` is its `blanksAfterBasics`. */
function compareWithTarget(grid: Grid, stuck: number, { floor, ceiling }: Target): number {
  if (ceiling === Number.POSITIVE_INFINITY) return stuck > 0 && rateUpTo(grid, floor) >= floor ? 0 : -1;
  const rating = rateUpTo(grid, ceiling);
  return rating < floor ? -1 : Number(rating >= ceiling);
}

/** While the puzzle is too hard, puts givens back, but none that makes it too easy. True if it reaches the level. */
function addGivensBack(dig: Dig, target: Target, cells: readonly number[]): boolean {
  let stuck = blanksAfterBasics(dig.grid);
  const first = compareWithTarget(dig.grid, stuck, target);
  if (first <= 0) return first === 0;
  for (const cell of cells.filter((cell) => dig.grid[cell] === 0)) {
    dig.restore(cell);
    const stillStuck = blanksAfterBasics(dig.grid);
    // A cell that the player fills anyway before getting stuck would be no help.
    const comparison = stuck > 0 && stillStuck === stuck ? -1 : compareWithTarget(dig.grid, stillStuck, target);
    if (comparison === 0) return true;
    if (comparison < 0) dig.remove(cell);
    else stuck = stillStuck;
  }
  return false;
}

const isSymmetric = (grid: Grid): boolean => grid.every((digit, cell) => !digit === !grid[80 - cell]);

/**
 * The puzzle that a seed's streams give: one solution, at least 41 blanks, and a rating within the level.
 *
 * @example
 * generate({ level: "hard", symmetry: "none" }, streamsOf({ game: "sudoku", edition: 1, seed: "banana" }));
 */
export function generate(recipe: Recipe, streams: Streams): SolvedPuzzle {
  const { level, symmetry } = recipe;
  const target = TARGETS[level];
  const solution = fillGrid(streams(`solution/${level}/${symmetry}`));
  const random = streams(`dig/${level}/${symmetry}`);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const dig = new Dig(solution, symmetry);
    const cells = dig.shuffledCells(random);
    digOut(dig, target, cells);
    if (!addGivensBack(dig, target, cells) || dig.givens > target.most) continue;
    if (symmetry === "rotational" || !isSymmetric(dig.grid)) return { givens: dig.grid, solution };
  }
  // A fallback, so that generation always ends. These streams hold no seed, and a test shows that they succeed.
  return generate(recipe, Random.from);
}

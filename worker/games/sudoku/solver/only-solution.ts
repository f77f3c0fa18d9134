import { forbid, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import { type Grid, gridOf, textOf } from "../rules/grid.ts";
import { conflictsIn } from "../rules/moves.ts";
import { CLASSIC } from "../rules/shape.ts";
import { solveShaped } from "./any-shape.ts";
import { solveWithin } from "./solve.ts";

/** What a custom puzzle is refused with. */
export const PUZZLE_CODES = ["no_solution", "many_solutions", "too_hard"] as const;
export type PuzzleCode = (typeof PUZZLE_CODES)[number];

/** How many guesses fit in one request, on a grid that is not the classic one. */
const SHAPED_BUDGET = 1500;

export function solveWithinBudget(grid: Grid, shape = CLASSIC): Result<Grid[], "too_hard"> {
  const solutions = shape === CLASSIC ? solveWithin(grid) : solveShaped(grid, shape, SHAPED_BUDGET);
  return solutions ? ok(solutions) : forbid(message("too_hard"));
}

/** The solution of a player's own puzzle, or why it is not a puzzle. */
export function onlySolution(givens: string, shape = CLASSIC): Result<string, PuzzleCode> {
  const solutions = solveWithinBudget(gridOf(givens), shape);
  if (!solutions.ok) return solutions;
  const [first, second] = solutions.value;
  if (!first) {
    const conflicts = conflictsIn(givens, shape);
    return forbid(message("no_solution", shape.layout.diagonals ? { conflicts, diagonals: true } : { conflicts }));
  }
  if (!second) return ok(textOf(first));
  const differing = first.findIndex((digit, cell) => digit !== second[cell]);
  return forbid(message("many_solutions", { cell: shape.cellName(differing) }));
}

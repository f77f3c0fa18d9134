import { forbid, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import { cellName, type Grid, gridOf, textOf } from "../rules/grid.ts";
import { conflictsIn } from "../rules/moves.ts";
import { solveWithin } from "./solve.ts";

/** What a custom puzzle is refused with. */
export const PUZZLE_CODES = ["no_solution", "many_solutions", "too_hard"] as const;
export type PuzzleCode = (typeof PUZZLE_CODES)[number];

export function solveWithinBudget(grid: Grid): Result<Grid[], "too_hard"> {
  const solutions = solveWithin(grid);
  return solutions ? ok(solutions) : forbid(message("too_hard"));
}

/** The solution of a player's own puzzle, or why it is not a puzzle. */
export function onlySolution(givens: string): Result<string, PuzzleCode> {
  const solutions = solveWithinBudget(gridOf(givens));
  if (!solutions.ok) return solutions;
  const [first, second] = solutions.value;
  if (!first) return forbid(message("no_solution", { conflicts: conflictsIn(givens) }));
  if (!second) return ok(textOf(first));
  return forbid(
    message("many_solutions", { cell: cellName(first.findIndex((digit, cell) => digit !== second[cell])) }),
  );
}

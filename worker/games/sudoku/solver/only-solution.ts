import { forbid, ok, type Result } from "../../../kit/result.ts";
import { cellName, type Grid, gridOf, textOf } from "../rules/grid.ts";
import { conflictsIn } from "../rules/moves.ts";
import { say } from "../messages/en.ts";
import { solveWithin } from "./solve.ts";

export function solveWithinBudget(grid: Grid): Result<Grid[]> {
  const solutions = solveWithin(grid);
  return solutions ? ok(solutions) : forbid(say("too_hard"));
}

/** The solution of a player's own puzzle, or why it is not a puzzle. */
export function onlySolution(givens: string): Result<string> {
  const solutions = solveWithinBudget(gridOf(givens));
  if (!solutions.ok) return solutions;
  const [first, second] = solutions.value;
  if (!first) return forbid(say("no_solution", { conflicts: conflictsIn(givens) }));
  if (!second) return ok(textOf(first));
  return forbid(say("many_solutions", { cell: cellName(first.findIndex((digit, cell) => digit !== second[cell])) }));
}

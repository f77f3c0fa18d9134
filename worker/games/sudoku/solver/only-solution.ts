import { forbid, ok, type Result } from "../../../kit/result.ts";
import { Notes } from "../logic/notes.ts";
import { search } from "../logic/search.ts";
import { message } from "../messages/index.ts";
import { type Grid, gridOf, textOf } from "../rules/grid.ts";
import { conflictsIn } from "../rules/moves.ts";
import { CLASSIC, type Shape } from "../rules/shape.ts";
import { solveWithin } from "./solve.ts";

/** What a custom puzzle is refused with. */
export const PUZZLE_CODES = ["no_solution", "many_solutions", "too_hard"] as const;
export type PuzzleCode = (typeof PUZZLE_CODES)[number];

/** In guesses. */
const SHAPED_BUDGET = 2000;

/** At most two solutions of a grid that has no cages, or null if the steps run out. */
export function solveShaped(grid: Grid, shape: Shape, steps: number): Grid[] | null {
  if (conflictsIn(textOf(grid), shape).length > 0) return [];
  const notes = new Notes(shape);
  notes.load(grid);
  return search(notes, { most: 2, steps });
}

export function solveWithinBudget(grid: Grid, shape = CLASSIC): Result<Grid[], "too_hard"> {
  const solutions = shape === CLASSIC ? solveWithin(grid) : solveShaped(grid, shape, SHAPED_BUDGET);
  return solutions ? ok(solutions) : forbid(message("too_hard"));
}

/** The solution of a player's own puzzle, or why it is not a puzzle. */
export function onlySolution(givens: string, shape = CLASSIC): Result<string, PuzzleCode> {
  const solutions = solveWithinBudget(gridOf(givens), shape);
  if (!solutions.ok) return solutions;
  const [first, second] = solutions.value;
  if (!first)
    return forbid(
      message("no_solution", {
        conflicts: conflictsIn(givens, shape),
        ...(shape.layout.diagonals && { diagonals: true }),
      }),
    );
  if (!second) return ok(textOf(first));
  return forbid(
    message("many_solutions", { cell: shape.cellName(first.findIndex((digit, cell) => digit !== second[cell])) }),
  );
}

import { defineOperation } from "../../../kit/operation.ts";
import { ok, type Result } from "../../../kit/result.ts";
import * as z from "../../../kit/zod.ts";
import { rate } from "../ladder/grade.ts";
import { levelOf } from "../ladder/levels.ts";
import { type Grid, textOf } from "../rules/grid.ts";
import { conflictsIn } from "../rules/moves.ts";
import { analysisSchema, gridField, type SudokuAnalysis } from "../schemas.ts";
import { solveWithinBudget } from "../solver/only-solution.ts";
import { readGrid } from "./read-grid.ts";

const COUNTS = ["none", "one", "many"] as const;

function analyse(grid: Grid, rates: boolean): Result<SudokuAnalysis, "too_hard"> {
  const solutions = solveWithinBudget(grid);
  if (!solutions.ok) return solutions;
  const [first, second] = solutions.value;
  const givens = textOf(grid);
  const rating = rates && first && !second ? rate(grid, first) : null;
  return ok({
    givens,
    solutions: COUNTS[solutions.value.length],
    solution: first ? textOf(first) : null,
    second: second ? textOf(second) : null,
    conflicts: first ? [] : conflictsIn(givens),
    level: rating === null ? null : levelOf(rating),
    rating,
  });
}

export const solveTool = defineOperation({
  summary: "Solve a grid of Sudoku, count its solutions and rate it",
  description: "The body is one grid as text in any usual layout, or any JSON that holds one puzzle.",
  parameters: {
    rate: z.boolean().default(true).describe("With false, level and rating are null. Rating takes most of the time."),
  },
  body: { grid: gridField },
  textField: "grid",
  codes: { malformed: ["bad_grid"], forbidden: ["too_hard"] },
  answer: analysisSchema,
  example: { grid: "009000003000710020020803900008200150001000400076004800002508090040027000700000200" },
  run({ grid, rate: rates }) {
    const read = typeof grid === "string" ? readGrid(grid) : ok(Uint8Array.from(grid.flat()));
    return read.ok ? analyse(read.value, rates) : read;
  },
});

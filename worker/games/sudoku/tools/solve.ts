import { defineOperation } from "../../../kit/operation.ts";
import { ok, type Result } from "../../../kit/result.ts";
import * as z from "../../../kit/zod.ts";
import { rate } from "../ladder/grade.ts";
import { levelOf } from "../ladder/levels.ts";
import { type Grid, textOf } from "../rules/grid.ts";
import { conflictsIn } from "../rules/moves.ts";
import { type Shape, shapeOf } from "../rules/shape.ts";
import type { SudokuAnalysis } from "../schemas.ts";
import { solveWithinBudget } from "../solver/only-solution.ts";
import { readGrid } from "./read-grid.ts";

const COUNTS = ["none", "one", "many"] as const;

function analyse(grid: Grid, shape: Shape, rates: boolean): Result<SudokuAnalysis, "too_hard"> {
  const solutions = solveWithinBudget(grid, shape);
  if (!solutions.ok) return solutions;
  const [first, second] = solutions.value;
  const givens = textOf(grid);
  const rating = rates && first && !second ? rate(grid, first) : null;
  return ok({
    givens,
    solutions: COUNTS[solutions.value.length],
    solution: first ? textOf(first) : null,
    second: second ? textOf(second) : null,
    conflicts: first ? [] : conflictsIn(givens, shape),
    level: rating === null ? null : levelOf(rating),
    rating,
  });
}

const digit = z.range(0, 9);
const listOf = <Item extends z.ZodMiniType>(count: number, item: Item) => z.array(item).check(z.length(count));

export const solveParameters = { rate: z.withDefault(z.boolean(), true), variant: z.optional(z.enum(["diagonal"])) };

export const solveFields = {
  grid: z.union([z.string(), listOf(81, digit), listOf(9, listOf(9, digit))], {
    error: "expected text, 81 numbers from 0 to 9, or 9 rows of 9",
  }),
};

export const solve = defineOperation({
  parameters: solveParameters,
  body: solveFields,
  textField: "grid",
  codes: { malformed: ["bad_grid"], forbidden: ["too_hard"] },
  run({ grid, rate: rates, variant }) {
    const diagonals = variant === "diagonal";
    const read = typeof grid === "string" ? readGrid(grid, { diagonals }) : ok(Uint8Array.from(grid.flat()));
    return read.ok ? analyse(read.value, shapeOf({ diagonals }), rates && !variant) : read;
  },
});

import { defineOperation } from "../../../kit/operation.ts";
import { ok } from "../../../kit/result.ts";
import * as z from "../../../kit/zod.ts";
import { nextPlacement } from "../hints/hint.ts";
import { knownField, knownSchema, type SudokuHint, sudokuHintSchema } from "../hints/schema.ts";
import { cellNamed, gridOf, textOf } from "../rules/grid.ts";
import { digits } from "../schemas.ts";
import { onlySolution, PUZZLE_CODES } from "../solver/only-solution.ts";

/** In the ladder's steps: no further hint is begun after this much work, and wording one costs about this much. */
const BUDGET = 100_000;
const WORDING = 1500;

export const explainTool = defineOperation({
  summary: "Explain how a grid of Sudoku is solved, hint after hint",
  description:
    "Each hint knows what those before it removed. A hard grid takes several requests: send the answer's grid and known back, until the grid has no 0.",
  parameters: {},
  body: { grid: digits.describe("A grid with one solution: 81 digits, 0 for a blank."), known: knownField },
  codes: { forbidden: PUZZLE_CODES },
  answer: z.object({
    hints: z.array(sudokuHintSchema).describe("In order. There is at least one, unless the grid was full."),
    grid: digits.describe("The grid after these hints."),
    known: knownSchema.describe("What is ruled out in its empty cells."),
  }),
  example: { grid: "009452713354719628127863945438276159291385476576194832612548397943627581785931260" },
  run({ grid: text, known: given = [], lang }) {
    const solved = onlySolution(text);
    if (!solved.ok) return solved;
    const [grid, solution] = [gridOf(text), gridOf(solved.value)];
    const hints: SudokuHint[] = [];
    // Each hint reads the whole list, so it is rid of repeats first.
    let known = [...new Map(given.map((mark) => [mark.cell + mark.digit, mark])).values()];
    for (let spent = 0; spent < BUDGET && grid.includes(0); ) {
      const { hint, work } = nextPlacement(grid, solution, lang, known);
      const placed = cellNamed(hint.move);
      grid[placed] = solution[placed];
      known = [...known, ...hint.steps.flatMap((step) => step.eliminations)].filter(
        ({ cell }) => grid[cellNamed(cell)] === 0,
      );
      hints.push(hint);
      spent += work + WORDING + 10 * known.length;
    }
    return ok({ hints, grid: textOf(grid), known });
  },
});

import { defineOperation } from "../../../kit/operation.ts";
import { ok } from "../../../kit/result.ts";
import * as z from "../../../kit/zod.ts";
import { nextPlacement } from "../hints/hint.ts";
import { cellNamed, gridOf, textOf } from "../rules/grid.ts";
import { hintFields, type SudokuExplanation, type SudokuHint } from "../schemas.ts";
import { onlySolution, PUZZLE_CODES } from "../solver/only-solution.ts";

/** In the ladder's steps: no further hint is begun after this much work, and wording one costs about this much. */
const BUDGET = 100_000;
const WORDING = 1500;

export const explainFields = { grid: z.string().check(z.regex(/^\d{81}$/)), known: hintFields.known };

export const explain = defineOperation({
  parameters: {},
  body: explainFields,
  codes: { forbidden: PUZZLE_CODES },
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
    return ok<SudokuExplanation>({ hints, grid: textOf(grid), known });
  },
});

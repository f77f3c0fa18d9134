import { defineOperation, drawingSeed } from "../../../kit/operation.ts";
import { lacksSeed, namePuzzle, puzzleParameters } from "../../../kit/puzzle.ts";
import { streamsOf } from "../../../kit/random.ts";
import { ok } from "../../../kit/result.ts";
import * as z from "../../../kit/zod.ts";
import { practicePuzzle } from "../generate/practice.ts";
import { describeStep } from "../hints/hint.ts";
import { type Moment, momentOf } from "../hints/moment.ts";
import { CELLS, cellName, textOf } from "../rules/grid.ts";
import { candidatesOf } from "../rules/moves.ts";
import { PRACTICE_TECHNIQUES } from "../rules/steps.ts";
import { naming, type SudokuLesson } from "../schemas.ts";

const technique = z.enum(PRACTICE_TECHNIQUES);

export const lessonNaming = { ...naming, options: { technique } };
export const lessonParameters = { technique: z.withDefault(technique, "pointing") };

const findLesson = defineOperation({
  parameters: { ...puzzleParameters(lessonNaming), ...lessonParameters },
  run(input, given) {
    const puzzle = namePuzzle(lessonNaming, input, given);
    if (!puzzle.ok) return puzzle;
    const { givens, solution } = practicePuzzle(input.technique, streamsOf(puzzle.value));
    // Every puzzle of the table has one, in any disguise.
    const { notes, steps } = momentOf(input.technique, givens) as Moment;
    const grid = solution.map((digit, cell) => (notes[cell] ? 0 : digit));
    const text = textOf(grid);
    const known = CELLS.filter((cell) => notes[cell]).flatMap((cell) =>
      [...candidatesOf(text, cell)]
        .map((digit) => ({ cell: cellName(cell), digit: Number(digit) }))
        .filter(({ digit }) => (notes[cell] & (1 << (digit - 1))) === 0),
    );
    const inWords = steps.map((step) => describeStep(step, grid, input.lang));
    return ok<SudokuLesson>({ ...puzzle.value, givens: textOf(givens), grid: text, known, steps: inWords });
  },
});

export const lesson = drawingSeed(findLesson, (given) => lacksSeed({}, given));

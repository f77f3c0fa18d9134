import { defineOperation, drawingSeed } from "../../../kit/operation.ts";
import { lacksSeed, namePuzzle, puzzleParameters, puzzleSchema } from "../../../kit/puzzle.ts";
import { streamsOf } from "../../../kit/random.ts";
import { ok } from "../../../kit/result.ts";
import { practicePuzzle } from "../generate/practice.ts";
import { worded } from "../hints/hint.ts";
import { type Moment, momentOf } from "../hints/moment.ts";
import { knownSchema, stepSchema } from "../hints/schema.ts";
import { CELLS, cellName, textOf } from "../rules/grid.ts";
import { candidatesOf } from "../rules/moves.ts";
import { digits, techniqueOption } from "../schemas.ts";

/** The game shares this id and these editions, and so makes the same puzzle. */
export const naming = { id: "sudoku", editions: [1], options: { technique: techniqueOption } };

const lesson = defineOperation({
  summary: "Get a practice puzzle of Sudoku at the moment when it needs its technique",
  description: "The puzzle is the game's with the same seed and `technique`. Without a seed, the server draws one.",
  parameters: { ...puzzleParameters(naming), technique: techniqueOption.default("pointing") },
  answer: puzzleSchema(naming).extend({
    givens: digits.describe("The puzzle: 81 digits in reading order, 0 for a blank."),
    grid: digits.describe("The givens, and the digits that earlier techniques place."),
    known: knownSchema.describe("The candidates that those rule out, beside what the filled cells do."),
    steps: stepSchema.array().describe("Every pattern of the technique that removes a candidate there. At least one."),
  }),
  example: { seed: "banana", technique: "x_wing" },
  run(input, given) {
    const puzzle = namePuzzle(naming, input, given);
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
    const inWords = steps.map((step) => worded(step, grid, input.lang));
    return ok({ ...puzzle.value, givens: textOf(givens), grid: text, known, steps: inWords });
  },
});

export const lessonTool = drawingSeed(lesson, (given) => lacksSeed({}, given));

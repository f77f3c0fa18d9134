import { about, describeFields } from "../../kit/descriptions.ts";
import type { Puzzle } from "../../kit/puzzle.ts";
import { argsSchema, hintSchema, puzzleSchema, referenceOf, solutionSchema } from "../../kit/reference.ts";
import * as z from "../../kit/zod.ts";
import { descriptions, sudoku } from "./game.ts";
import { LEVELS } from "./ladder/levels.ts";
import { SIZES } from "./rules/shape.ts";
import { type Mark, type PracticeTechnique, TECHNIQUES } from "./rules/steps.ts";
import { hintFields, knownSchema } from "./schemas.ts";
import { explainFields } from "./tools/explain.ts";
import { lessonNaming, lessonParameters } from "./tools/lesson.ts";
import { solveFields, solveParameters } from "./tools/solve.ts";

describeFields(knownSchema.def.element.shape, {
  cell: 'A cell, such as "r1c3".',
  digit: "The digit that it cannot hold.",
});

const known =
  "Candidates that the player has ruled out, which no step removes again. When it is sent, even empty, a single comes before any other step. A wrong entry is ignored.";

describeFields(hintFields, { known });
describeFields(explainFields, {
  grid: "A grid with one solution: a digit for each cell, 0 for a blank.",
  known,
  puzzle: {
    description:
      "For a variant: the puzzle's seed, edition and options. A jigsaw's regions and a killer's cages are made from those.",
    examples: [{ seed: "banana", level: "hard", variant: "killer" }, { size: 9 }],
  },
});
describeFields(solveParameters, {
  rate: "With false, level and rating are null. Rating takes most of the time.",
  variant: "With diagonal, both long diagonals hold each digit once too. There is then no level or rating.",
});
describeFields(solveFields, { grid: "One grid: text in any usual layout, 81 numbers, or 9 rows of 9. A blank is 0." });
for (const fields of [lessonParameters, lessonNaming.options])
  describeFields(fields, { technique: descriptions.technique });

const digits = z.string().check(z.regex(/^\d{81}$/));
const cells = z.string().check(z.regex(/^(\d{81}|\d{36}|\d{16})$/));
const conflicts = about(
  z.array(z.string()),
  "Every filled cell that shares a row, column, region, diagonal or cage with its own digit, such as r1c2, and every cell of a full cage with a wrong sum.",
);

const viewSchema = z.object({
  givens: about(cells, "The puzzle: a digit for each cell in reading order, 0 for a blank."),
  grid: about(cells, "The givens and the player's digits."),
  conflicts,
  blanks: about(z.int(), "How many cells are still empty."),
  size: about(z.literal(SIZES), "How many rows, columns and digits there are."),
  regions: about(cells, "For each cell its box, or its region in a jigsaw. They count from 1, in reading order."),
  diagonals: about(z.boolean(), "Whether both long diagonals hold each digit once too."),
  cages: about(
    z.array(
      z.object({
        sum: about(z.int(), "What its digits, which all differ, add up to."),
        cells: about(z.array(z.string()), "In reading order, such as r1c2."),
      }),
    ),
    "A killer's cages, which cover the grid. Empty for any other.",
  ),
});

export type SudokuView = z.output<typeof viewSchema>;

const sudokuSolutionSchema = z.extend(solutionSchema, { grid: about(cells, "The grid, filled in.") });

export type SudokuSolution = z.output<typeof sudokuSolutionSchema>;

const analysisSchema = z.object({
  givens: about(digits, "The grid as it was read: 81 digits, 0 for a blank."),
  solutions: about(z.enum(["none", "one", "many"]), "How many solutions it has."),
  solution: about(z.nullable(digits), "A solution, if there is any."),
  second: about(z.nullable(digits), "Another solution, if there are many."),
  conflicts,
  level: about(z.nullable(z.enum(LEVELS)), "The rating's band, if there is a rating."),
  rating: about(
    z.nullable(z.number()),
    "The hardest step needed, if there is one solution and `rate` is true. For the very hardest puzzles it is a lower bound.",
  ),
});

export type SudokuAnalysis = z.output<typeof analysisSchema>;

const stepSchema = z.object({
  technique: about(z.enum(TECHNIQUES), "The kind of deduction, and the code of its message."),
  rating: about(z.number(), "How hard it is, on the Sukaku Explainer scale, to which a killer's steps are added."),
  text: about(z.string(), "The deduction, in the language that `lang` asks for."),
  args: argsSchema,
  cells: about(z.array(z.string()), "The cells that make up the pattern."),
  eliminations: about(knownSchema, "The candidates that it rules out. Empty for the step that places a digit."),
});

const sudokuHintSchema = z.extend(hintSchema, {
  steps: about(
    z.array(stepSchema),
    "The deductions that the move needs, in order. The last places it. Empty for `mistake` and `too_deep`.",
  ),
});

export type SudokuStep = z.infer<typeof stepSchema>;
export type SudokuHint = z.infer<typeof sudokuHintSchema>;

/** What the operation `lesson` answers. */
export interface SudokuLesson extends Puzzle<{ technique: PracticeTechnique }> {
  givens: string;
  grid: string;
  known: Mark[];
  steps: SudokuStep[];
}

const explanationSchema = z.object({
  hints: about(z.array(sudokuHintSchema), "In order. There is at least one, unless the grid was full."),
  grid: about(cells, "The grid after these hints."),
  known: about(knownSchema, "What is ruled out in its empty cells."),
});

export type SudokuExplanation = z.output<typeof explanationSchema>;

const lessonSchema = z.extend(puzzleSchema(lessonNaming), {
  givens: about(digits, "The puzzle: 81 digits in reading order, 0 for a blank."),
  grid: about(digits, "The givens, and the digits that earlier techniques place."),
  known: about(knownSchema, "The candidates that those rule out, beside what the filled cells do."),
  steps: about(z.array(stepSchema), "Every pattern of the technique that removes a candidate there. At least one."),
});

export const reference = referenceOf(sudoku, {
  view: viewSchema,
  hint: sudokuHintSchema,
  solution: sudokuSolutionSchema,
  solve: {
    summary: "Solve a grid of Sudoku, count its solutions and rate it",
    description: "The body is one grid as text in any usual layout, or any JSON that holds one puzzle.",
    example: { grid: "009000003000710020020803900008200150001000400076004800002508090040027000700000200" },
    answer: analysisSchema,
  },
  explain: {
    summary: "Explain how a grid of Sudoku is solved, hint after hint",
    description:
      "Each hint knows what those before it removed. A hard grid takes several requests: send the answer's grid and known back, until the grid has no 0.",
    example: { grid: "009452713354719628127863945438276159291385476576194832612548397943627581785931260" },
    answer: explanationSchema,
  },
  lesson: {
    summary: "Get a practice puzzle of Sudoku at the moment when it needs its technique",
    description: "The puzzle is the game's with the same seed and `technique`. Without a seed, the server draws one.",
    example: { seed: "banana", technique: "x_wing" },
    answer: lessonSchema,
  },
});

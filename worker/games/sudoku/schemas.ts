import { excerpt } from "../../kit/message.ts";
import type { Filled } from "../../kit/operation.ts";
import { badParameter, ok, type Result } from "../../kit/result.ts";
import { solutionSchema } from "../../kit/schemas.ts";
import * as z from "../../kit/zod.ts";
import { LEVELS } from "./ladder/levels.ts";
import { message } from "./messages/index.ts";
import { PRACTICE_TECHNIQUES, type PracticeTechnique } from "./rules/steps.ts";

export type { SudokuHint, SudokuLesson, SudokuStep } from "./hints/schema.ts";

export const digits = z.string().regex(/^\d{81}$/);
const conflicts = z
  .array(z.string())
  .describe("Every filled cell that shares a row, column or box with its own digit, such as r1c2.");

export const techniqueOption = z
  .enum(PRACTICE_TECHNIQUES)
  .describe("A puzzle for practice, whose hardest step is this technique. It replaces level and symmetry.");

export const options = {
  level: z
    .enum(LEVELS)
    .default("medium")
    .describe("The hardest step needed, on the Sukaku Explainer scale: below 1.5, below 2.5, below 5.0, or above."),
  symmetry: z
    .enum(["rotational", "none"])
    .default("rotational")
    .describe("With rotational, the givens look the same upside down. With none, they do not."),
  // `resolveOptions` checks the pattern, because it can say what is wrong.
  givens: z.string().optional().meta({
    description:
      "A puzzle of your own, as 81 characters with 0 or . for a blank. It replaces seed, level and symmetry.",
    pattern: "^[0-9.]{81}$",
  }),
  technique: techniqueOption.optional(),
};

export type Symmetry = z.output<typeof options.symmetry>;

/** How to generate a puzzle. */
export interface Recipe {
  level: z.output<typeof options.level>;
  symmetry: Symmetry;
}

type Unset<Name extends string> = { [Key in Name]?: undefined };

export type SudokuOptions =
  | (Recipe & Unset<"givens" | "technique">)
  | ({ givens: string } & Unset<keyof Recipe | "technique">)
  | ({ technique: PracticeTechnique } & Unset<keyof Recipe | "givens">);

export function resolveOptions({
  level,
  symmetry,
  givens,
  technique,
}: Filled<typeof options>): Result<SudokuOptions, "bad_parameter"> {
  if (technique !== undefined) return ok({ technique });
  if (givens === undefined) return ok({ level, symmetry });
  const stray = /[^0-9.]/u.exec(givens);
  if (stray) return badParameter("givens", message("givens_character", { character: excerpt(stray[0]) }));
  if (givens.length !== 81) return badParameter("givens", message("givens_length", { length: givens.length }));
  return ok({ givens: givens.replaceAll(".", "0") });
}

export const viewSchema = z.object({
  givens: digits.describe("The puzzle: 81 digits in reading order, 0 for a blank."),
  grid: digits.describe("The givens and the player's digits."),
  conflicts,
  blanks: z.int().describe("How many cells are still empty."),
});

export type SudokuView = z.output<typeof viewSchema>;

export const sudokuSolutionSchema = solutionSchema.extend({ grid: digits.describe("The grid, filled in.") });

export type SudokuSolution = z.output<typeof sudokuSolutionSchema>;

const digit = z.int().min(0).max(9);

export const gridField = z
  .union([z.string(), z.array(digit).length(81), z.array(z.array(digit).length(9)).length(9)], {
    error: "expected text, 81 numbers from 0 to 9, or 9 rows of 9",
  })
  .describe("One grid: text in any usual layout, 81 numbers, or 9 rows of 9. A blank is 0.");

export const analysisSchema = z.object({
  givens: digits.describe("The grid as it was read: 81 digits, 0 for a blank."),
  solutions: z.enum(["none", "one", "many"]).describe("How many solutions it has."),
  solution: digits.nullable().describe("A solution, if there is any."),
  second: digits.nullable().describe("Another solution, if there are many."),
  conflicts,
  level: z.enum(LEVELS).nullable().describe("The rating's band, if there is a rating."),
  rating: z
    .number()
    .nullable()
    .describe(
      "The hardest step needed, if there is one solution and `rate` is true. For the very hardest puzzles it is a lower bound.",
    ),
});

export type SudokuAnalysis = z.output<typeof analysisSchema>;

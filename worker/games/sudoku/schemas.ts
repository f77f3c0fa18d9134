import { excerpt } from "../../kit/message.ts";
import type { Filled } from "../../kit/operation.ts";
import { badParameter, ok, type Result } from "../../kit/result.ts";
import * as z from "../../kit/zod.ts";
import { LEVELS } from "./ladder/levels.ts";
import { message } from "./messages/index.ts";
import { PRACTICE_TECHNIQUES, type PracticeTechnique } from "./rules/steps.ts";

export type {
  SudokuAnalysis,
  SudokuExplanation,
  SudokuHint,
  SudokuLesson,
  SudokuSolution,
  SudokuStep,
  SudokuView,
} from "./reference.ts";

/** The game and `lesson` share this id and these editions, and so make the same puzzle. */
export const naming = { id: "sudoku", editions: [1] };

export const options = {
  level: z.withDefault(z.enum(LEVELS), "medium"),
  symmetry: z.withDefault(z.enum(["rotational", "none"]), "rotational"),
  // `resolveOptions` checks the pattern, because it can say what is wrong.
  givens: z.optional(z.string()),
  technique: z.optional(z.enum(PRACTICE_TECHNIQUES)),
};

export type Symmetry = z.output<typeof options.symmetry>;

/** How to generate a puzzle. */
export interface Recipe {
  level: z.output<typeof options.level>;
  symmetry: Symmetry;
}

type Unset<Name extends string> = { [Key in Name]?: undefined };

type UsualOptions = (Recipe & Unset<"givens" | "technique">) | ({ givens: string } & Unset<keyof Recipe | "technique">);

export type SudokuOptions = UsualOptions | ({ technique: PracticeTechnique } & Unset<keyof Recipe | "givens">);

export interface OptionTypes {
  custom: "givens";
  reshaping: "technique";
  /** No value has the last form. It lets code that checks for `technique` take any answer. */
  usual: UsualOptions | { technique: PracticeTechnique; level: never; symmetry: never; givens: never };
}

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

const markSchema = z.object({
  cell: z.string().check(z.regex(/^r[1-9]c[1-9]$/, "expected a cell from r1c1 to r9c9")),
  digit: z.range(1, 9),
});

/** Candidates that are ruled out, beside those that the filled cells rule out. */
export const knownSchema = z.array(markSchema);

export const hintFields = { known: z.optional(knownSchema) };

import { excerpt } from "../../kit/message.ts";
import type { Filled } from "../../kit/operation.ts";
import { badParameter, ok, type Result } from "../../kit/result.ts";
import * as z from "../../kit/zod.ts";
import { LEVELS } from "./ladder/levels.ts";
import { message } from "./messages/index.ts";
import { SIZES, VARIANTS, type Variant } from "./rules/shape.ts";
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
  size: z.optional(z.literal(SIZES)),
  variant: z.optional(z.enum(VARIANTS)),
};

export type Symmetry = z.output<typeof options.symmetry>;

/** How to generate a puzzle. */
export interface Recipe {
  level: z.output<typeof options.level>;
  symmetry: Symmetry;
}

type Unset<Name extends string> = { [Key in Name]?: undefined };

/** Any grid but the classic one. A size of 9 is left out. */
type Kind<Variants> = { size: 4 | 6; variant?: Variants } | { size?: undefined; variant: Variants };

type Classic = Unset<"size" | "variant">;

type UsualOptions = Classic &
  ((Recipe & Unset<"givens" | "technique">) | ({ givens: string } & Unset<keyof Recipe | "technique">));

export type SudokuOptions =
  | UsualOptions
  | ({ technique: PracticeTechnique } & Classic & Unset<keyof Recipe | "givens">)
  | (Kind<Variant> & { level: Exclude<Recipe["level"], "diabolical"> } & Unset<"symmetry" | "givens" | "technique">)
  | (Kind<"diagonal"> & { givens: string } & Unset<keyof Recipe | "technique">);

export interface OptionTypes {
  custom: "givens";
  reshaping: "technique" | "size" | "variant";
  /** The last member never occurs. It is there so that code which checks for `technique` compiles for any answer. */
  usual: UsualOptions | ({ technique: PracticeTechnique; level: never; symmetry: never; givens: never } & Classic);
}

export function resolveOptions(chosen: Filled<typeof options>): Result<SudokuOptions, "bad_parameter"> {
  const { level, symmetry, givens, technique, size = 9, variant } = chosen;
  if (technique !== undefined) return ok({ technique });
  if (size === 4 && variant) return badParameter("variant", message("variant_size", { variant }));
  const kind = size === 9 ? variant && { variant } : { size, ...(variant && { variant }) };
  if (givens === undefined) {
    if (!kind) return ok({ level, symmetry });
    return level === "diabolical" ? badParameter("level", message("classic_level")) : ok({ level, ...kind });
  }
  if (variant && variant !== "diagonal") return badParameter("givens", message("givens_variant", { variant }));
  const stray = /[^0-9.]/u.exec(givens);
  if (stray) return badParameter("givens", message("givens_character", { character: excerpt(stray[0]) }));
  const [{ length }, cells] = [givens, size * size];
  if (length !== cells) return badParameter("givens", message("givens_length", { length, cells }));
  const digit = [...givens].map(Number).find((given) => given > size);
  if (digit) return badParameter("givens", message("unknown_digit", { digit, max: size }));
  return ok({ givens: givens.replaceAll(".", "0"), ...kind } as SudokuOptions);
}

const markSchema = z.object({
  cell: z.string().check(z.regex(/^r[1-9]c[1-9]$/, "expected a cell from r1c1 to r9c9")),
  digit: z.range(1, 9),
});

/** Candidates that are ruled out, beside those that the filled cells rule out. */
export const knownSchema = z.array(markSchema);

export const hintFields = { known: z.optional(knownSchema) };

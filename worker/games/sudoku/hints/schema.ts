import type { Puzzle } from "../../../kit/puzzle.ts";
import { argsSchema, hintSchema } from "../../../kit/schemas.ts";
import * as z from "../../../kit/zod.ts";
import { type Mark, type PracticeTechnique, TECHNIQUES } from "../rules/steps.ts";

const markSchema = z.object({
  cell: z
    .string()
    .regex(/^r[1-9]c[1-9]$/, "expected a cell from r1c1 to r9c9")
    .describe('A cell, such as "r1c3".'),
  digit: z.int().min(1).max(9).describe("The digit that it cannot hold."),
});

/** Candidates that are ruled out, beside those that the filled cells rule out. */
export const knownSchema = z.array(markSchema);

export const knownField = knownSchema
  .optional()
  .describe(
    "Candidates that the player has ruled out, which no step removes again. When it is sent, even empty, a single comes before any other step. A wrong entry is ignored.",
  );

export const stepSchema = z.object({
  technique: z.enum(TECHNIQUES).describe("The kind of deduction, and the code of its message."),
  rating: z.number().describe("How hard it is, on the Sukaku Explainer scale."),
  text: z.string().describe("The deduction, in the language that `lang` asks for."),
  args: argsSchema,
  cells: z.array(z.string()).describe("The cells that make up the pattern."),
  eliminations: z
    .array(markSchema)
    .describe("The candidates that it rules out. Empty for the step that places a digit."),
});

export const sudokuHintSchema = hintSchema.extend({
  steps: z
    .array(stepSchema)
    .describe("The deductions that the move needs, in order. The last places it. Empty for `mistake` and `too_deep`."),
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

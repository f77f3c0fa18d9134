import type { Filled } from "../../kit/operation.ts";
import * as z from "../../kit/zod.ts";

export type { Advice, BullsHint, Turn, View } from "./reference.ts";

export const MAX_GUESSES = 20;
export const LISTED_CANDIDATES = 20;

export const variantFields = {
  length: z.withDefault(z.range(3, 5), 4),
  symbols: z.withDefault(z.range(6, 10), 10),
  repeats: z.withDefault(z.boolean(), false),
};

export const optionFields = { ...variantFields, guesses: z.withDefault(z.range(1, MAX_GUESSES), 8) };

export const clueSchema = z.object({ guess: z.string(), bulls: z.int(), cows: z.int() });

export const solveFields = { history: z.array(clueSchema), compare: z.optional(z.string()) };

export type Options = Filled<typeof optionFields>;
export type Clue = z.output<typeof clueSchema>;

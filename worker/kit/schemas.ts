import type { Args } from "./message.ts";
import * as z from "./zod.ts";

export const argsSchema = z
  .record(z.string(), z.unknown())
  .describe("The values that the message uses, for wording it yourself.") as z.ZodType<Args>;

export const messageSchema = z.object({
  code: z.string().describe("A stable name for the message."),
  text: z.string().describe("The message, in the language that `lang` asks for."),
  args: argsSchema,
});

export const statusSchema = z.enum(["playing", "won", "lost", "drawn"]);

/** Extend it with what a game's hint adds. */
export const hintSchema = z.object({
  move: z.string().describe("A legal move, in canonical form."),
  reason: messageSchema,
});

/** Extend it with what a game's solution adds. */
export const solutionSchema = z.object({ moves: z.array(z.string()).describe("Moves that win from the start.") });

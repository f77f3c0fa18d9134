import type { Filled } from "../../kit/operation.ts";
import { ok, type Result } from "../../kit/result.ts";
import { hintSchema } from "../../kit/schemas.ts";
import * as z from "../../kit/zod.ts";
import { LEVELS, type Level } from "./rules/levels.ts";
import { parseHands } from "./rules/notation.ts";

export const options = {
  level: z.enum(LEVELS).default("medium").describe("The player holds 5 to 7 cards, 8 to 10, or 11 to 14."),
  hands: z
    .string()
    .optional()
    .meta({
      description:
        "An endgame of your own: the player's ranks and the defender's, 1 to 20 cards each. It replaces seed and level.",
      examples: ["5TTJJQQ-22"],
    }),
};

export type Options = { level: Level; hands?: undefined } | { hands: string; level?: undefined };

export function resolveOptions({ level, hands }: Filled<typeof options>): Result<Options, "bad_parameter"> {
  if (hands === undefined) return ok({ level });
  const parsed = parseHands(hands);
  return parsed.ok ? ok({ hands: parsed.value.join("-") }) : parsed;
}

const entrySchema = z.object({
  by: z.enum(["player", "defender"]).describe("Who moved."),
  move: z.string().describe("In canonical form."),
});

export const viewSchema = z.object({
  hand: z.string().describe('The ranks that the player has left, in ascending order, such as "5TTJJQQ".'),
  against: z.string().describe("The ranks that the defender has left."),
  history: z.array(entrySchema).describe("Both sides' moves so far."),
  previous: z.string().nullable().describe("The ranks to beat, or null for a lead."),
  legal: z.array(z.string()).describe("Every legal move. Empty at the end."),
});

export const endgameHintSchema = hintSchema.extend({
  outlook: z
    .enum(["winnable", "dead_end"])
    .describe("With winnable, the move keeps the win. With dead_end, the defender wins whatever is played."),
});

export type Entry = z.output<typeof entrySchema>;
export type View = z.output<typeof viewSchema>;
export type Hint = z.output<typeof endgameHintSchema>;

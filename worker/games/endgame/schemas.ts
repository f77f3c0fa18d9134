import type { Filled } from "../../kit/operation.ts";
import { badParameter, ok, type Result } from "../../kit/result.ts";
import * as z from "../../kit/zod.ts";
import { message } from "./messages/index.ts";
import { LEVELS, type Level } from "./rules/levels.ts";
import { type CustomEndgame, parseCustom } from "./rules/notation.ts";

export type { Hint, MoveRecord, View } from "./reference.ts";

export const options = {
  level: z.withDefault(z.enum(LEVELS), "medium"),
  hands: z.optional(z.string()),
  previous: z.optional(z.string()),
};

export type Options =
  { level: Level; hands?: undefined; previous?: undefined } | (CustomEndgame & { level?: undefined });

export interface OptionTypes {
  custom: "hands";
  limits: {
    /** Refuse an endgame of more than 8 cards a side as `too_hard` after this many steps. The default is 50 million. */
    maxSteps?: number;
  };
}

export function resolveOptions({ level, hands, previous }: Filled<typeof options>): Result<Options, "bad_parameter"> {
  if (hands !== undefined) return parseCustom(hands, previous);
  return previous === undefined ? ok({ level }) : badParameter("previous", message("previous_needs_hands"));
}

import type { Filled } from "../../kit/operation.ts";
import { ok, type Result } from "../../kit/result.ts";
import * as z from "../../kit/zod.ts";
import { LEVELS, type Level } from "./rules/levels.ts";
import { parseHands } from "./rules/notation.ts";

export type { Entry, Hint, View } from "./reference.ts";

export const options = {
  level: z.withDefault(z.enum(LEVELS), "medium"),
  hands: z.optional(z.string()),
};

export type Options = { level: Level; hands?: undefined } | { hands: string; level?: undefined };

export interface OptionTypes {
  custom: "hands";
}

export function resolveOptions({ level, hands }: Filled<typeof options>): Result<Options, "bad_parameter"> {
  if (hands === undefined) return ok({ level });
  const parsed = parseHands(hands);
  return parsed.ok ? ok({ hands: parsed.value.join("-") }) : parsed;
}

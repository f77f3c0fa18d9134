import type { Filled } from "../../kit/operation.ts";
import * as z from "../../kit/zod.ts";

export type { Advice, HouseRules, MoveRecord, OpenDeal, RatedHint, RatedMove, View } from "./reference.ts";

export const seat = z.range(0, 2);

export const BIDDINGS = ["points", "rob"] as const;

export const dealOptions = { bombs: z.withDefault(z.range(0, 12), 1) };

export const options = {
  ...dealOptions,
  seat: z.withDefault(seat, 0),
  landlord: z.optional(seat),
  bidding: z.optional(z.enum(BIDDINGS)),
  doubling: z.optional(z.boolean()),
  first: z.optional(seat),
};

export const hintFields = { compare: z.optional(z.string()) };

export type Options = Filled<typeof options>;

/** The game and `deal` share this id and these editions, and so draw the same cards. */
export const dealDefinition = { id: "doudizhu", editions: [1], options: dealOptions };

import type { Filled } from "../../kit/operation.ts";
import * as z from "../../kit/zod.ts";

export type { Entry, OpenDeal, View } from "./reference.ts";

export const seat = z.range(0, 2);

export const dealOptions = { bombs: z.withDefault(z.range(0, 12), 1) };

export const options = {
  ...dealOptions,
  seat: z.withDefault(seat, 0),
  landlord: z.optional(seat),
};

export type Options = Filled<typeof options>;

/** The game and `deal` share this id and these editions, and so draw the same cards. */
export const naming = { id: "doudizhu", editions: [1], options: dealOptions };

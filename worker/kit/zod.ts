// zod/mini, and shorter names for what most options need.
// Import it as a namespace, so that a bundler can leave out the rest.

import { gte, int, lte, type ZodMiniNumberFormat } from "zod/mini";

export * from "zod/mini";
export { _default as withDefault } from "zod/mini";

/** A whole number from `min` to `max`. */
export const range = (min: number, max: number): ZodMiniNumberFormat => int().check(gte(min), lte(max));

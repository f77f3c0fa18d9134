import type { Options } from "../../../worker/games/bulls/schemas.ts";
import type { Puzzle } from "../../../worker/kit/puzzle.ts";

/** A secret's digits are drawn from left to right, so with another length or a digit less, a seed gives much the same. */
export const identify = ({ seed, edition, options }: Omit<Puzzle<Options>, "game" | "link">): unknown => [
  seed,
  edition,
  options.symbols > 8,
];

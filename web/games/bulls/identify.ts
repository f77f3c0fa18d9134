import type { Options } from "../../../worker/games/bulls/schemas.ts";
import type { Puzzle } from "../../../worker/kit/puzzle.ts";

/** A secret's digits are drawn from left to right, so a seed gives a similar secret at another length, or with one symbol fewer. */
export const identify = ({ seed, edition, options }: Omit<Puzzle<Options>, "game" | "link">): unknown => [
  seed,
  edition,
  options.symbols > 8,
];

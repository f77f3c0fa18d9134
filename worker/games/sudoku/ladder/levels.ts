import type { PracticeTechnique } from "../rules/steps.ts";

export const LEVELS = ["easy", "medium", "hard", "diabolical"] as const;
export type Level = (typeof LEVELS)[number];

/** The Sudoku Exchange's bands on the Sukaku Explainer scale. */
export function levelOf(rating: number): Level {
  if (rating < 1.5) return "easy";
  if (rating < 2.5) return "medium";
  return rating < 5 ? "hard" : "diabolical";
}

/** The rating of each technique's practice puzzles. */
export const PRACTICE_RATINGS: Readonly<Record<PracticeTechnique, number>> = {
  pointing: 2.6,
  claiming: 2.8,
  naked_pair: 3,
  x_wing: 3.2,
  hidden_pair: 3.4,
  naked_triple: 3.6,
  swordfish: 3.8,
  skyscraper: 4,
  kite: 4.1,
  xy_wing: 4.2,
  empty_rectangle: 4.3,
  xyz_wing: 4.4,
};

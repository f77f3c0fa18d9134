export const LEVELS = ["easy", "medium", "hard", "diabolical"] as const;
export type Level = (typeof LEVELS)[number];

/** The Sudoku Exchange's bands on the Sukaku Explainer scale. */
export function levelOf(rating: number): Level {
  if (rating < 1.5) return "easy";
  if (rating < 2.5) return "medium";
  return rating < 5 ? "hard" : "diabolical";
}

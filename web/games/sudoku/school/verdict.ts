import type { Mark, PracticeTechnique, StepArgs } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuStep } from "../../../../worker/games/sudoku/schemas.ts";

/** Why a technique does not remove a candidate. */
export type Objection =
  "inPattern" | "otherDigit" | "outsidePair" | "uncovered" | "seesNotAll" | "seesNotEnds" | "seesNotWings";

/** For the right digit in the wrong cell: what that cell lacks. */
const OUT_OF_REACH: Record<PracticeTechnique, Objection> = {
  pointing: "seesNotAll",
  claiming: "seesNotAll",
  naked_pair: "seesNotAll",
  naked_triple: "seesNotAll",
  xyz_wing: "seesNotAll",
  hidden_pair: "outsidePair",
  x_wing: "uncovered",
  swordfish: "uncovered",
  skyscraper: "seesNotEnds",
  kite: "seesNotEnds",
  empty_rectangle: "seesNotEnds",
  xy_wing: "seesNotWings",
};

/** Why none of the technique's patterns removes this candidate. It speaks of the pattern that comes nearest to it. */
export function objectionTo(
  { cell, digit }: Mark,
  technique: PracticeTechnique,
  steps: readonly SudokuStep[],
): Objection {
  const patterns = steps.map(({ args }) => args as Partial<StepArgs>);
  const isMadeOf = (args: Partial<StepArgs>): boolean => (args.digits ?? [args.digit]).includes(digit);
  if (patterns.some((args) => args.cells?.includes(cell) && isMadeOf(args))) return "inPattern";
  // A wing is made of three digits and removes one. A hidden pair removes any digit but its own.
  const removesDigit = (args: Partial<StepArgs>): boolean => (args.digit ? args.digit === digit : isMadeOf(args));
  return technique === "hidden_pair" || patterns.some(removesDigit) ? OUT_OF_REACH[technique] : "otherDigit";
}

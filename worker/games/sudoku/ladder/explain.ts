import type { Grid } from "../rules/grid.ts";
import { applyTechniques } from "./apply-techniques.ts";
import { cellOf, digitOf } from "./choices.ts";
import { DeductionLog, isMarked, type Pattern } from "./deduction-log.ts";
import { prune } from "./prune.ts";
import { Round, UNLIMITED } from "./round.ts";

const round = new Round();

/** A deduction as the player meets it, on the marks that the grid and the steps before it have left. */
export interface Step {
  readonly pattern: Pattern;
  readonly rating: number;
  readonly eliminations: number[];
  readonly places: number | undefined;
}

/** The steps that the easiest placement needs, ending with it. Empty if the ladder finds none within its budget. */
export function explain(grid: Grid, solution: Grid): Step[] {
  const { marks } = round;
  round.load(grid, solution);
  const log = new DeductionLog(marks.notes);
  round.log = log;
  applyTechniques(round, UNLIMITED);
  if (!log.hasPlacement) return [];

  marks.load(grid);
  return prune(log.deductions).map(({ pattern, rating, removes, places }) => {
    const { loose, digit } = pattern;
    const cells = pattern.cells.filter((cell) => !loose || digit === undefined || marks.notes[cell] & (1 << digit));
    const eliminations = [...new Set(removes)].filter((candidate) => isMarked(marks.notes, candidate));
    for (const candidate of eliminations) marks.erase(cellOf(candidate), 1 << digitOf(candidate));
    return { pattern: { ...pattern, cells }, rating, eliminations: eliminations.sort((a, b) => a - b), places };
  });
}

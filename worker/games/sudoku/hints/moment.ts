import { DeductionLog } from "../ladder/deduction-log.ts";
import { type Step, stepOn } from "../ladder/explain.ts";
import { PRACTICE_RATINGS } from "../ladder/levels.ts";
import { Round, UNLIMITED } from "../ladder/round.ts";
import { LADDER } from "../ladder/techniques.ts";
import type { Grid } from "../rules/grid.ts";
import type { PracticeTechnique } from "../rules/steps.ts";

const round = new Round();

/** From this rating up, in tenths, a technique only removes candidates. */
const ELIMINATING = 26;

/** A point in solving a puzzle at which no technique easier than the wanted one makes progress. */
export interface Moment {
  /** A mask of candidates for each cell, 0 for a filled one. */
  readonly notes: Uint16Array;
  /** Every pattern of the technique on those candidates. */
  readonly steps: Step[];
}

/** Solves a puzzle by the ladder, up to the first moment at which it needs the technique. */
export function momentOf(technique: PracticeTechnique, givens: Grid): Moment | undefined {
  round.load(givens);
  for (let index = 0; index < LADDER.length && round.marks.blanks > 0; ) {
    const { base, find } = LADDER[index];
    const { notes } = round.marks;
    round.log = base >= ELIMINATING ? new DeductionLog(notes) : undefined;
    round.begin(base, 0, UNLIMITED);
    find(round);
    const found = round.log?.deductions.filter(
      ({ pattern, rating }) => pattern.technique === technique && rating === PRACTICE_RATINGS[technique],
    );
    const moment = found?.length ? { notes: notes.slice(), steps: found.map((one) => stepOn(notes, one)) } : undefined;
    index = round.end() > 0 ? 0 : index + 1;
    if (moment) return moment;
  }
  return undefined;
}

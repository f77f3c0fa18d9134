import type { Grid } from "../grid.ts";
import { type Deduction, Notebook } from "./notebook.ts";
import { Round } from "./round.ts";
import { LADDER } from "./techniques.ts";

/** Ratings are whole tenths here. From this one up, techniques draw on the budget, and below it they never run out. */
const BUDGETED = 50;
/** From here up, patterns no harder than one already needed are taken together, which saves many rounds. */
const CHAINS = 65;
/** The scale's next technique after the top of the ladder starts here. */
const BEYOND = 90;
const BUDGET = 600_000;
/** What a pass over the board costs, in the steps that searches count. */
const PASS = 150;

const round = new Round();

/** Takes the easiest technique again and again, until the grid is full or, with a notebook, a digit can be placed. */
class Climb {
  /** The hardest rating needed so far. After a failure, the least that the grid can need. */
  hardest = 0;

  run(ceiling: number): boolean {
    const { marks, notebook } = round;
    this.hardest = 0;
    round.work = 0;
    for (let index = 0; marks.blanks > 0; ) {
      if (index === LADDER.length) return this.giveUp(BEYOND);
      const { base, find, idleFrom } = LADDER[index];
      if (base >= ceiling) return false;
      if (this.hardest >= idleFrom && !notebook) {
        index++;
        continue;
      }
      if (base >= BUDGETED && round.work > BUDGET)
        return this.giveUp(Math.min(...LADDER.slice(index).map((r) => r.base)));
      round.begin(base, base >= CHAINS ? this.hardest : 0, ceiling);
      find(round);
      round.work += PASS;
      const rating = round.end();
      if (rating > this.hardest) this.hardest = rating;
      if (notebook?.deductions.at(-1)?.places !== undefined) return true;
      index = rating === 0 ? index + 1 : 0;
    }
    return true;
  }

  private giveUp(least: number): false {
    this.hardest = Math.max(this.hardest, least);
    return false;
  }
}

const climb = new Climb();

export function hardestStep(grid: Grid, ceiling: number, solution?: Grid): number {
  round.marks.load(grid);
  round.solution = solution;
  round.notebook = undefined;
  const solved = climb.run(Math.min(Math.round(ceiling * 10), 999));
  return solved || solution ? climb.hardest / 10 : Infinity;
}

export function deductionsToPlacement(grid: Grid, solution: Grid): Deduction[] {
  round.marks.load(grid);
  round.solution = solution;
  round.notebook = new Notebook(round.marks.notes);
  return climb.run(999) ? round.notebook.deductions : [];
}

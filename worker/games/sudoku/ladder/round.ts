// Frozen below 5.0: which patterns are applied, and in which order, decides which puzzle a seed gives.

import type { Grid } from "../rules/grid.ts";
import { candidateOf } from "./choices.ts";
import type { DeductionLog } from "./deduction-log.ts";
import { ALL, CELL_AT, lowest } from "./geometry.ts";
import { Marks } from "./marks.ts";

/** Above every rating. */
export const UNLIMITED = 1000;
/** What it costs to write a pattern down, in steps. */
const ENTRY = 250;

/**
 * One pass of one technique over the marks. It reports each pattern with `eliminate` and `conclude`, or with `place`.
 * The round keeps those of the lowest rating and erases their candidates together at its end, so the outcome does not
 * depend on the order of the search. Ratings are whole tenths here.
 *
 * `conclude` and `place` return the log, if there is one and the deduction counts, so that `round.conclude()?.because({
 * … })` costs nothing while grading.
 */
export class Round {
  readonly marks = new Marks();
  log: DeductionLog | undefined;
  /** If known, chains skip the candidates that are true. No deduction rests on it. */
  solution: Grid | undefined;
  /** Steps spent since the grid was loaded. */
  work = 0;
  private base = 0;
  private floor = 0;
  private ceiling = UNLIMITED;
  private best = UNLIMITED;
  private firstEntry = 0;
  /** The current pattern's eliminations, each `cell << 9 | digits`, and whether any of them hits a mark. */
  private readonly draft = new Int32Array(256);
  private drafted = 0;
  private hits = 0;
  private readonly pending = new Uint16Array(81);
  private hasPending = false;

  load(grid: Grid, solution?: Grid): void {
    this.marks.load(grid);
    this.solution = solution;
    this.log = undefined;
    this.work = 0;
  }

  /** Patterns rate `base` or more. Those up to `floor` count as equally easy, and none from `ceiling` up counts. */
  begin(base: number, floor: number, ceiling: number): void {
    this.base = base;
    this.floor = floor;
    this.ceiling = ceiling;
    this.best = UNLIMITED;
    this.firstEntry = this.log?.deductions.length ?? 0;
  }

  /** Would a pattern count that rates this many tenths above the technique's base? */
  wants(penalty: number): boolean {
    return this.base + penalty <= this.best && this.base + penalty < this.ceiling;
  }

  eliminate(cell: number, digits: number): void {
    this.draft[this.drafted++] = (cell << 9) | digits;
    this.hits |= this.marks.notes[cell] & digits;
  }

  eliminateIn(house: number, places: number, digits: number): void {
    for (let rest = places; rest; rest &= rest - 1) this.eliminate(CELL_AT[house * 9 + lowest(rest)], digits);
  }

  /** Ends a pattern. It counts if it eliminates a mark and nothing easier has been seen. */
  conclude(penalty = 0): DeductionLog | undefined {
    const { draft, drafted, hits, pending, log } = this;
    this.drafted = 0;
    this.hits = 0;
    if (hits === 0 || !this.wants(penalty)) return undefined;
    const rating = Math.max(this.base + penalty, this.floor);
    if (rating < this.best) {
      this.best = rating;
      this.hasPending = true;
      pending.fill(0);
      log?.deductions.splice(this.firstEntry);
    }
    for (let at = 0; at < drafted; at++) pending[draft[at] >> 9] |= draft[at] & ALL;
    if (!log) return undefined;
    this.work += ENTRY;
    log.open((this.base + penalty) / 10);
    for (let at = 0; at < drafted; at++) log.eliminate(draft[at] >> 9, draft[at] & ALL);
    return log;
  }

  /**
   * Fills the cell at once. The order of the search does not matter, because a placement never makes another harder. A
   * hint ends at its placement, so with a log the cell stays empty and the round lists every possible placement.
   */
  place(cell: number, digit: number): DeductionLog | undefined {
    this.best = this.base;
    if (this.log) return this.log.open(this.base / 10, candidateOf(cell, digit));
    if (this.marks.notes[cell]) this.marks.place(cell, digit);
    return undefined;
  }

  /** Applies the pending eliminations. Gives the round's rating, or 0 if it found nothing. */
  end(): number {
    if (this.hasPending) for (let cell = 0; cell < 81; cell++) this.marks.erase(cell, this.pending[cell]);
    this.hasPending = false;
    return this.best === UNLIMITED ? 0 : this.best;
  }
}

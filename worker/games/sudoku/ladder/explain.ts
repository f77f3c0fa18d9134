import type { Grid } from "../rules/grid.ts";
import { applyTechniques } from "./apply-techniques.ts";
import { candidateOf, cellOf, digitOf } from "./choices.ts";
import { type Deduction, DeductionLog, isMarked, type Pattern } from "./deduction-log.ts";
import { prune } from "./prune.ts";
import { Round, UNLIMITED } from "./round.ts";
import { SINGLES } from "./techniques.ts";

const round = new Round();
const { marks } = round;

/** How often a hint may search. A second search is rare, and a third rarer still. */
const SEARCHES = 4;

/** A deduction as the player meets it, on the marks that the grid and the steps before it have left. */
export interface Step {
  readonly pattern: Pattern;
  readonly rating: number;
  readonly eliminations: number[];
  readonly places: number | undefined;
}

/** The deduction without the candidates that these notes have lost. */
export function stepOn(notes: Uint16Array, { pattern, rating, removes, places }: Deduction): Step {
  const { loose, digit } = pattern;
  const cells = pattern.cells.filter(
    (cell) => !loose || digit === undefined || isMarked(notes, candidateOf(cell, digit)),
  );
  const eliminations = [...new Set(removes)].filter((candidate) => isMarked(notes, candidate));
  return { pattern: { ...pattern, cells }, rating, eliminations: eliminations.sort((a, b) => a - b), places };
}

function erase(candidates: readonly number[]): void {
  for (const candidate of candidates) marks.erase(cellOf(candidate), 1 << digitOf(candidate));
}

/** The scale rates some patterns below a naked single, but on pencil marks a single is the first thing that one sees. */
function findSingles(log: DeductionLog): void {
  for (const { base, find } of SINGLES) {
    round.begin(base, 0, UNLIMITED);
    find(round);
    if (log.hasPlacement) return;
  }
}

/** The patterns of one round are found on the same marks, so one may name a candidate that the one before removes. */
const firstStale = (proof: readonly Deduction[]): number =>
  proof.findIndex(({ names }, at) =>
    proof.slice(0, at).some(({ removes }) => removes.some((candidate) => names.includes(candidate))),
  );

/**
 * The steps that the easiest placement needs, ending with it, and the work that it took to find them. There are none if
 * the ladder finds no placement within its budget. `known` holds false candidates that the player has ruled out.
 */
export function explain(grid: Grid, solution: Grid, known?: readonly number[]): { steps: Step[]; work: number } {
  const markAfter = (deductions: readonly Deduction[]): void => {
    marks.load(grid);
    erase([...(known ?? []), ...deductions.flatMap(({ removes }) => removes)]);
  };
  round.load(grid, solution);
  erase(known ?? []);
  const log = new DeductionLog(marks.notes);
  round.log = log;
  if (known) findSingles(log);

  let proof: Deduction[] = [];
  for (let search = 0; search < SEARCHES; search++) {
    applyTechniques(round, UNLIMITED);
    if (!log.hasPlacement) break;
    proof = prune(log.deductions);
    const stale = firstStale(proof);
    if (stale < 0) break;
    // Search again from the marks that the player would see there.
    log.resume(proof.slice(0, stale));
    markAfter(log.deductions);
  }

  markAfter([]);
  const steps = proof.map((deduction) => {
    const step = stepOn(marks.notes, deduction);
    erase(step.eliminations);
    return step;
  });
  return { steps, work: round.work };
}

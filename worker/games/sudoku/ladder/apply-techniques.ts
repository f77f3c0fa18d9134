// Frozen below 5.0: which patterns are applied, and in which order, decides which puzzle a seed gives.

import { type Round, UNLIMITED } from "./round.ts";
import { LADDER } from "./techniques.ts";

// Ratings are whole tenths here.
/** Techniques from here up are free to change, and run only while the budget lasts. The frozen ones run to the end. */
const BUDGETED = 50;
/** From here up, patterns no harder than one already needed are taken together, which saves many rounds. */
const CHAINS = 65;
/** Where the scale's next technique above the ladder starts. */
const BEYOND = 90;

/** In steps, which each search counts in proportion to its work. A plain pass over the marks costs `PASS`. */
const BUDGET = 300_000;
const PASS = 150;
/** After this many steps a hint stops looking for the easiest way, and takes all that the last technique refutes. */
const HINT_SHORTCUT_STEPS = 130_000;

/** For each technique, the lowest rating that it or any later one gives. */
const LEAST_FROM = LADDER.map((_, index) => Math.min(...LADDER.slice(index).map(({ base }) => base)));

/**
 * Applies the first technique that does anything, again and again, until the grid is full or the log has a placement.
 * Gives the hardest rating needed. If it gets stuck or runs out of steps, that is a lower bound.
 */
export function applyTechniques(round: Round, ceiling: number): number {
  const { marks, log } = round;
  let hardest = 0;
  let index = 0;
  while (marks.blanks > 0 && !log?.hasPlacement) {
    if (index === LADDER.length) return Math.max(hardest, BEYOND);
    const { base, find, redundantFrom } = LADDER[index];
    if (base >= ceiling || (base >= BUDGETED && round.work > BUDGET)) return Math.max(hardest, LEAST_FROM[index]);
    index++;
    if (hardest >= redundantFrom && !log) continue;
    const takesShortcut = log !== undefined && base >= BUDGETED && round.work > HINT_SHORTCUT_STEPS;
    if (takesShortcut && index < LADDER.length) continue;
    const floor = base >= CHAINS ? hardest : 0;
    round.begin(base, takesShortcut ? UNLIMITED - 1 : floor, ceiling);
    find(round);
    round.work += PASS;
    const rating = round.end();
    if (rating > hardest) hardest = rating;
    if (rating > 0) index = 0;
  }
  return hardest;
}

// The shortest way that logic/ finds to a digit, on a grid of any shape.

import { SIZE } from "../ladder/geometry.ts";
import { cageCandidates, cageCombinations, remainderOf } from "../logic/cages.ts";
import { ALL_RULES, pairs, triples } from "../logic/deduce.ts";
import { intersections } from "../logic/houses.ts";
import type { Finding, Notes } from "../logic/notes.ts";
import { leftoversOf, ruleOf45 } from "../logic/rule-of-45.ts";

/** A finding that fills its one cell. */
interface Placement extends Omit<Finding, "redo"> {
  readonly digit: number;
  /** Do the notes, as they are now, allow it? */
  readonly holds: () => boolean;
}

/** A finding, with the masks on which it was made and those that it left. */
export interface Removal {
  readonly finding: Finding;
  /** The cells that lost a candidate. */
  readonly changed: readonly number[];
  readonly before: Uint16Array;
  readonly after: Uint16Array;
}

const always = (): boolean => true;

function lastCells(notes: Notes): Placement[] {
  return notes.shape.houses.flatMap((cells, house): Placement[] => {
    const digit = notes.missing[house];
    if (SIZE[digit] !== 1) return [];
    return [{ technique: "last_cell", cells: notes.marked(cells), digit, house, reads: [], holds: always }];
  });
}

function lastInCages(notes: Notes): Placement[] {
  return notes.cages.flatMap((cage): Placement[] => {
    const [cells, digit] = [notes.marked(cage.cells), 1 << (remainderOf(notes, cage) - 1)];
    return cells.length === 1 ? [{ technique: "last_in_cage", cells, digit, cage, reads: [], holds: always }] : [];
  });
}

/** Those in regions come first, since they are the easiest to see. */
function hiddenSingles(notes: Notes): Placement[] {
  const { houses, size } = notes.shape;
  const found: Placement[] = [];
  for (let at = 0; at < houses.length; at++) {
    // The houses are rows, columns, regions and diagonals. This rotates the first three kinds.
    const house = at < 3 * size ? (at + 2 * size) % (3 * size) : at;
    const reads = houses[house];
    let once = 0;
    let twice = 0;
    for (const cell of reads) {
      twice |= once & notes.masks[cell];
      once |= notes.masks[cell];
    }
    for (let digits = once & ~twice; digits; digits &= digits - 1) {
      const digit = digits & -digits;
      const holds = (): boolean => notes.marked(reads, digit).length === 1;
      found.push({ technique: "hidden_single", cells: notes.marked(reads, digit), digit, house, reads, holds });
    }
  }
  return found;
}

function nakedSingles({ shape, masks }: Notes): Placement[] {
  return shape.cells
    .filter((cell) => SIZE[masks[cell]] === 1)
    .map((cell) => {
      const holds = (): boolean => SIZE[masks[cell]] === 1;
      return { technique: "naked_single", cells: [cell], digit: masks[cell], reads: [cell], holds };
    });
}

/** Where the rule of 45 leaves one empty cell. The fewer cages to add up, the earlier. */
function lastLeftovers(notes: Notes): Placement[] {
  return leftoversOf(notes)
    .filter(({ cells }) => notes.marked(cells).length === 1)
    .sort((a, b) => a.cages.length - b.cages.length)
    .map((leftover) => {
      const [cells, sum] = [notes.marked(leftover.cells), remainderOf(notes, leftover)];
      const technique = leftover.isInside ? "innie" : "outie";
      return { technique, cells, digit: 1 << (sum - 1), leftover, sum, reads: [], holds: always };
    });
}

const singles = (notes: Notes): Placement[] => [...hiddenSingles(notes), ...nakedSingles(notes)];

/** Each rung either lists placements or removes candidates. */
type Ladder = readonly ((notes: Notes) => unknown)[];

const EASIEST_FIRST: Ladder = [
  lastCells,
  lastInCages,
  singles,
  cageCombinations,
  lastLeftovers,
  cageCandidates,
  intersections,
  pairs,
  ruleOf45,
  triples,
];

/** Taking the easiest rule first can give a long proof. Past this many steps, a hint also tries every rule at once. */
const LONG = 5;
const ALL_AT_ONCE: Ladder = [
  singles,
  lastLeftovers,
  (notes) => {
    for (const rule of [cageCombinations, ...ALL_RULES]) rule(notes);
  },
];

/** How many of the placements that show up together are compared. */
const COMPARED = 4;

/** Applies the rules until a digit can be placed, if they get so far. */
function findPlacements(notes: Notes, ladder: Ladder): Placement[] {
  for (let rung = 0; rung < ladder.length; ) {
    const { changes } = notes;
    const placements = ladder[rung](notes);
    if (Array.isArray(placements) && placements.length > 0) return placements;
    // The rungs before `singles` look only at filled cells, so a removal gives them nothing new.
    rung = notes.changes === changes ? rung + 1 : ladder.indexOf(singles);
  }
  return [];
}

/** Calls `run`, and lists the candidates that it removes from the notes. */
function record(notes: Notes, run: () => void): Removal[] {
  const removals: Removal[] = [];
  let before = notes.masks.slice();
  notes.listener = (finding) => {
    const after = notes.masks.slice();
    const changed: number[] = [];
    for (let cell = 0; cell < after.length; cell++) if (before[cell] !== after[cell]) changed.push(cell);
    removals.push({ finding, changed, before, after });
    before = after;
  };
  run();
  notes.listener = undefined;
  return removals;
}

/**
 * The removals that a placement needs. From the last step to the first, it puts each removed candidate back to see
 * whether the step still holds. If not, that candidate is needed, and so is the step that removed it.
 */
function neededFor(notes: Notes, removals: readonly Removal[], placement: Placement): Removal[] {
  const { masks } = notes;
  const needed = new Uint16Array(masks.length);
  const trial = new Uint16Array(masks.length);

  function support(count: number, reads: readonly number[], holds: () => boolean): void {
    if (count > 0) trial.set(removals[count - 1].after);
    for (let at = count - 1; at >= 0; at--) {
      const { changed, before, after } = removals[at];
      for (const cell of changed) {
        const digits = before[cell] & ~after[cell] & ~needed[cell];
        if (digits === 0 || !reads.includes(cell)) continue;
        masks.set(trial);
        masks[cell] |= digits;
        if (holds()) trial[cell] |= digits;
        else needed[cell] |= digits;
      }
    }
  }

  support(removals.length, placement.reads, placement.holds);
  const kept: Removal[] = [];
  for (let at = removals.length - 1; at >= 0; at--) {
    const { finding, changed, before, after } = removals[at];
    const wantedIn = (cell: number): number => before[cell] & ~after[cell] & needed[cell];
    const cells = changed.filter(wantedIn);
    if (cells.length === 0) continue;
    kept.unshift(removals[at]);
    support(at, finding.reads, () => {
      finding.redo();
      return cells.every((cell) => (masks[cell] & wantedIn(cell)) === 0);
    });
  }
  return kept;
}

interface Proof {
  readonly removals: Removal[];
  readonly placement: Placement;
}

function proofsBy(ladder: Ladder, notes: Notes): Proof[] {
  let placements: Placement[] = [];
  const all = record(notes, () => {
    placements = findPlacements(notes, ladder);
  });
  return placements.slice(0, COMPARED).map((placement) => ({ placement, removals: neededFor(notes, all, placement) }));
}

/** The next digit, and the removals that lead to it as the player will see them. Nothing if the rules find none. */
export function prove(notes: Notes): Proof | undefined {
  const first = notes.masks.slice();
  const proofs = proofsBy(EASIEST_FIRST, notes);
  if (proofs.length === 0) return undefined;
  if (proofs.every(({ removals }) => removals.length > LONG)) {
    notes.rewind(first);
    proofs.push(...proofsBy(ALL_AT_ONCE, notes));
  }
  const [{ placement, removals }] = proofs.sort((a, b) => a.removals.length - b.removals.length);
  // Dropping steps leaves more candidates, so the remaining steps are redone to describe those correctly.
  notes.rewind(first);
  const redone = record(notes, () => {
    for (const { finding } of removals) finding.redo();
  });
  return { placement, removals: redone };
}

// Frozen: what these rules deduce decides which puzzle a seed gives. Their order and their findings are free.

import { ALL, lowest, SIZE } from "../ladder/geometry.ts";
import type { Cage } from "../rules/shape.ts";
import type { Notes, Sum } from "./notes.ts";

/** Every set of digits, at `count * 46 + sum`. */
const SETS = Array.from({ length: 10 * 46 }, (): number[] => []);
for (let set = 1; set <= ALL; set++) {
  let sum = 0;
  for (let rest = set; rest; rest &= rest - 1) sum += lowest(rest) + 1;
  SETS[SIZE[set] * 46 + sum].push(set);
}

/** What the empty cells must still add up to. */
export function remainderOf({ grid }: Notes, { sum, cells }: Cage): number {
  let rest = sum;
  for (const cell of cells) rest -= grid[cell];
  return rest;
}

/** A cage loses the digits that are in no set with its sum and the digits already placed. */
export function cageCombinations(notes: Notes): void {
  for (const cage of notes.cages) combine(notes, cage);
}

function combine(notes: Notes, cage: Cage): void {
  const { changes } = notes;
  const placed = notes.placedIn(cage.cells);
  const unusable = placed | ~notes.allDigits;
  const sets = SETS[(cage.cells.length - SIZE[placed]) * 46 + remainderOf(notes, cage)];
  let digits = 0;
  for (const set of sets) if ((set & unusable) === 0) digits |= set;
  for (const cell of cage.cells) notes.remove(cell, ~digits);
  if (notes.changes === changes) return;
  notes.listener?.({
    technique: "cage_combinations",
    reads: [],
    redo: () => combine(notes, cage),
    cells: notes.marked(cage.cells),
    cage,
    sum: remainderOf(notes, cage),
    combinations: sets.filter((set) => (set & unusable) === 0),
  });
}

/** The empty cells that `fitSum` works on, and for each the candidates that some arrangement has used so far. */
const open = new Uint8Array(9);
const used = new Uint16Array(9);

/** `arrange`'s memo, by set of digits: `round` if the last open cells can take the set, and −`round` if they cannot. */
const verdicts = new Float64Array(ALL + 1);
let round = 0;

/** Can the open cells from `at` on take these digits, one each? Adds the digits of every arrangement to `used`. */
function arrange(masks: Uint16Array, at: number, digits: number): boolean {
  if (digits === 0) return true;
  if (Math.abs(verdicts[digits]) === round) return verdicts[digits] > 0;
  let possible = 0;
  for (let rest = masks[open[at]] & digits; rest; rest &= rest - 1) {
    if (arrange(masks, at + 1, digits ^ (rest & -rest))) possible |= rest & -rest;
  }
  used[at] |= possible;
  verdicts[digits] = possible === 0 ? -round : round;
  return possible !== 0;
}

/**
 * Keeps only the candidates with which the empty cells can have different digits and their sum. Gives the sets of
 * digits that fit, if the notes have a listener.
 */
export function fitSum(notes: Notes, cage: Cage): number[] {
  let count = 0;
  let offered = 0;
  let shared = ALL;
  let rest = cage.sum;
  for (const cell of cage.cells) {
    rest -= notes.grid[cell];
    if (notes.grid[cell] !== 0) continue;
    offered |= notes.masks[cell];
    shared &= notes.masks[cell];
    used[count] = 0;
    open[count++] = cell;
  }
  round++;
  const fitting: number[] = [];
  let anywhere = 0;
  for (const set of SETS[count * 46 + rest]) {
    // Digits that every cell offers go in any order.
    if ((set & ~shared) === 0) anywhere |= set;
    else if ((set & ~offered) !== 0 || !arrange(notes.masks, 0, set)) continue;
    if (notes.listener) fitting.push(set);
  }
  for (let at = 0; at < count; at++) notes.remove(open[at], ~(used[at] | anywhere));
  return fitting;
}

/** Have its cells lost a candidate since this was last asked? */
export function hasChanged({ masks }: Notes, sum: Sum): boolean {
  const { checksum } = sum;
  sum.checksum = 0;
  for (const cell of sum.cells) sum.checksum += masks[cell];
  return sum.checksum !== checksum && sum.checksum !== 0;
}

/** A cage loses the candidates that are in no arrangement of its cells' candidates with its sum. */
export function cageCandidates(notes: Notes): void {
  for (const cage of notes.cages) if (hasChanged(notes, cage)) fitCage(notes, cage);
}

function fitCage(notes: Notes, cage: Cage): void {
  const { changes } = notes;
  const combinations = fitSum(notes, cage);
  if (notes.changes === changes) return;
  notes.listener?.({
    technique: "cage_candidates",
    reads: cage.cells,
    redo: () => fitCage(notes, cage),
    cells: notes.marked(cage.cells),
    cage,
    sum: remainderOf(notes, cage),
    combinations,
  });
}

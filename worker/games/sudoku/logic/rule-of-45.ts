// Frozen: what this rule deduces decides which puzzle a seed gives. Its order and its findings are free.

import type { Cage } from "../rules/shape.ts";
import { fitSum, hasChanged, remainderOf } from "./cages.ts";
import type { Leftover, Notes } from "./notes.ts";

/** Limits that keep the sums easy: on lines taken together, on innies or outies, and on the empty ones among those. */
const MOST_LINES = 3;
const MOST_CELLS = 5;
const MOST_EMPTY = 3;

/** Each row, column and box, and then two or three rows or columns side by side. */
function areasOf(size: number): number[][] {
  const areas: number[][] = [];
  for (let count = 1; count <= MOST_LINES; count++) {
    for (let first = 0; first < (count === 1 ? 3 : 2) * size; first++) {
      if ((first % size) + count <= size) areas.push([first, first + 1, first + 2].slice(0, count));
    }
  }
  return areas;
}

const AREAS: Record<number, number[][]> = {};

const setOf = (houses: readonly number[]): number => ((1 << houses.length) - 1) << houses[0];

/**
 * A house adds up to 45, or to 21 at size 6. Subtracting the cages inside an area gives the sum of its other
 * cells, the innies. The cages that cover it add up to more, by the sum of the cells that stick out, the outies.
 */
function leftoverOf(notes: Notes, houses: readonly number[], covering: readonly Cage[], isInside: boolean): Leftover {
  const { houseSets, shape } = notes;
  const [area, cages, cells] = [setOf(houses), [] as Cage[], [] as number[]];
  let sum = (-houses.length * shape.size * (shape.size + 1)) / 2;
  for (const cage of covering) {
    const sticksOut = cage.cells.some((cell) => (houseSets[cell] & area) === 0);
    if (sticksOut) for (const cell of cage.cells) if (((houseSets[cell] & area) !== 0) === isInside) cells.push(cell);
    if (sticksOut && isInside) continue;
    cages.push(cage);
    sum += cage.sum;
  }
  return { sum: Math.abs(sum), cells, checksum: -1, houses, cages, isInside };
}

/** The innies and outies of every area that has few. Most have too many, so they are counted first. */
export function leftoversOf(notes: Notes): readonly Leftover[] {
  if (notes.leftovers) return notes.leftovers;
  const { houseSets, cages, shape } = notes;
  const touched = cages.map(({ cells }) => cells.reduce((set, cell) => set | houseSets[cell], 0));
  const leftovers: Leftover[] = [];
  AREAS[shape.size] ??= areasOf(shape.size);
  for (const houses of AREAS[shape.size]) {
    const area = setOf(houses);
    let innies = 0;
    let outies = 0;
    for (let at = 0; at < cages.length && (innies <= MOST_CELLS || outies <= MOST_CELLS); at++) {
      if ((touched[at] & area) === 0) continue;
      const { cells } = cages[at];
      let outside = 0;
      for (const cell of cells) if ((houseSets[cell] & area) === 0) outside++;
      outies += outside;
      if (outside > 0) innies += cells.length - outside;
    }
    if (outies === 0 || Math.min(innies, outies) > MOST_CELLS) continue;
    const covering = cages.filter((_, at) => touched[at] & area);
    if (innies <= MOST_CELLS) leftovers.push(leftoverOf(notes, houses, covering, true));
    if (outies <= MOST_CELLS) leftovers.push(leftoverOf(notes, houses, covering, false));
  }
  notes.leftovers = leftovers;
  return leftovers;
}

/** Treats innies or outies as a cage, if there are few and they share a house, so that their digits differ. */
export function ruleOf45(notes: Notes): void {
  for (const leftover of leftoversOf(notes)) {
    let count = 0;
    let houses = -1;
    for (const cell of leftover.cells) {
      if (notes.grid[cell] !== 0) continue;
      count++;
      houses &= notes.houseSets[cell];
    }
    if (count <= MOST_EMPTY && houses !== 0 && hasChanged(notes, leftover)) fitLeftover(notes, leftover);
  }
}

function fitLeftover(notes: Notes, leftover: Leftover): void {
  const { changes } = notes;
  const combinations = fitSum(notes, leftover);
  if (notes.changes === changes) return;
  notes.listener?.({
    technique: leftover.isInside ? "innies" : "outies",
    reads: leftover.cells,
    redo: () => fitLeftover(notes, leftover),
    cells: notes.marked(leftover.cells).sort((a, b) => a - b),
    leftover,
    sum: remainderOf(notes, leftover),
    combinations,
  });
}

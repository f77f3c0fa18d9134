// Frozen: what this rule deduces decides which puzzle a seed gives. Its order and its findings are free.

import { fitSum, hasChanged, remainderOf } from "./cages.ts";
import type { Leftover, Notes } from "./notes.ts";

/** More than this is no longer mental arithmetic: lines taken together, cells left over, and empty ones among those. */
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

/**
 * A house adds up to 45, or to 21 at size 6. Less the cages that lie inside an area, that leaves the sum of its other
 * cells, the innies. The cages that touch it add up to more, by the sum of the cells that stick out, the outies.
 */
export function leftoversOf(notes: Notes): readonly Leftover[] {
  if (notes.leftovers) return notes.leftovers;
  const { houseSets, cages, shape } = notes;
  const inAny = cages.map(({ cells }) => cells.reduce((set, cell) => set | houseSets[cell], 0));
  const leftovers: Leftover[] = [];
  for (const houses of cages.length > 0 ? areasOf(shape.size) : []) {
    const area = ((1 << houses.length) - 1) << houses[0];
    const total = (houses.length * shape.size * (shape.size + 1)) / 2;
    const innies = { houses, isInside: true, cages: cages.slice(0, 0), cells: [] as number[], sum: total, tried: -1 };
    const outies = { houses, isInside: false, cages: cages.slice(0, 0), cells: [] as number[], sum: -total, tried: -1 };
    for (let at = 0; at < cages.length; at++) {
      if ((inAny[at] & area) === 0) continue;
      const cage = cages[at];
      const { length } = outies.cells;
      for (const cell of cage.cells) if ((houseSets[cell] & area) === 0) outies.cells.push(cell);
      outies.cages.push(cage);
      outies.sum += cage.sum;
      if (outies.cells.length > length) {
        for (const cell of cage.cells) if (houseSets[cell] & area) innies.cells.push(cell);
      } else {
        innies.cages.push(cage);
        innies.sum -= cage.sum;
      }
    }
    for (const one of [innies, outies]) if (one.cells.length > 0 && one.cells.length <= MOST_CELLS) leftovers.push(one);
  }
  notes.leftovers = leftovers;
  return leftovers;
}

/** Innies or outies that are few, and in one house so that they differ, are fitted like a cage. */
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

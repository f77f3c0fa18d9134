// Frozen with `preferences`: the first solution is then a generator's full grid.

import { SIZE } from "../ladder/geometry.ts";
import { placeSingles } from "./houses.ts";
import type { Notes } from "./notes.ts";

interface Search {
  /** Stop at this many solutions. */
  readonly most: number;
  readonly steps?: number;
  /** For each cell, the order in which it tries the digits. */
  readonly preferences?: readonly (readonly number[])[];
}

/** Places singles until there are none. False at a contradiction. */
function settle(notes: Notes): boolean {
  for (let changes = -1; changes !== notes.changes; ) {
    changes = notes.changes;
    if (!placeSingles(notes)) return false;
  }
  return true;
}

/** The first of the empty cells with the fewest candidates. */
function tightestCell({ masks }: Notes): number {
  let best = -1;
  for (let cell = 0, fewest = 10; cell < masks.length && fewest > 2; cell++) {
    if (masks[cell] === 0 || SIZE[masks[cell]] >= fewest) continue;
    best = cell;
    fewest = SIZE[masks[cell]];
  }
  return best;
}

/** The solutions of the loaded grid, which has no cages, or null if the steps run out. A step is one guess. */
export function search(notes: Notes, { most, steps = Infinity, preferences }: Search): Uint8Array[] | null {
  const found: Uint8Array[] = [];
  let stepsLeft = steps;
  function descend(): void {
    if (!settle(notes)) return;
    if (notes.blanks === 0) return void found.push(notes.grid.slice());
    const cell = tightestCell(notes);
    const [grid, mask] = [notes.grid.slice(), notes.masks[cell]];
    for (const digit of preferences?.[cell] ?? notes.shape.digits) {
      if ((mask & (1 << (digit - 1))) === 0) continue;
      if (found.length === most || --stepsLeft < 0) return;
      notes.load(grid);
      notes.place(cell, 1 << (digit - 1));
      descend();
    }
  }
  descend();
  return stepsLeft < 0 ? null : found;
}

// Frozen: with `preferences`, the first solution that this search finds is the generator's full grid.

import { SIZE } from "../ladder/geometry.ts";
import { placeSingles } from "./houses.ts";
import type { Notes } from "./notes.ts";

interface Search {
  /** Stop at this many solutions. */
  readonly most: number;
  /** For each cell, the order in which it tries the digits. */
  readonly preferences?: readonly (readonly number[])[];
}

/** Places singles until there are none. False at a contradiction. */
export function settle(notes: Notes): boolean {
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

/** The solutions of the loaded grid, which has no cages. */
export function search(notes: Notes, { most, preferences }: Search): Uint8Array[] {
  const found: Uint8Array[] = [];
  function descend(): void {
    if (!settle(notes)) return;
    if (notes.blanks === 0) return void found.push(notes.grid.slice());
    const cell = tightestCell(notes);
    const [grid, mask] = [notes.grid.slice(), notes.masks[cell]];
    for (const digit of preferences?.[cell] ?? notes.shape.digits) {
      if ((mask & (1 << (digit - 1))) === 0) continue;
      if (found.length === most) return;
      notes.load(grid);
      notes.place(cell, 1 << (digit - 1));
      descend();
    }
  }
  descend();
  return found;
}

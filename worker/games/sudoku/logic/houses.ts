// Frozen: what these rules deduce decides which puzzle a seed gives. Their order and their findings are free.

import { lowest, SIZE } from "../ladder/geometry.ts";
import { LockedSets } from "../ladder/locked-sets.ts";
import type { Notes } from "./notes.ts";

/** Places naked and hidden singles, in one pass. False if a cell has no digit left, or a digit no place in a house. */
export function placeSingles(notes: Notes): boolean {
  const { grid, masks, missing, changes } = notes;
  for (let cell = 0; cell < masks.length; cell++) {
    const mask = masks[cell];
    if ((mask & (mask - 1)) !== 0) continue;
    if (mask !== 0) notes.place(cell, mask);
    else if (grid[cell] === 0) return false;
  }
  if (notes.changes !== changes) return true;
  for (let house = 0; house < missing.length; house++) {
    if (missing[house] === 0) continue;
    const cells = notes.shape.houses[house];
    let once = 0;
    let twice = 0;
    for (let at = 0; at < cells.length; at++) {
      twice |= once & masks[cells[at]];
      once |= masks[cells[at]];
    }
    if (once !== missing[house]) return false;
    if (once === twice) continue;
    for (let at = 0; at < cells.length; at++) {
      const digits = masks[cells[at]] & ~twice;
      if (digits !== 0) notes.place(cells[at], digits & -digits);
    }
  }
  return true;
}

/** At `house * 9 + digit`, the set of houses that hold all the digit's places in that house. */
const commonHouses = new Int32Array(29 * 9);

/** A digit whose places in one house all lie in another leaves the rest of that other. */
export function intersections(notes: Notes): void {
  const { masks, missing, houseSets, shape } = notes;
  commonHouses.fill(-1);
  for (let house = 0; house < missing.length; house++) {
    if (missing[house] === 0) continue;
    for (const cell of shape.houses[house]) {
      for (let digits = masks[cell]; digits; digits &= digits - 1)
        commonHouses[house * 9 + lowest(digits)] &= houseSets[cell];
    }
  }
  for (let house = 0; house < missing.length; house++) {
    for (let digits = missing[house]; digits; digits &= digits - 1) {
      const digit = lowest(digits);
      for (let covers = commonHouses[house * 9 + digit] ^ (1 << house); covers; covers &= covers - 1) {
        // If each holds all the places of the other, there is nothing to remove.
        const cover = lowest(covers);
        if ((commonHouses[cover * 9 + digit] & (1 << house)) === 0) intersect(notes, house, cover, 1 << digit);
      }
    }
  }
}

function intersect(notes: Notes, house: number, cover: number, digit: number): void {
  const { changes, shape } = notes;
  const reads = shape.houses[house];
  let places = 0;
  for (const cell of reads) {
    if ((notes.masks[cell] & digit) === 0) continue;
    if (!notes.isIn(cell, cover)) return;
    places++;
  }
  // A digit with one place is a hidden single, which `placeSingles` finds.
  if (places < 2) return;
  for (const cell of shape.houses[cover]) if (!notes.isIn(cell, house)) notes.remove(cell, digit);
  if (notes.changes === changes) return;
  notes.listener?.({
    technique: Math.floor(house / shape.size) === 2 ? "pointing" : "claiming",
    reads,
    redo: () => intersect(notes, house, cover, digit),
    cells: notes.marked(reads, digit),
    digit,
    house,
    cover,
  });
}

const sets = new LockedSets();

/** Naked and hidden pairs, or triples, in every house. */
export function subsets(notes: Notes, count: 2 | 3): void {
  const { masks, missing, shape } = notes;
  for (let house = 0; house < missing.length; house++) {
    // The empty cells outside a naked set make a hidden set, and the other way round. Only the smaller is looked for.
    if (SIZE[missing[house]] < 2 * count) continue;
    const cells = shape.houses[house];
    for (let at = 0; at < 9; at++) sets.masks[at] = at < cells.length ? masks[cells[at]] : 0;
    for (let set = sets.find(count) - 1; set >= 0; set--) lock(notes, house, sets.picks[set], sets.unions[set], true);
    if (SIZE[missing[house]] === 2 * count) continue;
    sets.masks.fill(0);
    for (let at = 0; at < cells.length; at++) {
      for (let digits = masks[cells[at]]; digits; digits &= digits - 1) sets.masks[lowest(digits)] |= 1 << at;
    }
    for (let set = sets.find(count) - 1; set >= 0; set--) lock(notes, house, sets.unions[set], sets.picks[set], false);
  }
}

/** Applies a naked set (these places hold only these digits) or a hidden one (these digits have only these places). */
function lock(notes: Notes, house: number, places: number, digits: number, isNaked: boolean): void {
  const { changes, masks } = notes;
  const reads = notes.shape.houses[house];
  for (let at = 0; at < reads.length; at++) {
    const isInside = (places & (1 << at)) !== 0;
    if (isInside === isNaked && masks[reads[at]] & (isInside ? ~digits : digits)) return;
  }
  for (let at = 0; at < reads.length; at++) notes.remove(reads[at], places & (1 << at) ? ~digits : digits);
  if (notes.changes === changes) return;
  notes.listener?.({
    technique: `${isNaked ? "naked" : "hidden"}_${SIZE[digits] === 2 ? "pair" : "triple"}`,
    reads,
    redo: () => lock(notes, house, places, digits, isNaked),
    cells: reads.filter((_, at) => places & (1 << at)),
    digits,
    house,
  });
}

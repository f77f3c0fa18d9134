// Frozen: what these techniques find decides which puzzle a seed gives. The patterns for hints are free.

import { choiceOf } from "./choices.ts";
import { ALL, BOXES, CELL_AT, CROSSING, cellsAt, housesAround, lowest, OVERLAP, SIZE } from "./geometry.ts";
import type { Round } from "./round.ts";
import { onlyPlace } from "./singles.ts";

/**
 * A digit whose places in one house all lie in a second leaves the rest of the second. From a box that is pointing,
 * and from a line claiming. The direct form counts only where it leaves a hidden single in a house like the first.
 */
export function intersections(round: Round, first: number, end: number, direct: boolean): void {
  const options = round.marks.options();
  for (let house = first; house < end; house++) {
    for (let digits = round.marks.missing[house]; digits; digits &= digits - 1) {
      const digit = lowest(digits);
      const places = options[choiceOf(house, digit)];
      const others = housesAround(house, places) ^ (1 << house);
      if (others === 0 || SIZE[places] < 2) continue;
      const cover = lowest(others);
      if ((options[choiceOf(cover, digit)] & ~OVERLAP[cover * 27 + house]) === 0) continue;
      if (direct) placeBeside(round, options, house, cover, digit);
      else clearCover(round, house, cover, digit);
    }
  }
}

function placeBeside(round: Round, options: Uint16Array, house: number, cover: number, digit: number): void {
  for (const neighbour of CROSSING[cover]) {
    if (neighbour === house || OVERLAP[neighbour * 27 + house] !== 0) continue;
    const left = options[choiceOf(neighbour, digit)] & ~OVERLAP[neighbour * 27 + cover];
    if (SIZE[left] !== 1) continue;
    const cell = CELL_AT[neighbour * 9 + lowest(left)];
    // On this scale a direct step places its digit and erases nothing. Only a hint spells out the elimination.
    if (round.log) clearCover(round, house, cover, digit);
    round.place(cell, digit)?.because(onlyPlace(neighbour, cell, digit));
  }
}

function clearCover(round: Round, house: number, cover: number, digit: number): void {
  round.eliminateIn(cover, ALL & ~OVERLAP[cover * 27 + house], 1 << digit);
  round.conclude()?.because({
    technique: house < BOXES ? "claiming" : "pointing",
    basis: [choiceOf(house, digit)],
    loose: true,
    cells: cellsAt(house, OVERLAP[house * 27 + cover]),
    digit,
    house,
    covers: [cover],
  });
}

import { choiceOf } from "./choices.ts";
import { BOXES, CELL_AT, CROSSING, cellsAt, END, OVERLAP } from "./geometry.ts";
import { ALL, lowest, SIZE } from "./masks.ts";
import type { Round } from "./round.ts";
import { onlyPlace } from "./singles.ts";

/** At `house << 9 | places`, the crossing house that holds all of two or three places, or else -1. */
const COVER = new Int8Array(END << 9).fill(-1);
CROSSING.forEach((covers, house) => {
  for (const cover of covers) {
    const shared = OVERLAP[house * 27 + cover];
    for (let places = shared; places; places = (places - 1) & shared) {
      if (SIZE[places] > 1) COVER[(house << 9) | places] = cover;
    }
  }
});

/**
 * A digit whose places in one house all lie in a second leaves the rest of the second. From a box that is pointing,
 * and from a line claiming. The direct form counts only where it leaves a hidden single in a house like the first.
 */
export function intersections(round: Round, first: number, end: number, direct: boolean): void {
  const options = round.marks.options();
  for (let house = first; house < end; house++) {
    for (let digit = 0; digit < 9; digit++) {
      const places = options[choiceOf(house, digit)];
      const cover = COVER[(house << 9) | places];
      if (cover < 0 || (options[choiceOf(cover, digit)] & ~OVERLAP[cover * 27 + house]) === 0) continue;
      if (direct) placeBeside(round, options, house, cover, digit);
      else clearCover(round, house, places, cover, digit);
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
    if (round.notebook) clearCover(round, house, options[choiceOf(house, digit)], cover, digit);
    round.place(cell, digit)?.because(onlyPlace(neighbour, cell, digit));
  }
}

function clearCover(round: Round, house: number, places: number, cover: number, digit: number): void {
  round.strikeIn(cover, ALL & ~OVERLAP[cover * 27 + house], 1 << digit);
  round.conclude()?.because({
    technique: house < BOXES ? "claiming" : "pointing",
    basis: [choiceOf(house, digit)],
    cells: cellsAt(house, places),
    digit,
    house,
    covers: [cover],
  });
}

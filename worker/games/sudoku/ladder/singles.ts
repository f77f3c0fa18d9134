// Frozen: what these techniques find decides which puzzle a seed gives. The patterns for hints are free.

import { choiceOf } from "./choices.ts";
import type { Pattern } from "./deduction-log.ts";
import { CELL_AT, END, lowest, SIZE } from "./geometry.ts";
import type { Round } from "./round.ts";

export function lastCells(round: Round): void {
  const { missing } = round.marks;
  for (let house = 0; house < END; house++) {
    if (SIZE[missing[house]] === 1) placeHidden(round, "last_cell", house, missing[house]);
  }
}

/** A digit with one place left in a house, among the houses from `first` up to `end`. */
export function hiddenSingles(round: Round, first: number, end: number): void {
  const { notes, missing } = round.marks;
  for (let house = first; house < end; house++) {
    if (missing[house] === 0) continue;
    let once = 0;
    let twice = 0;
    for (let at = house * 9; at < house * 9 + 9; at++) {
      const digits = notes[CELL_AT[at]];
      twice |= once & digits;
      once |= digits;
    }
    if (once !== twice) placeHidden(round, "hidden_single", house, once ^ twice);
  }
}

function placeHidden(round: Round, technique: "last_cell" | "hidden_single", house: number, digits: number): void {
  const { notes } = round.marks;
  for (let at = house * 9; at < house * 9 + 9; at++) {
    const cell = CELL_AT[at];
    if ((notes[cell] & digits) === 0) continue;
    const digit = lowest(notes[cell] & digits);
    round.place(cell, digit)?.because({ ...onlyPlace(house, cell, digit), technique });
  }
}

export function onlyPlace(house: number, cell: number, digit: number): Pattern {
  return { technique: "hidden_single", basis: [choiceOf(house, digit)], cells: [cell], cell, digit, house };
}

/** A cell with one digit left. */
export function nakedSingles(round: Round): void {
  const { notes } = round.marks;
  for (let cell = 0; cell < 81; cell++) {
    if (SIZE[notes[cell]] !== 1) continue;
    const digit = lowest(notes[cell]);
    round.place(cell, digit)?.because({ technique: "naked_single", basis: [cell], cells: [cell], cell, digit });
  }
}

// Frozen, since it decides which puzzle a seed gives: sets and fish of two and three. Free: those of four.

import { choiceOf } from "./choices.ts";
import { ALL, CELL_AT, COLUMNS, cellsAt, END, lowest, membersOf, placesWithin, ROWS, SIZE } from "./geometry.ts";
import { LockedSets } from "./locked-sets.ts";
import type { Round } from "./round.ts";
import { onlyPlace } from "./singles.ts";

type Size = 2 | 3 | 4;

const NAKED = { 2: "naked_pair", 3: "naked_triple", 4: "naked_quad" } as const;
const HIDDEN = { 2: "hidden_pair", 3: "hidden_triple", 4: "hidden_quad" } as const;
const FISH = { 2: "x_wing", 3: "swordfish", 4: "jellyfish" } as const;

const sets = new LockedSets();

/** Cells of a house that can hold only as many digits as they are: the rest of the house loses those digits. */
export function nakedSets(round: Round, size: Size): void {
  const { notes, missing } = round.marks;
  for (let house = 0; house < END; house++) {
    // The empty cells outside a naked set make a hidden set, and the other way round. The smaller is tried first.
    if (SIZE[missing[house]] < 2 * size) continue;
    for (let place = 0; place < 9; place++) sets.masks[place] = notes[CELL_AT[house * 9 + place]];
    for (let set = 0, found = sets.find(size); set < found; set++) {
      const places = sets.picks[set];
      round.eliminateIn(house, ALL ^ places, sets.unions[set]);
      round.conclude()?.because({
        technique: NAKED[size],
        basis: cellsAt(house, places),
        loose: true,
        cells: cellsAt(house, places),
        digits: membersOf(sets.unions[set]),
        house,
      });
    }
  }
}

/**
 * Digits that have only as many places in a house as they are: those cells lose their other digits. The direct form
 * counts only where that leaves a hidden single in the same house.
 */
export function hiddenSets(round: Round, size: Size, direct: boolean): void {
  const options = round.marks.options();
  for (let house = 0; house < END; house++) {
    if (SIZE[round.marks.missing[house]] <= (direct ? size : 2 * size)) continue;
    for (let digit = 0; digit < 9; digit++) sets.masks[digit] = options[choiceOf(house, digit)];
    for (let set = 0, found = sets.find(size); set < found; set++) {
      if (direct) placeOutside(round, size, house, sets.picks[set], sets.unions[set]);
      else reserve(round, size, house, sets.picks[set], sets.unions[set]);
    }
  }
}

function placeOutside(round: Round, size: Size, house: number, digits: number, places: number): void {
  for (let digit = 0; digit < 9; digit++) {
    const left = sets.masks[digit] & ~places;
    if (SIZE[left] !== 1) continue;
    const cell = CELL_AT[house * 9 + lowest(left)];
    if (round.log) reserve(round, size, house, digits, places);
    round.place(cell, digit)?.because(onlyPlace(house, cell, digit));
  }
}

function reserve(round: Round, size: Size, house: number, digits: number, places: number): void {
  round.eliminateIn(house, places, ALL ^ digits);
  round.conclude()?.because({
    technique: HIDDEN[size],
    basis: choicesOf([house], membersOf(digits)),
    loose: true,
    cells: cellsAt(house, places),
    digits: membersOf(digits),
    house,
  });
}

/** Rows in which a digit keeps to as many columns as they are: the rest of those columns lose it. Or the other way. */
export function fish(round: Round, size: Size): void {
  const options = round.marks.options();
  for (let digit = 0; digit < 9; digit++) {
    // Likewise the lines outside a fish make a fish in the other direction.
    if (round.marks.copiesMissing(digit) < 2 * size) continue;
    for (let bases = ROWS; bases <= COLUMNS; bases += COLUMNS) {
      for (let line = 0; line < 9; line++) sets.masks[line] = options[choiceOf(bases + line, digit)];
      for (let set = 0, found = sets.find(size); set < found; set++) {
        clearCovers(round, size, digit, sets.picks[set] << bases, sets.unions[set] << (COLUMNS - bases));
      }
    }
  }
}

/** `bases` and `covers` are sets of houses. */
function clearCovers(round: Round, size: Size, digit: number, bases: number, covers: number): void {
  for (let rest = covers; rest; rest &= rest - 1) {
    round.eliminateIn(lowest(rest), ALL ^ placesWithin(lowest(rest), bases), 1 << digit);
  }
  round.conclude()?.because({
    technique: FISH[size],
    basis: choicesOf(membersOf(bases), [digit]),
    loose: true,
    cells: crossings(bases, covers),
    digit,
    houses: membersOf(bases),
    covers: membersOf(covers),
  });
}

function choicesOf(houses: number[], digits: number[]): number[] {
  return houses.flatMap((house) => digits.map((digit) => choiceOf(house, digit)));
}

function crossings(bases: number, covers: number): number[] {
  return membersOf(bases).flatMap((house) => cellsAt(house, placesWithin(house, covers)));
}

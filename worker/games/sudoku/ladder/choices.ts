import { CELL_AT } from "./geometry.ts";

/*
 * A candidate is a digit in a cell, numbered `cell * 9 + digit`. A choice is an exact-cover constraint: nine
 * candidates, its options, of which exactly one is true. They are the digits of a cell (choices 0 to 80, numbered as
 * the cell), or the places of a digit in a house (81 to 323). Two candidates of one choice are rivals. Those are all
 * the rules of Sudoku, so every deduction rests on what is left of a few choices.
 */
export const CHOICES = 324;
export const CANDIDATES = 729;

export const candidateOf = (cell: number, digit: number): number => cell * 9 + digit;
export const cellOf = (candidate: number): number => (candidate / 9) | 0;
export const digitOf = (candidate: number): number => candidate % 9;

export const choiceOf = (house: number, digit: number): number => 81 + house * 9 + digit;
export const houseOf = (choice: number): number | undefined => (choice < 81 ? undefined : ((choice - 81) / 9) | 0);

/** The candidate at `choice * 9 + option`. */
export const CANDIDATE_AT = new Uint16Array(CHOICES * 9);

/** A candidate is in four choices, of four kinds: its cell, row, column and box. Both go by `candidate * 4 + kind`. */
export const CHOICE_AT = new Uint16Array(CANDIDATES * 4);
export const OPTION_BIT = new Uint16Array(CANDIDATES * 4);

for (let choice = 0; choice < CHOICES; choice++) {
  const house = houseOf(choice);
  const kind = house === undefined ? 0 : 1 + Math.floor(house / 9);
  for (let option = 0; option < 9; option++) {
    const candidate =
      house === undefined ? candidateOf(choice, option) : candidateOf(CELL_AT[house * 9 + option], choice % 9);
    CANDIDATE_AT[choice * 9 + option] = candidate;
    CHOICE_AT[candidate * 4 + kind] = choice;
    OPTION_BIT[candidate * 4 + kind] = 1 << option;
  }
}

/** A choice that holds both candidates, which therefore cannot both be true. -1 if there is none. */
export function choiceBetween(one: number, other: number): number {
  for (let kind = 0; kind < 4; kind++) {
    if (CHOICE_AT[one * 4 + kind] === CHOICE_AT[other * 4 + kind]) return CHOICE_AT[one * 4 + kind];
  }
  return -1;
}

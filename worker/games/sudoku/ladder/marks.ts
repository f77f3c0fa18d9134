import { boxOf, CELLS, columnOf, type Grid, rowOf } from "../rules/grid.ts";
import { CHOICES, choiceOf } from "./choices.ts";
import { ALL, BOXES, CELL_AT, COLUMNS, END, PEER_AT } from "./geometry.ts";

const ROW = Uint8Array.from(CELLS, rowOf);
const COLUMN = Uint8Array.from(CELLS, (cell) => COLUMNS + columnOf(cell));
const BOX = Uint8Array.from(CELLS, (cell) => BOXES + boxOf(cell));

/** Three digits of a mask, moved nine bits apart, so that one word gathers the places of three digits. */
const SPREAD = Int32Array.from({ length: 8 }, (_, bits) => (bits & 1) | ((bits & 2) << 8) | ((bits & 4) << 16));

/** Pencil marks: the digits that each empty cell may still hold. */
export class Marks {
  /** A mask of digits for each cell, 0 once it is filled. */
  readonly notes = new Uint16Array(81);
  /** A mask of the digits that each house has yet to place. */
  readonly missing = new Uint16Array(END);
  blanks = 0;
  private readonly choices = new Uint16Array(CHOICES);
  private stale = true;

  /** Marks every digit that no peer holds. */
  load(grid: Grid): void {
    const { notes, missing } = this;
    for (let house = 0; house < END; house++) missing[house] = ALL;
    for (let cell = 0; cell < 81; cell++) {
      const others = ~((1 << grid[cell]) >> 1);
      missing[ROW[cell]] &= others;
      missing[COLUMN[cell]] &= others;
      missing[BOX[cell]] &= others;
    }
    let blanks = 0;
    for (let cell = 0; cell < 81; cell++) {
      // All ones for a blank. A branch here would be guessed wrong a third of the time.
      const blank = (grid[cell] - 1) >> 31;
      notes[cell] = blank & missing[ROW[cell]] & missing[COLUMN[cell]] & missing[BOX[cell]];
      blanks -= blank;
    }
    this.blanks = blanks;
    this.stale = true;
  }

  place(cell: number, digit: number): void {
    const { notes, missing } = this;
    const others = ~(1 << digit);
    for (let at = cell * 20, end = at + 20; at < end; at++) notes[PEER_AT[at]] &= others;
    notes[cell] = 0;
    missing[ROW[cell]] &= others;
    missing[COLUMN[cell]] &= others;
    missing[BOX[cell]] &= others;
    this.blanks--;
    this.stale = true;
  }

  erase(cell: number, digits: number): void {
    this.notes[cell] &= ~digits;
    this.stale = true;
  }

  copiesMissing(digit: number): number {
    let copies = 0;
    for (let row = 0; row < COLUMNS; row++) copies += (this.missing[row] >> digit) & 1;
    return copies;
  }

  /** For each choice, the mask of the options it has left. Singles do without it, so it is made on demand. */
  options(): Uint16Array {
    const { notes, choices } = this;
    if (!this.stale) return choices;
    this.stale = false;
    choices.set(notes);
    for (let house = 0; house < END; house++) {
      let low = 0;
      let middle = 0;
      let high = 0;
      for (let place = 0; place < 9; place++) {
        const digits = notes[CELL_AT[house * 9 + place]];
        low |= SPREAD[digits & 7] << place;
        middle |= SPREAD[(digits >> 3) & 7] << place;
        high |= SPREAD[digits >> 6] << place;
      }
      for (let digit = 0, at = choiceOf(house, 0); digit < 3; digit++, at++) {
        choices[at] = (low >> (digit * 9)) & ALL;
        choices[at + 3] = (middle >> (digit * 9)) & ALL;
        choices[at + 6] = (high >> (digit * 9)) & ALL;
      }
    }
    return choices;
  }
}

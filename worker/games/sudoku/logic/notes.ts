// Frozen: what the rules of this folder deduce decides which puzzle a seed gives. Their order and their steps are free.

import { lowest } from "../ladder/geometry.ts";
import type { Cage, Shape } from "../rules/shape.ts";
import type { Technique } from "../rules/steps.ts";

/** Cells with different digits and a known sum: a cage, or what the rule of 45 leaves over. */
export interface Sum extends Cage {
  /** The sum of its cells' masks when a rule last looked at it. Masks only shrink, so any change alters the sum. */
  checksum: number;
}

/** The innies or outies of whole houses: the cells that `cages` leave uncovered inside them, or cover outside them. */
export interface Leftover extends Sum {
  readonly houses: readonly number[];
  readonly cages: readonly Cage[];
  readonly isInside: boolean;
}

/** What a rule saw, for a hint. Digits are masks here. */
export interface Finding {
  readonly technique: Technique;
  /** The cells whose candidates the argument rests on. */
  readonly reads: readonly number[];
  /** Applies the same deduction to the current notes, if it still holds. */
  readonly redo: () => void;
  readonly cells: readonly number[];
  readonly digit?: number;
  readonly digits?: number;
  readonly house?: number;
  readonly cover?: number;
  readonly cage?: Cage;
  readonly leftover?: Leftover;
  /** What `cells` add up to, and the sets of digits with which they can. */
  readonly sum?: number;
  readonly combinations?: readonly number[];
}

/** A grid of any shape with its pencil marks. A mask has bit 0 for the digit 1. */
export class Notes {
  readonly shape: Shape;
  readonly grid: Uint8Array;
  /** Each cell's candidates, and 0 once it is filled. */
  readonly masks: Uint16Array;
  /** The digits that each house has yet to place. */
  readonly missing: Uint16Array;
  /** Each cell's houses, as a set of bits. */
  readonly houseSets: Int32Array;
  readonly allDigits: number;
  cages: readonly Sum[] = [];
  readonly cageOf: (Sum | undefined)[];
  /** Made when the rule of 45 is first tried on these cages. */
  leftovers: readonly Leftover[] | undefined;
  blanks = 0;
  /** Goes up with each digit placed and each cell that loses a candidate. */
  changes = 0;
  /** Called after each deduction that removes a candidate. A generator has none, and so builds no finding. */
  listener: ((finding: Finding) => void) | undefined;

  constructor(shape: Shape) {
    this.shape = shape;
    this.grid = new Uint8Array(shape.cells.length);
    this.masks = new Uint16Array(shape.cells.length);
    this.missing = new Uint16Array(shape.houses.length);
    this.houseSets = new Int32Array(shape.houseSets);
    this.allDigits = (1 << shape.size) - 1;
    this.cageOf = shape.cells.map(() => undefined);
    this.setCages(shape.cages);
  }

  /** Puts other cages on the grid, and keeps the notes. */
  setCages(cages: readonly Cage[]): void {
    this.cages = cages.map(({ sum, cells }) => {
      const old = this.cageOf[cells[0]];
      return old?.cells === cells ? old : { sum, cells, checksum: -1 };
    });
    for (const cage of this.cages) for (const cell of cage.cells) this.cageOf[cell] = cage;
    this.leftovers = undefined;
  }

  /** Starts from a grid without a conflict, and marks each digit that no house or cage of a cell has yet. */
  load(digits: ArrayLike<number>): void {
    const { grid, masks, missing, houseSets, allDigits } = this;
    grid.set(digits);
    missing.fill(allDigits);
    for (let cell = 0; cell < grid.length; cell++) {
      if (grid[cell] === 0) continue;
      for (let set = houseSets[cell]; set; set &= set - 1) missing[lowest(set)] &= ~(1 << (grid[cell] - 1));
    }
    this.blanks = 0;
    for (let cell = 0; cell < grid.length; cell++) {
      masks[cell] = 0;
      if (grid[cell] !== 0) continue;
      let mask = allDigits;
      for (let set = houseSets[cell]; set; set &= set - 1) mask &= missing[lowest(set)];
      masks[cell] = mask;
      this.blanks++;
    }
    for (const cage of this.cages) {
      const placed = this.placedIn(cage.cells);
      for (const cell of cage.cells) masks[cell] &= ~placed;
    }
    this.rewind(masks);
  }

  /** Goes back to earlier masks of the same grid. */
  rewind(masks: Uint16Array): void {
    this.masks.set(masks);
    for (const cage of this.cages) cage.checksum = -1;
    if (this.leftovers) for (const leftover of this.leftovers) leftover.checksum = -1;
  }

  /** The mask of the digits that these cells hold. */
  placedIn(cells: readonly number[]): number {
    let placed = 0;
    for (const cell of cells) placed |= (1 << this.grid[cell]) >> 1;
    return placed;
  }

  /** Takes the digit as a mask. */
  place(cell: number, digit: number): void {
    const { masks, missing } = this;
    for (let set = this.houseSets[cell]; set; set &= set - 1) {
      const cells = this.shape.houses[lowest(set)];
      missing[lowest(set)] &= ~digit;
      for (let at = 0; at < cells.length; at++) masks[cells[at]] &= ~digit;
    }
    const cage = this.cageOf[cell];
    if (cage) for (const mate of cage.cells) masks[mate] &= ~digit;
    masks[cell] = 0;
    this.grid[cell] = lowest(digit) + 1;
    this.blanks--;
    this.changes++;
  }

  remove(cell: number, digits: number): void {
    if ((this.masks[cell] & digits) === 0) return;
    this.masks[cell] &= ~digits;
    this.changes++;
  }

  isIn(cell: number, house: number): boolean {
    return (this.houseSets[cell] & (1 << house)) !== 0;
  }

  /** Those of the cells that have any of these candidates. */
  marked(cells: readonly number[], digits = this.allDigits): number[] {
    return cells.filter((cell) => this.masks[cell] & digits);
  }
}

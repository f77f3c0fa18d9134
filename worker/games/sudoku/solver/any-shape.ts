// Solves a player's own grid of any shape without cages. No generator uses it, so it is free to change.

import { lowest, SIZE } from "../ladder/geometry.ts";
import { Notes } from "../logic/notes.ts";
import { settle } from "../logic/search.ts";
import { type Grid, textOf } from "../rules/grid.ts";
import { conflictsIn } from "../rules/moves.ts";
import type { Shape } from "../rules/shape.ts";

/**
 * The constraint to branch on: a cell, or a digit with two places in a house. A cell's number is its index, and a
 * digit's is the count of cells + 9 × house + digit.
 *
 * This is dom/wdeg: it takes the lowest ratio of options to past failures. A sparse grid can hide a contradiction in
 * one corner or one digit, and without the failures the search would meet it again after every guess elsewhere.
 */
function tightestConstraint({ masks, missing, shape }: Notes, failures: Int32Array): number {
  let best = 0;
  let lowestScore = Infinity;
  function consider(constraint: number, options: number): void {
    if (options === 0 || options >= lowestScore * (1 + failures[constraint])) return;
    best = constraint;
    lowestScore = options / (1 + failures[constraint]);
  }
  for (let cell = 0; cell < masks.length; cell++) consider(cell, SIZE[masks[cell]]);
  for (let house = 0; house < missing.length; house++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (const cell of shape.houses[house]) {
      thrice |= twice & masks[cell];
      twice |= once & masks[cell];
      once |= masks[cell];
    }
    for (let digits = twice ^ thrice; digits; digits &= digits - 1) {
      consider(masks.length + 9 * house + lowest(digits), 2);
    }
  }
  return best;
}

/** The candidates of which a constraint needs one: each a cell, and a digit as a mask. */
function optionsOf(notes: Notes, constraint: number): [cell: number, digit: number][] {
  const { masks, shape } = notes;
  if (constraint < masks.length) {
    return shape.digits.flatMap((_, bit) => (masks[constraint] & (1 << bit) ? [[constraint, 1 << bit]] : []));
  }
  const [house, digit] = [Math.floor((constraint - masks.length) / 9), 1 << ((constraint - masks.length) % 9)];
  return notes.marked(shape.houses[house], digit).map((cell) => [cell, digit]);
}

/** At most two solutions, or null if it takes more than `steps` guesses to know. */
export function solveShaped(givens: Grid, shape: Shape, steps: number): Grid[] | null {
  if (conflictsIn(textOf(givens), shape).length > 0) return [];
  const notes = new Notes(shape);
  const failures = new Int32Array(shape.cells.length + 9 * shape.houses.length);
  const found: Grid[] = [];
  let stepsLeft = steps;
  function descend(): void {
    const grid = notes.grid.slice();
    if (notes.blanks === 0) return void found.push(grid);
    const constraint = tightestConstraint(notes, failures);
    for (const [cell, digit] of optionsOf(notes, constraint)) {
      if (found.length === 2 || --stepsLeft < 0) return;
      notes.load(grid);
      notes.place(cell, digit);
      if (settle(notes)) descend();
      else failures[constraint]++;
    }
  }
  notes.load(givens);
  if (settle(notes)) descend();
  return stepsLeft < 0 ? null : found;
}

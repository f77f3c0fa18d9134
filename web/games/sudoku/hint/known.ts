import { CELLS, cellName, cellNamed, HOUSES } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { Sheet } from "../../../../worker/games/sudoku/rules/moves.ts";
import type { Mark } from "../../../../worker/games/sudoku/rules/steps.ts";
import { DIGITS, filledIn, has, marksIn, type Notes, notesWhere, ruledOutIn, shown } from "../board/notes.ts";

/** Are all candidates noted, so that a missing one was struck out? Then every cell and every digit has somewhere to go. */
function areFull(marks: Notes, grid: string): boolean {
  const options = CELLS.map((cell) => (grid[cell] === "0" ? marksIn(marks, cell) : grid[cell]));
  return (
    options.every(Boolean) &&
    HOUSES.every((house) => DIGITS.every((digit) => house.some((cell) => has(options[cell], digit))))
  );
}

/** What hints have ruled out, and what the player has struck out of full notes. Sparse notes rule nothing out. */
export function knownFrom(notes: Notes, view: Sheet): Mark[] {
  const [marks, candidates] = [shown(notes, view), filledIn({}, view.grid)];
  const isFull = areFull(marks, view.grid);
  return CELLS.flatMap((cell) =>
    DIGITS.filter((digit) => has(marksIn(candidates, cell), digit))
      .filter((digit) => (isFull ? !has(marksIn(marks, cell), digit) : has(ruledOutIn(notes, cell), digit)))
      .map((digit) => ({ cell: cellName(cell), digit })),
  );
}

/** The notes once these candidates are ruled out. */
export function without(notes: Notes, gone: readonly Mark[]): Notes {
  const numbers = new Set(gone.map(({ cell, digit }) => 10 * cellNamed(cell) + digit));
  const isGone = (cell: number, digit: number): boolean => numbers.has(10 * cell + digit);
  return notesWhere(
    (cell, digit) => has(marksIn(notes, cell), digit) && !isGone(cell, digit),
    (cell, digit) => has(ruledOutIn(notes, cell), digit) || isGone(cell, digit),
  );
}

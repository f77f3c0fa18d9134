import { CELLS, cellName, PEERS } from "../../../../worker/games/sudoku/rules/grid.ts";
import { candidatesOf, type Move, type Sheet } from "../../../../worker/games/sudoku/rules/moves.ts";

/**
 * Pencil marks, as they are saved: each cell that has any, with its digits in order. After a minus sign, a cell has the
 * candidates that hints have ruled out. Whatever has this shape must always open.
 *
 * A digit that the player writes only hides marks, so erasing it brings them back.
 *
 * @example
 * { "r1c2": "135", "r9c9": "7", "-r1c2": "4" }
 */
export type Notes = Readonly<Partial<Record<string, string>>>;

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const areNotes = (saved: unknown): boolean =>
  saved?.constructor === Object &&
  Object.entries(saved).every(
    ([name, marks]) => /^-?r[1-9]c[1-9]$/.test(name) && typeof marks === "string" && /^1?2?3?4?5?6?7?8?9?$/.test(marks),
  );

export const marksIn = (notes: Notes, cell: number): string => notes[cellName(cell)] ?? "";
export const ruledOutIn = (notes: Notes, cell: number): string => notes[`-${cellName(cell)}`] ?? "";
export const has = (marks: string, digit: number): boolean => marks.includes(String(digit));

type Test = (cell: number, digit: number) => boolean;

export function notesWhere(isMarked: Test, isRuledOut?: Test): Notes {
  const entries = CELLS.flatMap((cell) => [
    [cellName(cell), DIGITS.filter((digit) => isMarked(cell, digit)).join("")],
    [`-${cellName(cell)}`, DIGITS.filter((digit) => isRuledOut?.(cell, digit)).join("")],
  ]);
  return Object.fromEntries(entries.filter(([, marks]) => marks));
}

/** The cell whose digit, written by the player, hides a mark. */
export const hiderOf = ({ givens, grid }: Sheet, { cell, digit }: Move): number | undefined =>
  PEERS[cell].find((peer) => givens[peer] === "0" && grid[peer] === String(digit));

/** The marks that the player sees. */
export const shown = (notes: Notes, view: Sheet): Notes =>
  notesWhere(
    (cell, digit) =>
      view.grid[cell] === "0" && has(marksIn(notes, cell), digit) && hiderOf(view, { cell, digit }) === undefined,
  );

export const sameMarks = (a: Notes, b: Notes): boolean => CELLS.every((cell) => marksIn(a, cell) === marksIn(b, cell));

/** Other marks, with what hints have ruled out kept. A candidate that is marked again no longer counts as that. */
export const remarked = (notes: Notes, isMarked: Test): Notes =>
  notesWhere(isMarked, (cell, digit) => has(ruledOutIn(notes, cell), digit) && !isMarked(cell, digit));

/** Every candidate of every empty cell, but those that hints have ruled out. */
export function filledIn(notes: Notes, grid: string): Notes {
  const candidates = CELLS.map((cell) => (grid[cell] === "0" ? candidatesOf(grid, cell) : ""));
  return remarked(notes, (cell, digit) => has(candidates[cell], digit) && !has(ruledOutIn(notes, cell), digit));
}

export const toggled = (notes: Notes, move: Move): Notes =>
  remarked(notes, (cell, digit) => has(marksIn(notes, cell), digit) !== (cell === move.cell && digit === move.digit));

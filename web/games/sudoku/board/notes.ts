import { CELLS, cellName, PEERS } from "../../../../worker/games/sudoku/rules/grid.ts";
import { candidatesOf, type Move } from "../../../../worker/games/sudoku/rules/moves.ts";

/**
 * Pencil marks, as they are saved: each cell that has any, with its digits in order. This shape must never change.
 *
 * @example
 * { "r1c2": "135", "r9c9": "7" }
 */
export type Notes = Readonly<Partial<Record<string, string>>>;

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const areNotes = (saved: unknown): boolean =>
  saved?.constructor === Object &&
  Object.entries(saved).every(
    ([name, marks]) => /^r[1-9]c[1-9]$/.test(name) && typeof marks === "string" && /^1?2?3?4?5?6?7?8?9?$/.test(marks),
  );

export const marksIn = (notes: Notes, cell: number): string => notes[cellName(cell)] ?? "";

const notesFrom = (marksOf: (cell: number) => string): Notes =>
  Object.fromEntries(CELLS.map((cell) => [cellName(cell), marksOf(cell)]).filter(([, marks]) => marks));

export const sameNotes = (a: Notes, b: Notes): boolean => CELLS.every((cell) => marksIn(a, cell) === marksIn(b, cell));

/** Every candidate of every empty cell. */
export const allCandidates = (grid: string): Notes =>
  notesFrom((cell) => (grid[cell] === "0" ? candidatesOf(grid, cell) : ""));

export function toggled(notes: Notes, { cell, digit }: Move): Notes {
  const marks = DIGITS.filter((mark) => marksIn(notes, cell).includes(String(mark)) !== (mark === digit)).join("");
  return notesFrom((other) => (other === cell ? marks : marksIn(notes, other)));
}

/** The notes without these marks. */
export const without = (notes: Notes, gone: readonly Move[]): Notes =>
  notesFrom((cell) =>
    marksIn(notes, cell).replace(/./g, (mark) =>
      gone.some((other) => other.cell === cell && other.digit === Number(mark)) ? "" : mark,
    ),
  );

/** A digit clears its cell's marks, and is removed from the marks of its peers. */
export const afterMove = (notes: Notes, { cell, digit }: Move): Notes =>
  without(notes, [
    ...DIGITS.map((mark) => ({ cell, digit: mark })),
    ...PEERS[cell].map((peer) => ({ cell: peer, digit })),
  ]);

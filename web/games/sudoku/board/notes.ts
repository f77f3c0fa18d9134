import { CELLS, cellName, cellNamed, PEERS } from "../../../../worker/games/sudoku/rules/grid.ts";
import { candidatesOf, type Move, type Sheet } from "../../../../worker/games/sudoku/rules/moves.ts";
import type { Mark } from "../../../../worker/games/sudoku/rules/steps.ts";

/**
 * Pencil marks, as they are saved: each cell that has any, with its digits in order. After a minus sign, a cell has the
 * candidates that were removed, and before the sign stands what removed them. Whatever has this shape must always open.
 *
 * A digit that the player writes only hides marks, so erasing it brings them back.
 *
 * @example
 * { "r1c2": "135", "r9c9": "7", "pointing-r1c2": "4", "hand-r9c9": "2" }
 */
export type Notes = Readonly<Partial<Record<string, string>>>;

/** A candidate that was removed: `by` a hint's technique, by hand, or in older saves by a hint that is not named. */
export type Removal = Mark & { by: string };

export const BY_HAND = "hand";

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const areNotes = (saved: unknown): boolean =>
  saved?.constructor === Object &&
  Object.entries(saved).every(
    ([name, marks]) =>
      /^(\w*-)?r[1-9]c[1-9]$/.test(name) && typeof marks === "string" && /^1?2?3?4?5?6?7?8?9?$/.test(marks),
  );

export const marksIn = (notes: Notes, cell: number): string => notes[cellName(cell)] ?? "";
export const has = (marks: string, digit: number): boolean => marks.includes(String(digit));

export const removalsIn = (notes: Notes): Removal[] =>
  Object.entries(notes).flatMap(([key, digits = ""]) => {
    const [by, cell] = key.split("-");
    return cell ? [...digits].map((digit) => ({ cell, digit: Number(digit), by })) : [];
  });

type Test = (cell: number, digit: number) => boolean;

/** The marks that pass the test, and those of the removals that do not: a candidate is never both. */
export function notesWhere(isMarked: Test, removals: readonly Removal[] = []): Notes {
  const notes: Record<string, string> = {};
  const add = (key: string, digit: number): void => {
    notes[key] = [...new Set((notes[key] ?? "") + digit)].sort().join("");
  };
  for (const cell of CELLS) for (const digit of DIGITS) if (isMarked(cell, digit)) add(cellName(cell), digit);
  for (const { cell, digit, by } of removals) if (!isMarked(cellNamed(cell), digit)) add(`${by}-${cell}`, digit);
  return notes;
}

/** A test for these candidates. */
function among(marks: readonly Mark[]): Test {
  const names = new Set(marks.map(({ cell, digit }) => cell + digit));
  return (cell, digit) => names.has(cellName(cell) + digit);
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

/** The notes with these candidates marked. They no longer count as removed. */
export function marked(notes: Notes, added: readonly Mark[]): Notes {
  const isAdded = among(added);
  return notesWhere((cell, digit) => has(marksIn(notes, cell), digit) || isAdded(cell, digit), removalsIn(notes));
}

/** The notes without these candidates. With `by`, they count as removed from now on. */
export function without(notes: Notes, gone: readonly Mark[], by?: string): Notes {
  const isGone = among(gone);
  return notesWhere(
    (cell, digit) => has(marksIn(notes, cell), digit) && !isGone(cell, digit),
    [...removalsIn(notes), ...(by ? gone.map((mark) => ({ ...mark, by })) : [])],
  );
}

const removedByHints = (notes: Notes): Removal[] => removalsIn(notes).filter(({ by }) => by !== BY_HAND);

/** No marks, and no memory of what the player struck out. What hints removed stays removed. */
export const cleared = (notes: Notes): Notes => notesWhere(() => false, removedByHints(notes));

/** Every candidate of every empty cell, but those that hints have removed. */
export function filledIn(notes: Notes, grid: string): Notes {
  const candidates = CELLS.map((cell) => (grid[cell] === "0" ? candidatesOf(grid, cell) : ""));
  const removals = removedByHints(notes);
  const isRemoved = among(removals);
  return notesWhere((cell, digit) => has(candidates[cell], digit) && !isRemoved(cell, digit), removals);
}

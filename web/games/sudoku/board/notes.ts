import { candidatesOf, type GridState, type Move } from "../../../../worker/games/sudoku/rules/moves.ts";
import { type Shape, shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { Mark } from "../../../../worker/games/sudoku/rules/steps.ts";

/**
 * Pencil marks, as they are saved. A key that is a cell's name holds its marks, in order. A key "{cause}-{cell}" holds
 * the candidates that this cause removed from the cell. This is a stored format, which every later release must read.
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

export const areNotes = (saved: unknown): boolean =>
  saved?.constructor === Object &&
  Object.entries(saved).every(
    ([name, marks]) =>
      /^(\w*-)?r[1-9]c[1-9]$/.test(name) && typeof marks === "string" && /^1?2?3?4?5?6?7?8?9?$/.test(marks),
  );

/** The digits that are noted in the cell of this name. */
export const marksIn = (notes: Notes, cell: string): string => notes[cell] ?? "";
export const has = (marks: string, digit: number): boolean => marks.includes(String(digit));

export const marksOf = (notes: Notes): Mark[] =>
  Object.entries(notes).flatMap(([cell, digits = ""]) =>
    cell.includes("-") ? [] : [...digits].map((digit) => ({ cell, digit: Number(digit) })),
  );

export const removalsIn = (notes: Notes): Removal[] =>
  Object.entries(notes).flatMap(([key, digits = ""]) => {
    const [by, cell] = key.split("-");
    return cell ? [...digits].map((digit) => ({ cell, digit: Number(digit), by })) : [];
  });

/** These marks, and those of the removals that are not among them: a candidate is never both. */
export function notesOf(marks: readonly Mark[], removals: readonly Removal[] = []): Notes {
  const notes: Record<string, string> = {};
  const add = (key: string, digit: number): void => {
    notes[key] = [...new Set((notes[key] ?? "") + digit)].sort().join("");
  };
  for (const { cell, digit } of marks) add(cell, digit);
  for (const { cell, digit, by } of removals) if (!has(marksIn(notes, cell), digit)) add(`${by}-${cell}`, digit);
  return notes;
}

function except(marks: readonly Mark[], gone: readonly Mark[]): Mark[] {
  const names = new Set(gone.map(({ cell, digit }) => cell + digit));
  return marks.filter(({ cell, digit }) => !names.has(cell + digit));
}

/** A peer in which the player has written this digit, if any. While there is one, the mark is hidden. */
export const clashingPeer = (
  { givens, grid }: GridState,
  { cell, digit }: Move,
  { peers }: Shape,
): number | undefined => peers[cell].find((peer) => givens[peer] === "0" && grid[peer] === String(digit));

/** The marks that the player sees. */
export function shown(notes: Notes, view: GridState): Notes {
  const shape = shapeOf(view);
  return notesOf(
    marksOf(notes).filter(({ cell: name, digit }) => {
      const cell = shape.cellNamed(name);
      return view.grid[cell] === "0" && clashingPeer(view, { cell, digit }, shape) === undefined;
    }),
  );
}

export const sameMarks = (a: Notes, b: Notes): boolean =>
  Object.keys({ ...a, ...b }).every((cell) => cell.includes("-") || marksIn(a, cell) === marksIn(b, cell));

/** The notes with these candidates marked. They no longer count as removed. */
export const marked = (notes: Notes, added: readonly Mark[]): Notes =>
  notesOf([...marksOf(notes), ...added], removalsIn(notes));

/** The notes without these candidates. With `by`, they count as removed from now on. */
export const without = (notes: Notes, gone: readonly Mark[], by?: string): Notes =>
  notesOf(except(marksOf(notes), gone), [...removalsIn(notes), ...(by ? gone.map((mark) => ({ ...mark, by })) : [])]);

const removedByHints = (notes: Notes): Removal[] => removalsIn(notes).filter(({ by }) => by !== BY_HAND);

/** No marks, and no memory of what the player struck out. What hints removed stays removed. */
export const cleared = (notes: Notes): Notes => notesOf([], removedByHints(notes));

/** Every candidate of every empty cell, but those that hints have removed. */
export function filledIn(notes: Notes, view: GridState): Notes {
  const shape = shapeOf(view);
  const candidates = shape.cells
    .filter((cell) => view.grid[cell] === "0")
    .map((cell) => [shape.cellName(cell), candidatesOf(view.grid, cell, shape)]);
  const removals = removedByHints(notes);
  return notesOf(except(marksOf(Object.fromEntries(candidates)), removals), removals);
}

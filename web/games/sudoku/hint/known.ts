import { CELLS, cellName, cellNamed, HOUSES, HOUSES_OF } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { Sheet } from "../../../../worker/games/sudoku/rules/moves.ts";
import type { Mark } from "../../../../worker/games/sudoku/rules/steps.ts";
import { BY_HAND, DIGITS, filledIn, has, marksIn, type Notes, removalsIn, shown } from "../board/notes.ts";

/** A candidate that the grid's digits allow, and that is ruled out all the same. */
export type Known = Mark & {
  /** What removed it, as in a `Removal`. Unset if the player has just seen that happen. */
  by?: string;
  /** True if its cell has notes, so that the player can see that it is missing. */
  isVisible?: boolean;
};

/**
 * What hints have removed, what the player has struck out, and what is left out of a house that is fully noted: one
 * in which every cell has a note or a digit, and every digit has a place. Sparser notes rule nothing out by omission.
 */
export function knownFrom(notes: Notes, view: Sheet): Known[] {
  const [marks, candidates] = [shown(notes, view), filledIn({}, view.grid)];
  const options = CELLS.map((cell) => (view.grid[cell] === "0" ? marksIn(marks, cell) : view.grid[cell]));
  const isFullyNoted = HOUSES.map(
    (house) =>
      house.every((cell) => options[cell]) && DIGITS.every((digit) => house.some((cell) => has(options[cell], digit))),
  );
  const causes = new Map(removalsIn(notes).map(({ cell, digit, by }) => [cell + digit, by]));
  return CELLS.flatMap((cell) =>
    DIGITS.filter((digit) => has(marksIn(candidates, cell), digit) && !has(options[cell], digit)).flatMap((digit) => {
      const isLeftOut = HOUSES_OF[cell].some((house) => isFullyNoted[house]);
      const by = causes.get(cellName(cell) + digit) ?? (isLeftOut ? BY_HAND : undefined);
      return by === undefined ? [] : { cell: cellName(cell), digit, by, isVisible: options[cell] !== "" };
    }),
  );
}

/** The true digits among what is ruled out. Each is a mistake in the player's notes. */
export const lostDigits = (known: readonly Known[], solution: string): Mark[] =>
  known
    .filter(({ cell, digit }) => solution[cellNamed(cell)] === String(digit))
    .map(({ cell, digit }) => ({ cell, digit }));

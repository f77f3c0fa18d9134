import type { GridState } from "../../../../worker/games/sudoku/rules/moves.ts";
import { shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { Mark } from "../../../../worker/games/sudoku/rules/steps.ts";
import { BY_HAND, filledIn, has, marksIn, marksOf, type Notes, removalsIn, shown } from "../board/notes.ts";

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
export function knownFrom(notes: Notes, view: GridState): Known[] {
  const { cells, digits, houses, housesOf, cellName, cellNamed } = shapeOf(view);
  const marks = shown(notes, view);
  const options = cells.map((cell) => (view.grid[cell] === "0" ? marksIn(marks, cellName(cell)) : view.grid[cell]));
  const isFullyNoted = houses.map(
    (house) =>
      house.every((cell) => options[cell]) && digits.every((digit) => house.some((cell) => has(options[cell], digit))),
  );
  const causes = new Map(removalsIn(notes).map(({ cell, digit, by }) => [cell + digit, by]));
  return marksOf(filledIn({}, view)).flatMap(({ cell, digit }) => {
    const noted = marksIn(marks, cell);
    const isLeftOut = housesOf[cellNamed(cell)].some((house) => isFullyNoted[house]);
    const by = causes.get(cell + digit) ?? (isLeftOut ? BY_HAND : undefined);
    return by === undefined || has(noted, digit) ? [] : { cell, digit, by, isVisible: noted !== "" };
  });
}

/** The true digits that these notes rule out. Each is a mistake. */
export function lostDigits(notes: Notes, view: GridState, solution: string): Mark[] {
  const { cellNamed } = shapeOf(view);
  return knownFrom(notes, view)
    .filter(({ cell, digit }) => solution[cellNamed(cell)] === String(digit))
    .map(({ cell, digit }) => ({ cell, digit }));
}

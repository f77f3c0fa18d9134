import type { GridState } from "../../../worker/games/sudoku/rules/moves.ts";
import { shapeOf } from "../../../worker/games/sudoku/rules/shape.ts";
import type { SudokuOptions } from "../../../worker/games/sudoku/schemas.ts";
import { t } from "./locales/index.ts";

/** What makes two puzzles the same. It is stored, so a grid with boxes alone must stay its givens. */
export const factsOf = (view: GridState): unknown =>
  shapeOf(view).variant ? [view.givens, view.regions, view.diagonals, view.cages] : view.givens;

/** Such as "6×6 Killer", and nothing for the classic grid. */
export const kindName = ({ size, variant }: SudokuOptions): string =>
  [size && t.options.size.values[size], variant && t.options.variant.values[variant]].filter(Boolean).join(t.space);

/** Such as "Killer · Hard". */
export function optionsInWords(options: SudokuOptions): string {
  const { level, technique } = options;
  const difficulty = level ? t.presets[level] : technique && t.options.technique.values[technique];
  return [kindName(options), difficulty].filter(Boolean).join(" · ");
}

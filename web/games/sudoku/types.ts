import type { SudokuHint, SudokuOptions, SudokuView } from "../../../worker/games/sudoku/schemas.ts";
import type { Notes } from "./board/notes.ts";

export interface Sudoku {
  view: SudokuView;
  options: SudokuOptions;
  notes: Notes;
  hint: SudokuHint;
}

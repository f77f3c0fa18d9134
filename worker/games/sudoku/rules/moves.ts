import { excerpt } from "../../../kit/message.ts";
import { badMove, forbid, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import type { SudokuView } from "../schemas.ts";
import { CELLS, cellName, PEERS } from "./grid.ts";

/** Writes a digit in a cell, or clears the cell with 0. */
export interface Move {
  readonly cell: number;
  readonly digit: number;
}

/** A move may also write the whole grid, as 81 digits. */
export type AnyMove = Move | { readonly grid: string };

/** What is on the board, as 81 characters each. A view is one. */
export interface Sheet {
  readonly givens: string;
  readonly grid: string;
}

/** What a move is refused with, in the order checked. */
export const MOVE_CODES = ["off_board", "given_cell"] as const;
export type MoveCode = (typeof MOVE_CODES)[number];

/** Reads "r1c2=5", or 81 cells. */
export function parseMove(text: string): Result<AnyMove, MoveCode | "bad_move"> {
  const parts = /^r(\d+)c(\d+)=(\d)$/.exec(text);
  if (!parts) {
    if (!/^[\d._*x-]{18,}$/.test(text)) return badMove(message("not_a_move", { move: excerpt(text) }));
    return text.length === 81
      ? ok({ grid: text.replace(/\D/g, "0") })
      : badMove(message("move_length", { length: text.length }));
  }
  const row = Number(parts[1]);
  const column = Number(parts[2]);
  if (row < 1 || row > 9 || column < 1 || column > 9) {
    return forbid(message("off_board", { cell: excerpt(text.slice(0, -2)) }));
  }
  return ok({ cell: 9 * (row - 1) + column - 1, digit: Number(parts[3]) });
}

export const formatMove = (move: AnyMove): string =>
  "grid" in move ? move.grid : `${cellName(move.cell)}=${move.digit}`;

const BLANK = "0".charCodeAt(0);

/** The first given that the grid does not keep, or −1. */
function firstAltered(givens: string, grid: string): number {
  for (let cell = 0; cell < 81; cell++) {
    const given = givens.charCodeAt(cell);
    if (given !== BLANK && given !== grid.charCodeAt(cell)) return cell;
  }
  return -1;
}

/** The grid after the move. A wrong digit is as legal as the right one. */
export function write({ givens, grid }: Sheet, move: AnyMove): Result<string, MoveCode> {
  const cell = "grid" in move ? firstAltered(givens, move.grid) : move.cell;
  if (givens[cell] > "0") return forbid(message("given_cell", { cell: cellName(cell), digit: Number(givens[cell]) }));
  return ok("grid" in move ? move.grid : grid.slice(0, cell) + move.digit + grid.slice(cell + 1));
}

/** The names of the filled cells that share a house with their own digit, in reading order. */
export const conflictsIn = (grid: string): string[] =>
  CELLS.filter((cell) => grid[cell] !== "0" && PEERS[cell].some((peer) => grid[peer] === grid[cell])).map(cellName);

/** The digits that no row, column or box keeps out of a cell, in order. */
export const candidatesOf = (grid: string, cell: number): string =>
  [..."123456789"].filter((digit) => PEERS[cell].every((peer) => grid[peer] !== digit)).join("");

export function viewOf({ givens, grid }: Sheet): SudokuView {
  return { givens, grid, conflicts: conflictsIn(grid), blanks: grid.split("0").length - 1 };
}

/**
 * The view after a move, for a board that answers before the server does.
 *
 * @example
 * const next = play(view, "r1c2=5");
 */
export function play(view: Sheet, text: string): Result<SudokuView> {
  const move = parseMove(text);
  const grid = move.ok ? write(view, move.value) : move;
  return grid.ok ? ok(viewOf({ givens: view.givens, grid: grid.value })) : grid;
}

/** A puzzle has one solution, so a full grid without a conflict is that solution. */
export const isSolved = ({ blanks, conflicts }: SudokuView): boolean => blanks === 0 && conflicts.length === 0;

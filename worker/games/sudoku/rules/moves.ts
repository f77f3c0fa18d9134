import { excerpt } from "../../../kit/message.ts";
import { badMove, forbid, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import type { SudokuView } from "../schemas.ts";
import { CLASSIC, type Layout, shapeOf } from "./shape.ts";

/** Writes a digit in a cell, or clears the cell with 0. */
export interface Move {
  readonly cell: number;
  readonly digit: number;
}

/** A move may also write the whole grid, as a digit for each cell. */
export type AnyMove = Move | { readonly grid: string };

/**
 * What is on the board, as a character for each cell. A view has these fields. Without a layout it is the classic grid.
 */
export interface GridState extends Readonly<Partial<Layout>> {
  readonly givens: string;
  readonly grid: string;
}

/** What a move is refused with, in the order checked. */
export const MOVE_CODES = ["off_board", "unknown_digit", "given_cell"] as const;
export type MoveCode = (typeof MOVE_CODES)[number];

/** Reads "r1c2=5", or a whole grid. */
export function parseMove(text: string, { size } = CLASSIC): Result<AnyMove, MoveCode | "bad_move"> {
  const parts = /^r(\d+)c(\d+)=(\d)$/.exec(text);
  if (!parts) return parseGrid(text, size);
  const row = Number(parts[1]);
  const column = Number(parts[2]);
  const digit = Number(parts[3]);
  if (row < 1 || row > size || column < 1 || column > size) {
    return forbid(message("off_board", { cell: excerpt(text.slice(0, -2)), size }));
  }
  if (digit > size) return forbid(message("unknown_digit", { digit, max: size }));
  return ok({ cell: size * (row - 1) + column - 1, digit });
}

function parseGrid(text: string, size: number): Result<AnyMove, "unknown_digit" | "bad_move"> {
  const { length } = text;
  if (length < 2 * size || !/^[\d._*x-]+$/.test(text)) return badMove(message("not_a_move", { move: excerpt(text) }));
  if (length !== size * size) return badMove(message("move_length", { length, cells: size * size }));
  const grid = text.replace(/\D/g, "0");
  const digit = size < 9 ? Math.max(...[...grid].map(Number)) : 0;
  return digit > size ? forbid(message("unknown_digit", { digit, max: size })) : ok({ grid });
}

export const formatMove = (move: AnyMove, { cellName } = CLASSIC): string =>
  "grid" in move ? move.grid : `${cellName(move.cell)}=${move.digit}`;

const BLANK = "0".charCodeAt(0);

/** The first given that the grid does not keep, or −1. */
function firstAltered(givens: string, grid: string): number {
  for (let cell = 0; cell < givens.length; cell++) {
    const given = givens.charCodeAt(cell);
    if (given !== BLANK && given !== grid.charCodeAt(cell)) return cell;
  }
  return -1;
}

/** The grid after the move. A wrong digit is as legal as the right one. */
export function write({ givens, grid }: GridState, move: AnyMove, { cellName } = CLASSIC): Result<string, MoveCode> {
  const cell = "grid" in move ? firstAltered(givens, move.grid) : move.cell;
  if (givens[cell] > "0") return forbid(message("given_cell", { cell: cellName(cell), digit: Number(givens[cell]) }));
  return ok("grid" in move ? move.grid : grid.slice(0, cell) + move.digit + grid.slice(cell + 1));
}

/** The names of the cells whose digit comes twice in a house or a cage, or whose cage is full with a wrong sum. */
export function conflictsIn(grid: string, shape = CLASSIC): string[] {
  const wrong = new Set<number>();
  const bitAt = (cell: number): number => (1 << (grid.charCodeAt(cell) - BLANK)) >> 1;
  function findRepeats(cells: readonly number[]): void {
    let once = 0;
    let twice = 0;
    for (const cell of cells) {
      twice |= once & bitAt(cell);
      once |= bitAt(cell);
    }
    if (twice !== 0) for (const cell of cells) if (twice & bitAt(cell)) wrong.add(cell);
  }
  shape.houses.forEach(findRepeats);
  for (const { sum, cells } of shape.cages) {
    findRepeats(cells);
    const digits = cells.map((cell) => Number(grid[cell]));
    if (digits.includes(0) || digits.reduce((total, digit) => total + digit) === sum) continue;
    for (const cell of cells) wrong.add(cell);
  }
  return [...wrong].sort((a, b) => a - b).map(shape.cellName);
}

/** The digits that no house or cage of a cell has yet, in order. A cage's sum plays no part. */
export const candidatesOf = (grid: string, cell: number, { digits, peers } = CLASSIC): string =>
  digits.filter((digit) => peers[cell].every((peer) => grid[peer] !== String(digit))).join("");

export function viewOf({ givens, grid }: GridState, shape = CLASSIC): SudokuView {
  const { size, regions, diagonals, cages } = shape.layout;
  const [conflicts, blanks] = [conflictsIn(grid, shape), grid.split("0").length - 1];
  return { givens, grid, conflicts, blanks, size, regions, diagonals, cages: [...cages] };
}

/**
 * The view after a move, for a board that answers before the server does.
 *
 * @example
 * const next = play(view, "r1c2=5");
 */
export function play(view: GridState, text: string): Result<SudokuView> {
  const shape = shapeOf(view);
  const move = parseMove(text, shape);
  const grid = move.ok ? write(view, move.value, shape) : move;
  return grid.ok ? ok(viewOf({ givens: view.givens, grid: grid.value }, shape)) : grid;
}

/** A puzzle has one solution, so a full grid without a conflict is that solution. */
export const isSolved = ({ blanks, conflicts }: SudokuView): boolean => blanks === 0 && conflicts.length === 0;

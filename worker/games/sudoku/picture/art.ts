import { columnOf, rowOf } from "../rules/grid.ts";

/** The side of a cell and of the grid, in the units of every drawing. The grid's corner is the origin. */
export const CELL = 36;
export const SIDE = 9 * CELL;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const cornerOf = (cell: number): Point => ({ x: columnOf(cell) * CELL, y: rowOf(cell) * CELL });

export const centreOf = (cell: number): Point => ({ x: (columnOf(cell) + 0.5) * CELL, y: (rowOf(cell) + 0.5) * CELL });

/** A path of the inner lines that lie this many cells apart, in a grid or in its first rows. */
export function ruling(apart: number, rows = 9): string {
  const offsets = (cells: number): number[] =>
    Array.from({ length: cells / apart - 1 }, (_, index) => (index + 1) * apart * CELL);
  return [...offsets(rows).map((y) => `M0 ${y}h${SIDE}`), ...offsets(9).map((x) => `M${x} 0v${rows * CELL}`)].join("");
}

// The classic grid's tables, for its solver and its ladder. shape.ts has the same for any grid.

/** The digits in reading order, 0 for a blank. A cell is an index into it. */
export type Grid = Uint8Array;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const CELLS: readonly number[] = upTo(81);

/** Rows, columns and boxes count from 0 here, and from 1 in names. Boxes are in reading order. */
export const rowOf = (cell: number): number => (cell / 9) | 0;
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number => ((cell / 27) | 0) * 3 + (((cell % 9) / 3) | 0);

/** "r1c1" to "r9c9". */
export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** A cell's row, column and box, as indexes into `HOUSES`. */
export const HOUSES_OF: readonly (readonly number[])[] = CELLS.map((cell) => [
  rowOf(cell),
  9 + columnOf(cell),
  18 + boxOf(cell),
]);

/** The cells of each house, in reading order: rows are houses 0 to 8, columns 9 to 17, and boxes 18 to 26. */
export const HOUSES: readonly (readonly number[])[] = upTo(27).map((house) =>
  CELLS.filter((cell) => HOUSES_OF[cell].includes(house)),
);

/** "r1" to "r9", "c1" to "c9" and "b1" to "b9". */
export const houseName = (house: number): string => `${"rcb"[(house / 9) | 0]}${(house % 9) + 1}`;

/** True for two different cells that share a house. */
const sees = (cell: number, other: number): boolean =>
  cell !== other &&
  (rowOf(cell) === rowOf(other) || columnOf(cell) === columnOf(other) || boxOf(cell) === boxOf(other));

/** The 20 cells that each cell sees, in reading order. */
export const PEERS: readonly (readonly number[])[] = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)));

const SLAB_BYTES = 100 * 81;
let slab = new ArrayBuffer(SLAB_BYTES);
let slabUsed = 0;

/** An empty grid. Grids share a buffer, since allocating one for each would add a fifth to the time of solving. */
export function blankGrid(): Grid {
  if (slabUsed === SLAB_BYTES) [slab, slabUsed] = [new ArrayBuffer(SLAB_BYTES), 0];
  slabUsed += 81;
  return new Uint8Array(slab, slabUsed - 81, 81);
}

/** Takes characters that are known to be digits, or dots for blanks. Other layouts go through `readGrid`. */
export function gridOf(text: string): Grid {
  if (text.length < 81) return Uint8Array.from(text, (digit) => Number(digit) || 0);
  const grid = blankGrid();
  for (let cell = 0; cell < 81; cell++) grid[cell] = Math.max(text.charCodeAt(cell) - 48, 0);
  return grid;
}

const characters = upTo(81);

/** A digit for each cell, 0 for a blank. */
export function textOf(grid: Grid): string {
  if (grid.length < 81) return grid.join("");
  for (let cell = 0; cell < 81; cell++) characters[cell] = grid[cell] + 48;
  return String.fromCharCode(...characters);
}

import type { Point } from "../schemas.ts";
import { GRAVITIES, type Gravity, type Pass, type Size, type Way, wayAt } from "./gravity.ts";

/** A place on the board or in its ring, as row × 32 + column. */
export type Cell = number;
/** A tile's own number, from 1 in reading order as dealt. It keeps the number when it slides. */
export type Tile = number;
export type Pair = readonly [Tile, Tile];
/** Rows of kinds, with 0 for an empty cell. */
export type Grid = readonly (readonly number[])[];

/**
 * A board that changes in place. A line has at most 30 cells and two of the ring, so one 32-bit word says which of
 * them hold a tile.
 */
export interface Board {
  readonly rows: number;
  readonly cols: number;
  readonly gravity: Gravity;
  /** For each pass of the gravity, by cell: the step to the cell whose tile would slide into it, or 0 for none. */
  readonly slopes: readonly Int8Array[];
  /** By tile, and 0 for tile 0, which stands for no tile. Copies of a board share it. */
  readonly kindOf: Uint8Array;
  readonly tileAt: Uint16Array;
  /** By tile, and 0 once it is taken. */
  readonly cellOf: Uint16Array;
  /** Word r has bit c set, and word `COLUMNS` + c has bit r set, when a tile is at row r and column c. */
  readonly lines: Int32Array;
  tilesLeft: number;
}

export const COLUMNS = 32;
export const MAX_KINDS = 42;

export const cellAt = ([row, col]: Readonly<Point>): Cell => (row << 5) | col;
export const pointOf = (cell: Cell): Point => [cell >> 5, cell & 31];

const UPHILL: Record<Way, number> = { down: -32, up: 32, left: 1, right: -1 };

/** A tile slides only into a cell that goes its own way, so where two halves part or meet, nothing crosses. */
function slopeOf(pass: Pass, size: Size): Int8Array {
  const slope = new Int8Array((size.rows + 2) << 5);
  for (let row = 1; row <= size.rows; row++) {
    for (let col = 1; col <= size.cols; col++) {
      const way = wayAt(pass, size, row, col);
      const behind = (row << 5) + col + UPHILL[way];
      if (wayAt(pass, size, behind >> 5, behind & 31) === way) slope[(row << 5) + col] = UPHILL[way];
    }
  }
  return slope;
}

function toggle(lines: Int32Array, cell: Cell): void {
  lines[cell >> 5] ^= 1 << (cell & 31);
  lines[COLUMNS + (cell & 31)] ^= 1 << (cell >> 5);
}

/** Under gravity, the tiles of the grid must be at rest. */
export function boardOf(grid: Grid, gravity: Gravity): Board {
  const rows = grid.length;
  const cols = grid[0].length;
  const kindOf = new Uint8Array(rows * cols + 1);
  const cellOf = new Uint16Array(rows * cols + 1);
  const tileAt = new Uint16Array((rows + 2) << 5);
  const lines = new Int32Array(2 * COLUMNS);
  let tile = 0;
  for (let row = 1; row <= rows; row++) {
    for (let col = 1; col <= cols; col++) {
      if (grid[row - 1][col - 1] === 0) continue;
      const cell = cellAt([row, col]);
      tileAt[cell] = ++tile;
      cellOf[tile] = cell;
      kindOf[tile] = grid[row - 1][col - 1];
      toggle(lines, cell);
    }
  }
  const slopes = GRAVITIES[gravity].map((pass) => slopeOf(pass, { rows, cols }));
  return { rows, cols, gravity, slopes, kindOf, tileAt, cellOf, lines, tilesLeft: tile };
}

export function gridOf({ rows, cols, kindOf, tileAt }: Board): number[][] {
  const grid: number[][] = [];
  for (let row = 1; row <= rows; row++) {
    const kinds: number[] = [];
    for (let col = 1; col <= cols; col++) kinds.push(kindOf[tileAt[cellAt([row, col])]]);
    grid.push(kinds);
  }
  return grid;
}

export function copyOf({ rows, cols, gravity, slopes, kindOf, tileAt, cellOf, lines, tilesLeft }: Board): Board {
  return {
    rows,
    cols,
    gravity,
    slopes,
    kindOf,
    tileAt: tileAt.slice(),
    cellOf: cellOf.slice(),
    lines: lines.slice(),
    tilesLeft,
  };
}

/** The tiles that remain, by number. */
export function tilesOf({ cellOf }: Board): Tile[] {
  const tiles: Tile[] = [];
  for (let tile = 1; tile < cellOf.length; tile++) if (cellOf[tile] !== 0) tiles.push(tile);
  return tiles;
}

/** Lets the tiles behind a gap slide into it. Gives the cell that is then empty. */
function close({ tileAt, cellOf }: Board, slope: Int8Array, gap: Cell, trail?: Cell[]): Cell {
  let end = gap;
  for (; tileAt[end + slope[end]] !== 0; end += slope[end]) {
    const tile = tileAt[end + slope[end]];
    tileAt[end + slope[end]] = 0;
    tileAt[end] = tile;
    cellOf[tile] = end;
  }
  if (end !== gap) trail?.push(gap, end);
  return end;
}

/**
 * Takes two tiles off the board, and then lets the others slide. For `putBack`, it adds to the trail where the tiles
 * were, where each gap went, and where the two gaps ended.
 */
export function take(board: Board, a: Tile, b: Tile, trail?: Cell[]): void {
  const { tileAt, cellOf, lines, slopes } = board;
  let gapA = cellOf[a];
  let gapB = cellOf[b];
  trail?.push(gapA, gapB, 0);
  tileAt[gapA] = tileAt[gapB] = cellOf[a] = cellOf[b] = 0;
  for (let pass = 0; pass < slopes.length; pass++) {
    gapA = close(board, slopes[pass], gapA, trail);
    gapB = close(board, slopes[pass], gapB, trail);
    // If the second gap lay behind the first, it stopped the first on its way.
    gapA = close(board, slopes[pass], gapA, trail);
  }
  trail?.push(gapA, gapB);
  toggle(lines, gapA);
  toggle(lines, gapB);
  board.tilesLeft -= 2;
}

/** Undoes the latest `take` on the trail, which was of these two tiles. */
export function putBack(board: Board, a: Tile, b: Tile, trail: Cell[]): void {
  const { tileAt, cellOf, lines } = board;
  toggle(lines, trail.pop() as Cell);
  toggle(lines, trail.pop() as Cell);
  for (let end = trail.pop() as Cell; end !== 0; end = trail.pop() as Cell) {
    const gap = trail.pop() as Cell;
    const step = Math.sign(gap - end) * (gap >> 5 === end >> 5 ? 1 : 32);
    for (; end !== gap; end += step) {
      tileAt[end] = tileAt[end + step];
      cellOf[tileAt[end]] = end;
    }
    tileAt[gap] = 0;
  }
  cellOf[b] = trail.pop() as Cell;
  cellOf[a] = trail.pop() as Cell;
  tileAt[cellOf[a]] = a;
  tileAt[cellOf[b]] = b;
  board.tilesLeft += 2;
}

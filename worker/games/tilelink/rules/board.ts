import type { Gravity, Point } from "../schemas.ts";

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

/** From a cell to the one whose tile would slide into it. */
const UPHILL: Record<Gravity, number> = { none: 0, down: -32, up: 32, left: 1, right: -1 };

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
  return { rows, cols, gravity, kindOf, tileAt, cellOf, lines, tilesLeft: tile };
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

export function copyOf({ rows, cols, gravity, kindOf, tileAt, cellOf, lines, tilesLeft }: Board): Board {
  return {
    rows,
    cols,
    gravity,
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

/** Takes a tile off the board, and lets those behind it slide. */
export function take(board: Board, tile: Tile): void {
  const { tileAt, cellOf } = board;
  const uphill = UPHILL[board.gravity];
  let gap = cellOf[tile];
  for (; uphill !== 0 && tileAt[gap + uphill] !== 0; gap += uphill) {
    tileAt[gap] = tileAt[gap + uphill];
    cellOf[tileAt[gap]] = gap;
  }
  tileAt[gap] = 0;
  cellOf[tile] = 0;
  toggle(board.lines, gap);
  board.tilesLeft--;
}

/** Undoes the latest `take`, of a tile that was at the cell. */
export function putBack(board: Board, tile: Tile, cell: Cell): void {
  const { tileAt, cellOf } = board;
  const uphill = UPHILL[board.gravity];
  for (let moved = tile; ; cell += uphill) {
    const displaced = tileAt[cell];
    tileAt[cell] = moved;
    cellOf[moved] = cell;
    if (displaced === 0) break;
    moved = displaced;
  }
  toggle(board.lines, cell);
  board.tilesLeft++;
}

/** Would these two tiles leave without any other sliding? */
export function carryNothing({ gravity, tileAt, cellOf }: Board, a: Tile, b: Tile): boolean {
  const uphill = UPHILL[gravity];
  const onA = tileAt[cellOf[a] + uphill];
  const onB = tileAt[cellOf[b] + uphill];
  return uphill === 0 || ((onA === 0 || onA === b) && (onB === 0 || onB === a));
}

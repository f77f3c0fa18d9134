/**
 * Which tiles link. A path with at most two turns leaves both tiles along parallel lines and crosses from one line to
 * the other by a lane; any of the three legs may have no length. So two tiles link if there is a column that both
 * reach along their rows and that is empty between those rows, or the same with rows and columns exchanged.
 */

import type { Point } from "../schemas.ts";
import { type Board, type Cell, COLUMNS, type Pair, pointOf, type Tile } from "./board.ts";

/** The bits of a line that a tile reaches: its own, and the empty ones on both sides up to the next tile. */
function reach(line: number, place: number): number {
  const after = line & (-2 << place);
  const before = line & ~(-1 << place);
  return ((after & -after) - 1) & (-1 << (32 - Math.clz32(before)));
}

/** The bits strictly between two places. */
const between = (a: number, b: number): number => (a < b ? (-2 << a) & ~(-1 << b) : (-2 << b) & ~(-1 << a));

/** Is one of the lanes, counted from word `first` of the lines, empty between the two places? */
function anyOpen(lines: Int32Array, first: number, lanes: number, a: number, b: number): boolean {
  const stretch = between(a, b);
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    if ((lines[first + 31 - Math.clz32(rest & -rest)] & stretch) === 0) return true;
  }
  return false;
}

const rowsFrom = (lines: Int32Array, cell: Cell): number => reach(lines[COLUMNS + (cell & 31)], cell >> 5);
const columnsFrom = (lines: Int32Array, cell: Cell): number => reach(lines[cell >> 5], cell & 31);

/** `among` are lanes that `a` reaches. */
function linkByColumn(lines: Int32Array, a: Cell, b: Cell, among: number): boolean {
  const lanes = among & columnsFrom(lines, b);
  return lanes !== 0 && anyOpen(lines, COLUMNS, lanes, a >> 5, b >> 5);
}

function linkByRow(lines: Int32Array, a: Cell, b: Cell, among: number): boolean {
  const lanes = among & rowsFrom(lines, b);
  return lanes !== 0 && anyOpen(lines, 0, lanes, a & 31, b & 31);
}

/** Does a path join these two tiles, whatever their kinds? */
export function links({ lines, cellOf }: Board, a: Tile, b: Tile): boolean {
  const from = cellOf[a];
  const to = cellOf[b];
  return linkByRow(lines, from, to, rowsFrom(lines, from)) || linkByColumn(lines, from, to, columnsFrom(lines, from));
}

/** The first of the tiles after this one in a linked list that is still there and links to it, or 0. */
export function firstLinked({ lines, cellOf }: Board, tile: Tile, next: Uint16Array): Tile {
  const from = cellOf[tile];
  const rows = rowsFrom(lines, from);
  const columns = columnsFrom(lines, from);
  for (let other = next[tile]; other !== 0; other = next[other]) {
    const to = cellOf[other];
    if (to !== 0 && (linkByRow(lines, from, to, rows) || linkByColumn(lines, from, to, columns))) return other;
  }
  return 0;
}

/** The ends and corners of the shortest of the paths with the fewest turns, for two tiles that link. */
export function pathBetween({ lines, cellOf }: Board, a: Tile, b: Tile): Point[] {
  const [from, to] = [pointOf(cellOf[a]), pointOf(cellOf[b])];
  let corners: Point[] = [];
  let least = Infinity;
  for (const [axis, linkBy] of [linkByRow, linkByColumn].entries()) {
    const reached = [rowsFrom, columnsFrom][axis](lines, cellOf[a]);
    for (let lane = 0; lane < 32; lane++) {
      if (!linkBy(lines, cellOf[a], cellOf[b], reached & (1 << lane))) continue;
      const offLane = [from, to].filter((end) => end[axis] !== lane);
      const length = Math.abs(from[axis] - lane) + Math.abs(to[axis] - lane) + Math.abs(from[1 - axis] - to[1 - axis]);
      // No path is 100 cells long, so turns count first.
      const cost = 100 * offLane.length + length;
      if (cost >= least) continue;
      least = cost;
      corners = offLane.map(([row, col]) => (axis === 0 ? [lane, col] : [row, lane]));
    }
  }
  return [from, ...corners, to];
}

export function hasOpenSide({ tileAt, cellOf }: Board, tile: Tile): boolean {
  const cell = cellOf[tile];
  return tileAt[cell - 1] === 0 || tileAt[cell + 1] === 0 || tileAt[cell - 32] === 0 || tileAt[cell + 32] === 0;
}

export function touchesEqual({ tileAt, cellOf, kindOf }: Board, tile: Tile): boolean {
  const cell = cellOf[tile];
  const kind = kindOf[tile];
  return (
    kindOf[tileAt[cell - 1]] === kind ||
    kindOf[tileAt[cell + 1]] === kind ||
    kindOf[tileAt[cell - 32]] === kind ||
    kindOf[tileAt[cell + 32]] === kind
  );
}

/** A tile with other kinds on all four sides links to none of its own. Most tiles of a large board are like that. */
export const isBuried = (board: Board, tile: Tile): boolean => !hasOpenSide(board, tile) && !touchesEqual(board, tile);

/** Some two tiles of one kind that link, or null. */
export function anyPair(board: Board): Pair | null {
  const { cellOf, kindOf } = board;
  const seen: Tile[][] = [];
  for (let tile = 1; tile < cellOf.length; tile++) {
    if (cellOf[tile] === 0 || isBuried(board, tile)) continue;
    seen[kindOf[tile]] ??= [];
    for (const earlier of seen[kindOf[tile]]) if (links(board, earlier, tile)) return [earlier, tile];
    seen[kindOf[tile]].push(tile);
  }
  return null;
}

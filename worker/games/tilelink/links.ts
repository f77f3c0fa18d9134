/**
 * Which tiles link. A path with at most two turns leaves both tiles along parallel lines and crosses from one line to
 * the other by a lane; any of the three legs may have no length. So two tiles link if there is a column that both
 * reach along their rows and that is empty between those rows, or the same with rows and columns exchanged.
 */
import { type Board, type Cell, COLUMNS, type Pair, pointOf, type Tile } from "./board.ts";
import type { Point } from "./schemas.ts";

/** The bits of a line that a tile reaches: its own, and the empty ones on both sides up to the next tile. */
function reach(line: number, place: number): number {
  const after = line & (-2 << place);
  const before = line & ~(-1 << place);
  return ((after & -after) - 1) & (-1 << (32 - Math.clz32(before)));
}

/** The bits strictly between two places. */
const between = (a: number, b: number): number => (a < b ? (-2 << a) & ~(-1 << b) : (-2 << b) & ~(-1 << a));

/** Those of the lanes, counted from word `first` of the lines, that hold no tile in the stretch. */
function open(lines: Int32Array, first: number, lanes: number, stretch: number): number {
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = rest & -rest;
    if ((lines[first + 31 - Math.clz32(lane)] & stretch) !== 0) lanes ^= lane;
  }
  return lanes;
}

function columnLanes(lines: Int32Array, a: Cell, b: Cell): number {
  const shared = reach(lines[a >> 5], a & 31) & reach(lines[b >> 5], b & 31);
  return shared && open(lines, COLUMNS, shared, between(a >> 5, b >> 5));
}

function rowLanes(lines: Int32Array, a: Cell, b: Cell): number {
  const shared = reach(lines[COLUMNS + (a & 31)], a >> 5) & reach(lines[COLUMNS + (b & 31)], b >> 5);
  return shared && open(lines, 0, shared, between(a & 31, b & 31));
}

/** Does a path join these two tiles, whatever their kinds? */
export function links({ lines, cellOf }: Board, a: Tile, b: Tile): boolean {
  return columnLanes(lines, cellOf[a], cellOf[b]) !== 0 || rowLanes(lines, cellOf[a], cellOf[b]) !== 0;
}

/** The ends and corners of the shortest of the paths with the fewest turns, for two tiles that link. */
export function pathBetween({ lines, cellOf }: Board, a: Tile, b: Tile): Point[] {
  const [from, to] = [pointOf(cellOf[a]), pointOf(cellOf[b])];
  const lanes = [rowLanes(lines, cellOf[a], cellOf[b]), columnLanes(lines, cellOf[a], cellOf[b])];
  let best: Point[] = [];
  let least = Infinity;
  for (const axis of [0, 1]) {
    for (let lane = 0; lane < 32; lane++) {
      if (((lanes[axis] >>> lane) & 1) === 0) continue;
      const turns = [from, to].filter((end) => end[axis] !== lane);
      const length = Math.abs(from[axis] - lane) + Math.abs(to[axis] - lane) + Math.abs(from[1 - axis] - to[1 - axis]);
      // No path is 100 cells long, so turns count first.
      const cost = 100 * turns.length + length;
      if (cost >= least) continue;
      least = cost;
      best = turns.map(([row, col]) => (axis === 0 ? [lane, col] : [row, lane]));
    }
  }
  return [from, ...best, to];
}

/** Some two tiles of one kind that link, or null. */
export function anyPair(board: Board): Pair | null {
  const { cellOf, kindOf } = board;
  const seen: Tile[][] = [];
  for (let tile = 1; tile < cellOf.length; tile++) {
    if (cellOf[tile] === 0) continue;
    seen[kindOf[tile]] ??= [];
    for (const earlier of seen[kindOf[tile]]) if (links(board, earlier, tile)) return [earlier, tile];
    seen[kindOf[tile]].push(tile);
  }
  return null;
}

/** Finds something to show for two equal tiles that the rules have refused. It judges nothing. */
import type { Point, View } from "../../../../worker/games/tilelink/schemas.ts";
import { kindAt, samePoint } from "./points.ts";

type Grid = View["board"];

/** A path that has too many turns, or else one that crosses tiles. */
export interface Obstacle {
  readonly path: Point[];
  readonly crossed: Point[];
}

/** A path with more turns than this is too complex to help. */
const MOST_TURNS_SHOWN = 4;
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** The ends and corners of an open path with the fewest turns. Breadth-first search, one straight segment at a time. */
function detour(board: Grid, from: Point, to: Point): Point[] | null {
  const isOpen = ([row, col]: Point): boolean =>
    row >= 0 && col >= 0 && row <= board.length + 1 && col <= board[0].length + 1 && !kindAt(board, [row, col]);
  const reached = new Map([[String(from), [from]]]);
  // A map's iterator also visits what is added on the way, which makes it the queue.
  for (const path of reached.values()) {
    if (path.length - 1 > MOST_TURNS_SHOWN) break;
    for (const [down, across] of DIRECTIONS) {
      for (let point = path[path.length - 1]; ; ) {
        point = [point[0] + down, point[1] + across];
        if (samePoint(point, to)) return [...path, to];
        if (!isOpen(point)) break;
        if (!reached.has(String(point))) reached.set(String(point), [...path, point]);
      }
    }
  }
  return null;
}

/** Every cell of a path, its ends included. */
function cellsAlong([start, ...corners]: Point[]): Point[] {
  const cells = [start];
  let point = start;
  for (const corner of corners) {
    while (!samePoint(point, corner)) {
      point = [point[0] + Math.sign(corner[0] - point[0]), point[1] + Math.sign(corner[1] - point[1])];
      cells.push(point);
    }
  }
  return cells;
}

/** Of the paths with at most two turns, the shortest that crosses the fewest tiles. */
function leastBlocked(board: Grid, from: Point, to: Point): Obstacle {
  const paths: Point[][] = [];
  for (let row = 0; row <= board.length + 1; row++) paths.push([from, [row, from[1]], [row, to[1]], to]);
  for (let col = 0; col <= board[0].length + 1; col++) paths.push([from, [from[0], col], [to[0], col], to]);
  const tries = paths.map(cellsAlong).map((path) => ({
    path,
    crossed: path.slice(1, -1).filter((cell) => kindAt(board, cell)),
  }));
  return tries.sort((a, b) => a.crossed.length - b.crossed.length || a.path.length - b.path.length)[0];
}

export function obstacleBetween(board: Grid, from: Point, to: Point): Obstacle {
  const path = detour(board, from, to);
  return path ? { path, crossed: [] } : leastBlocked(board, from, to);
}

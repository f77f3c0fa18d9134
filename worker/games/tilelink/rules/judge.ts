import type { Message } from "../../../kit/message.ts";
import { forbid, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import type { Point, View } from "../schemas.ts";
import { type Board, cellAt, copyOf, gridOf, take } from "./board.ts";
import { anyPair, links, pathBetween } from "./links.ts";
import { cellName, cornersOf } from "./notation.ts";

/** What a move is refused with. */
export const MOVE_CODES = [
  "off_board",
  "same_tile",
  "empty_cell",
  "tiles_differ",
  "no_path",
  "path_not_straight",
  "too_many_turns",
  "path_blocked",
  "no_shuffles_left",
] as const;
export type MoveCode = (typeof MOVE_CODES)[number];

const MAX_TURNS = 2;

const heading = (from: Point, to: Point): Point => [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];

function faultOfEnds({ rows, cols, tileAt, kindOf }: Board, points: readonly Point[]): Message<MoveCode> | null {
  const last = points.length - 1;
  const outside = points.find(([row, col], i) => {
    const ring = i === 0 || i === last ? 0 : 1;
    return row < 1 - ring || col < 1 - ring || row > rows + ring || col > cols + ring;
  });
  if (outside) return message("off_board", { cell: cellName(outside), rows, cols });
  const [from, to] = [points[0], points[last]];
  if (cellAt(from) === cellAt(to)) return message("same_tile", { cell: cellName(from) });
  const [fromKind, toKind] = [kindOf[tileAt[cellAt(from)]], kindOf[tileAt[cellAt(to)]]];
  if (fromKind === 0 || toKind === 0) return message("empty_cell", { cell: cellName(fromKind === 0 ? from : to) });
  return fromKind === toKind ? null : message("tiles_differ", { from: cellName(from), to: cellName(to) });
}

function faultOfPath({ tileAt }: Board, points: readonly Point[]): Message<MoveCode> | null {
  const cells = points.map(cellAt);
  for (let i = 1; i < points.length; i++) {
    const [down, across] = heading(points[i - 1], points[i]);
    const [wasDown, wasAcross] = i > 1 ? heading(points[i - 2], points[i - 1]) : [0, 0];
    const reverses = down * wasDown + across * wasAcross < 0;
    if (down * across !== 0 || reverses || cells.indexOf(cells[i]) < i) {
      return message("path_not_straight", { from: cellName(points[i - 1]), to: cellName(points[i]) });
    }
  }
  const corners = cornersOf(points);
  const turns = corners.length - 2;
  if (turns > MAX_TURNS) return message("too_many_turns", { turns, max: MAX_TURNS });
  for (let i = 1; i < corners.length; i++) {
    const [down, across] = heading(corners[i - 1], corners[i]);
    for (let point = corners[i - 1]; cellAt(point) !== cellAt(corners[i]); ) {
      point = [point[0] + down, point[1] + across];
      const arrived = i > turns && cellAt(point) === cellAt(corners[i]);
      if (tileAt[cellAt(point)] !== 0 && !arrived) return message("path_blocked", { cell: cellName(point) });
    }
  }
  return null;
}

/** The board without the tiles at the two ends, if they may go. Points between the ends are the path to be checked. */
export function takePair(board: Board, points: readonly Point[]): Result<Board, MoveCode> {
  const fault = faultOfEnds(board, points) ?? (points.length > 2 ? faultOfPath(board, points) : null);
  if (fault) return forbid(fault);
  const [from, to] = [points[0], points[points.length - 1]];
  const [a, b] = [board.tileAt[cellAt(from)], board.tileAt[cellAt(to)]];
  if (!links(board, a, b)) return forbid(message("no_path", { from: cellName(from), to: cellName(to) }));
  const after = copyOf(board);
  take(after, a, b);
  return ok(after);
}

/** The ends and corners of the path of a pair that `takePair` allows on this board. */
export function pathOf(board: Board, points: readonly Point[]): Point[] {
  if (points.length > 2) return cornersOf(points);
  return pathBetween(board, board.tileAt[cellAt(points[0])], board.tileAt[cellAt(points[1])]);
}

export const isStuck = (board: Board): boolean => board.tilesLeft > 0 && anyPair(board) === null;

export function viewOf(board: Board, shufflesLeft: number, path: Point[] | null): View {
  return { board: gridOf(board), tilesLeft: board.tilesLeft, shufflesLeft, stuck: isStuck(board), path };
}

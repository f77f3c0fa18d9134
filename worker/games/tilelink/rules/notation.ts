import { excerpt } from "../../../kit/message.ts";
import { badMove, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import type { Point } from "../schemas.ts";

/** A shuffle, or two tiles with any points of a path between them. */
export type Move = "shuffle" | readonly Point[];

/** Any dash or an arrow; or nothing, where there was a space. */
const BETWEEN_POINTS = /[\p{Pd}−]+>?|→|(?<=\d)(?=r)/u;

export const cellName = ([row, col]: Point): string => `r${row}c${col}`;

/** The ends of a path of straight segments, and the points at which it turns. */
export function cornersOf(points: readonly Point[]): Point[] {
  return points.filter((_, i) => {
    const [before, after] = [points[i - 1], points[i + 1]];
    return !before || !after || (before[0] !== after[0] && before[1] !== after[1]);
  });
}

/** Reads "shuffle", "r1c1-r3c5" or "r1c1-r0c1-r0c5-r1c5", in lower case and without spaces. */
export function parseMove(text: string): Result<Move, "bad_move"> {
  if (text === "shuffle") return ok(text);
  const points: Point[] = [];
  const names = text.split(BETWEEN_POINTS);
  for (const name of names) {
    const found = /^r(\d{1,9})c(\d{1,9})$/.exec(name);
    if (!found || names.length < 2) return badMove(message("unreadable_move", { move: excerpt(text) }));
    points.push([Number(found[1]), Number(found[2])]);
  }
  return ok(points);
}

export const formatMove = (move: Move): string => (move === "shuffle" ? move : cornersOf(move).map(cellName).join("-"));

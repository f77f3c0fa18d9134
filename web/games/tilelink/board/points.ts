import type { Size } from "../../../../worker/games/tilelink/rules/gravity.ts";
import { parseMove } from "../../../../worker/games/tilelink/rules/notation.ts";
import type { Point, View } from "../../../../worker/games/tilelink/schemas.ts";

export const samePoint = (a: Point, b: Point | null): boolean => a[0] === b?.[0] && a[1] === b[1];

export const sizeOf = (board: View["board"]): Size => ({ rows: board.length, cols: board[0].length });

/** 0 for an empty cell, and for the ring. */
export const kindAt = (board: View["board"], [row, col]: Point): number => board[row - 1]?.[col - 1] ?? 0;

/** The points that a move names. A shuffle names none. */
export function pointsOf(move = ""): readonly Point[] {
  const parsed = parseMove(move);
  return parsed.ok && parsed.value !== "shuffle" ? parsed.value : [];
}

export const cellIn = (box: HTMLElement | null, point: Point): HTMLElement | null | undefined =>
  box?.querySelector<HTMLElement>(`[data-at="${point}"]`);

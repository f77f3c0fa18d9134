import type { Hint } from "../../../worker/games/tilelink/schemas.ts";

export interface RewindPoint {
  /** After this many moves the board can certainly be cleared. */
  readonly keep: number;
  /** Is it proven that one move later it cannot? */
  readonly isLatest: boolean;
}

/**
 * Binary search for the last position from which the board could still be cleared. A fresh or just shuffled board
 * always can be, and one that cannot be stays so. An `unknown` counts against a position, but proves nothing.
 */
export async function findRewindPoint(
  moves: readonly string[],
  outlook: Hint["outlook"],
  hintAfter: (moves: readonly string[]) => Promise<Pick<Hint, "outlook">>,
): Promise<RewindPoint> {
  let keep = moves.lastIndexOf("shuffle") + 1;
  let doubtful = { count: moves.length, outlook };
  while (doubtful.count - keep > 1) {
    const count = (keep + doubtful.count) >> 1;
    const hint = await hintAfter(moves.slice(0, count));
    if (hint.outlook === "winnable") keep = count;
    else doubtful = { count, outlook: hint.outlook };
  }
  return { keep, isLatest: doubtful.outlook === "dead_end" };
}

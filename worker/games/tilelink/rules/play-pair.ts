/** The rules for code that has only a view, such as the page. The server still checks every move. */
import { ok, type Result } from "../../../kit/result.ts";
import type { Point, View } from "../schemas.ts";
import { boardOf, pointOf, tilesOf } from "./board.ts";
import type { Gravity } from "./gravity.ts";
import { pathOf, takePair, viewOf } from "./judge.ts";

export interface Slide {
  from: Point;
  to: Point;
}

export interface Taken {
  /** The view after the pair, with its `path`. */
  view: View;
  /** Each tile that gravity moved. */
  slides: Slide[];
}

/**
 * Judges a pair as the server will: two tiles, with or without the points of a path between them.
 *
 * @example
 * const taken = playPair(view, "down", [[1, 1], [3, 5]]);
 * if (taken.ok) draw(taken.value.view.path, taken.value.slides);
 */
export function playPair(view: View, gravity: Gravity, points: readonly Point[]): Result<Taken> {
  const before = boardOf(view.board, gravity);
  const taken = takePair(before, points);
  if (!taken.ok) return taken;
  const after = taken.value;
  const slides = tilesOf(after)
    .filter((tile) => after.cellOf[tile] !== before.cellOf[tile])
    .map((tile) => ({ from: pointOf(before.cellOf[tile]), to: pointOf(after.cellOf[tile]) }));
  return ok({ view: viewOf(after, view.shufflesLeft, pathOf(before, points)), slides });
}

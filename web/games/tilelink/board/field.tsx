// What the board and the rules' example both draw: a field, its tiles, and a path over them.

import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { PEN, pathsOf } from "../../../../worker/games/tilelink/picture/art.ts";
import type { Size } from "../../../../worker/games/tilelink/rules/gravity.ts";
import type { Point } from "../../../../worker/games/tilelink/schemas.ts";

/** A cell's height, and the width of the ring around the board, in widths of a cell. */
export const CELL_HEIGHT = 1.1;
export const RING = 0.3;

/** The container of the tiles. It passes its dimensions to the style sheet. */
export function Field({ size, children }: { size: Size; children: ComponentChildren }): VNode {
  return (
    <div
      class="tilelink-field"
      style={{ "--rows": size.rows, "--cols": size.cols, "--tall": CELL_HEIGHT, "--ring": RING }}
    >
      {children}
    </div>
  );
}

/** A board has hundreds of these and is drawn again on every tap, so each keeps its drawing. */
export function Tile({ kind }: { kind: number }): VNode {
  return useMemo(
    () => (
      <span class="tile">
        <svg viewBox="0 0 24 24" aria-hidden="true" {...PEN}>
          {pathsOf(kind).map((path, layer) => (
            <path key={layer} {...path} />
          ))}
        </svg>
      </span>
    ),
    [kind],
  );
}

interface PathLineProps {
  size: Size;
  path: readonly Point[];
  look: "taken" | "hinted" | "refused";
  /** Number the turns of the path? */
  counted?: boolean;
  /** Tiles to cross out. */
  crossed?: readonly Point[];
}

/** How far from the middle of a tile a path starts, so that it leaves the face clear. */
const CLEARANCE = 0.4;

const within = (place: number, length: number, margin: number): number =>
  100 * Math.min(Math.max(place, -margin), length + margin);

const towards = (end: Point, next: Point): Point => [
  end[0] + CLEARANCE * Math.sign(next[0] - end[0]),
  end[1] + CLEARANCE * Math.sign(next[1] - end[1]),
];

/** A path drawn over a field, in hundredths of a cell's width. */
export function PathLine({ size: { rows, cols }, path, look, counted, crossed = [] }: PathLineProps): VNode {
  const spot = ([row, col]: Point, margin: number): number[] => [
    within(col - 0.5, cols, margin),
    within((row - 0.5) * CELL_HEIGHT, rows * CELL_HEIGHT, margin),
  ];
  const last = path.length - 1;
  const points = [towards(path[0], path[1]), ...path.slice(1, -1), towards(path[last], path[last - 1])];
  const line = `M${points.map((point) => spot(point, RING / 2)).join(" ")}`;
  const badges = counted ? path.slice(1, -1) : crossed;
  return (
    <svg class={`path-line ${look}`} viewBox={`0 0 ${100 * cols} ${100 * rows * CELL_HEIGHT}`} aria-hidden="true">
      <path class="halo" d={line} />
      <path class="line" d={line} />
      {badges.map((point, i) => (
        <g key={i} transform={`translate(${spot(point, RING / 3)})`}>
          <circle r={counted ? 19 : 24} />
          {counted ? <text y="10">{i + 1}</text> : <path d="M-9-9 9 9M9-9-9 9" />}
        </g>
      ))}
    </svg>
  );
}

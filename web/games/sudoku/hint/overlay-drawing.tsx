import type { VNode } from "preact";
import { CELL, centreOf, outlineOf, type Point, pathOf } from "../../../../worker/games/sudoku/picture/art.ts";
import type { Move } from "../../../../worker/games/sudoku/rules/moves.ts";
import type { Shape } from "../../../../worker/games/sudoku/rules/shape.ts";
import { Figure, markAt, markRadius } from "../board/diagram.tsx";
import { DigitIcon } from "../board/shapes.tsx";
import type { Emphasis, Link, Overlay } from "./overlay.ts";
import "./overlay.css";

const MARK_RADIUS = 5.8;
const RING_RADIUS = 14.5;

interface OnGrid {
  shape: Shape;
  /** Draw shapes in place of digits. */
  colours?: boolean;
}

function Outline({
  cells,
  kind,
  inset,
  shape,
}: OnGrid & { cells: readonly number[]; kind: string; inset: number }): VNode {
  return <path class={`outline ${kind}`} d={pathOf(outlineOf(cells, shape.size, inset))} />;
}

function toward(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

const pair = ({ x, y }: Point): string => `${x} ${y}`;

/** Curved, so that it clears the candidates between its ends, and two links in one line stay apart. */
function Arrow({ from, to, isStrong, shape }: Link & OnGrid): VNode {
  const ends = from.flatMap((one) => to.map((other) => [markAt(one, shape), markAt(other, shape)]));
  const lengthOf = ([a, b]: Point[]): number => Math.hypot(b.x - a.x, b.y - a.y);
  const [[a, b]] = ends.sort((one, other) => lengthOf(one) - lengthOf(other));
  const length = lengthOf([a, b]);
  const bow = Math.min(11 + length / 12, 22) / length;
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) * bow, y: (a.y + b.y) / 2 - (b.x - a.x) * bow };
  const tip = toward(b, bend, MARK_RADIUS);
  const angle = (Math.atan2(b.y - bend.y, b.x - bend.x) * 180) / Math.PI;
  return (
    <g class={isStrong ? "link strong" : "link weak"}>
      <path class="shaft" d={`M${pair(toward(a, bend, MARK_RADIUS))}Q${pair(bend)} ${pair(tip)}`} />
      <path d="M.5 0-5 2.6v-5.2z" transform={`translate(${pair(tip)}) rotate(${angle})`} />
    </g>
  );
}

function Value({
  digit,
  colours,
  scale,
  x,
  y,
}: Point & Pick<OnGrid, "colours"> & { digit: number; scale: number }): VNode {
  return colours ? (
    <DigitIcon x={x} y={y} digit={digit} scale={scale} />
  ) : (
    <Figure x={x} y={y}>
      {digit}
    </Figure>
  );
}

function Emphasised(emphasis: Emphasis & OnGrid): VNode {
  const { x, y } = markAt(emphasis, emphasis.shape);
  const r = markRadius(emphasis.shape);
  return (
    <g class={`emphasis ${emphasis.style}`}>
      <circle cx={x} cy={y} r={r} />
      <Value {...emphasis} x={x} y={y} scale={0.38} />
      {(emphasis.style === "struck" || emphasis.style === "gone") && (
        <path d={`M${x - r} ${y + r}L${x + r} ${y - r}`} />
      )}
    </g>
  );
}

/** A ring round a placed digit, a ray along its line, and a cross in each cell that it blocks. */
function Blocker({
  cell,
  blocks,
  shape: { size, rowOf, columnOf },
}: OnGrid & { cell: number; blocks: readonly number[] }): VNode {
  const centre = centreOf(cell, size);
  const inLine = blocks.filter((other) => rowOf(other) === rowOf(cell) || columnOf(other) === columnOf(cell));
  const last = inLine.sort((a, b) => Math.abs(a - cell) - Math.abs(b - cell)).at(-1);
  return (
    <g class="blocker">
      <circle cx={centre.x} cy={centre.y} r={RING_RADIUS} />
      {last !== undefined && (
        <path
          class="ray"
          d={`M${pair(toward(centre, centreOf(last, size), RING_RADIUS))}L${pair(centreOf(last, size))}`}
        />
      )}
      <path d={blocks.map((other) => `M${pair(centreOf(other, size))}m-4-4 8 8m0-8-8 8`).join("")} />
    </g>
  );
}

/** A digit that would follow, with its place in the order. */
function Forced({ cell, digit, order, colours, shape: { size } }: Move & OnGrid & { order: number }): VNode {
  const { x, y } = centreOf(cell, size);
  return (
    <g class="forced">
      <Value x={x + 2} y={y + 2} digit={digit} colours={colours} scale={0.8} />
      <g class="order">
        <circle cx={x - 11} cy={y - 11} r={MARK_RADIUS} />
        <Figure x={x - 11} y={y - 11}>
          {order}
        </Figure>
      </g>
    </g>
  );
}

/** Hints name cells by row and column, so these are numbered while one is shown. */
function Coordinates({ shape: { size, digits } }: OnGrid): VNode {
  // They keep their size on the screen, where a small grid is drawn larger.
  const scale = size / 9;
  return (
    <g class="coordinates" font-size={8.5 * scale}>
      {digits.flatMap((line) => [
        <Figure key={`r${line}`} x={-7 * scale} y={(line - 0.5) * CELL}>
          {line}
        </Figure>,
        <Figure key={`c${line}`} x={(line - 0.5) * CELL} y={-7.5 * scale}>
          {line}
        </Figure>,
      ])}
    </g>
  );
}

export function OverlayDrawing({ overlay, ...grid }: OnGrid & { overlay: Overlay }): VNode {
  const { shape, colours } = grid;
  const { houses, cages, covers, errors, links, blockers, forced, emphases, answer } = overlay;
  return (
    <g class="overlay">
      <Coordinates shape={shape} />
      {houses.map((house) => (
        <Outline key={house} cells={shape.houses[house]} kind="base" inset={0} {...grid} />
      ))}
      {cages?.map((cells) => (
        <Outline
          key={cells[0]}
          cells={cells}
          kind={houses.length > 0 ? "counted" : "base"}
          inset={houses.length > 0 ? 1 : 0}
          {...grid}
        />
      ))}
      {covers?.map((house) => (
        <Outline key={house} cells={shape.houses[house]} kind="cover" inset={1} {...grid} />
      ))}
      {errors?.map((cell) => (
        <Outline key={cell} cells={[cell]} kind="error" inset={1} {...grid} />
      ))}
      {blockers?.map((blocker) => (
        <Blocker key={blocker.cell} {...blocker} {...grid} />
      ))}
      {links?.map((link, at) => (
        <Arrow key={at} {...link} {...grid} />
      ))}
      {forced?.map((move, at) => (
        <Forced key={at} {...move} order={at + 1} {...grid} />
      ))}
      {answer && (
        <g class="answer">
          <Value {...centreOf(answer.cell, shape.size)} digit={answer.digit} colours={colours} scale={1} />
        </g>
      )}
      {emphases?.map((emphasis) => (
        <Emphasised key={`${emphasis.cell}=${emphasis.digit}`} {...emphasis} {...grid} />
      ))}
    </g>
  );
}

import type { VNode } from "preact";
import { CELL, centreOf, cornerOf, type Point } from "../../../../worker/games/sudoku/picture/art.ts";
import { columnOf, HOUSES, rowOf } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { Move } from "../../../../worker/games/sudoku/rules/moves.ts";
import { Figure, markAt } from "../board/diagram.tsx";
import { DIGITS } from "../board/notes.ts";
import { DigitIcon } from "../board/shapes.tsx";
import type { Emphasis, Link, Overlay } from "./overlay.ts";
import "./overlay.css";

const MARK_RADIUS = 5.8;
const RING_RADIUS = 14.5;

function Outline({ cells, kind, inset }: { cells: readonly number[]; kind: string; inset: number }): VNode {
  const [from, to] = [cornerOf(cells[0]), cornerOf(cells[cells.length - 1])];
  const [width, height] = [to.x - from.x, to.y - from.y].map((length) => length + CELL - 2 * inset);
  return <rect class={`outline ${kind}`} x={from.x + inset} y={from.y + inset} width={width} height={height} rx={2} />;
}

function toward(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

const pair = ({ x, y }: Point): string => `${x} ${y}`;

/** Curved, so that it clears the candidates between its ends, and two links in one line stay apart. */
function Arrow({ from, to, isStrong }: Link): VNode {
  const ends = from.flatMap((one) => to.map((other) => [markAt(one), markAt(other)]));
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

interface InColour {
  /** Draw shapes in place of digits. */
  colours?: boolean;
}

function Value({ digit, colours, scale, x, y }: Point & InColour & { digit: number; scale: number }): VNode {
  return colours ? (
    <DigitIcon x={x} y={y} digit={digit} scale={scale} />
  ) : (
    <Figure x={x} y={y}>
      {digit}
    </Figure>
  );
}

function Emphasised(emphasis: Emphasis & InColour): VNode {
  const { x, y } = markAt(emphasis);
  return (
    <g class={`emphasis ${emphasis.style}`}>
      <circle cx={x} cy={y} r={MARK_RADIUS} />
      <Value {...emphasis} x={x} y={y} scale={0.38} />
      {(emphasis.style === "struck" || emphasis.style === "gone") && <path d={`M${x - 5.5} ${y + 5.5}l11-11`} />}
    </g>
  );
}

/** A ring round a placed digit, a ray along its line, and a cross in each cell that it blocks. */
function Blocker({ cell, blocks }: { cell: number; blocks: readonly number[] }): VNode {
  const centre = centreOf(cell);
  const inLine = blocks.filter((other) => rowOf(other) === rowOf(cell) || columnOf(other) === columnOf(cell));
  const last = inLine.sort((a, b) => Math.abs(a - cell) - Math.abs(b - cell)).at(-1);
  return (
    <g class="blocker">
      <circle cx={centre.x} cy={centre.y} r={RING_RADIUS} />
      {last !== undefined && (
        <path class="ray" d={`M${pair(toward(centre, centreOf(last), RING_RADIUS))}L${pair(centreOf(last))}`} />
      )}
      <path d={blocks.map((other) => `M${pair(centreOf(other))}m-4-4 8 8m0-8-8 8`).join("")} />
    </g>
  );
}

/** A digit that would follow, with its place in the order. */
function Forced({ cell, digit, order, colours }: Move & InColour & { order: number }): VNode {
  const { x, y } = centreOf(cell);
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
function Coordinates(): VNode {
  return (
    <g class="coordinates">
      {DIGITS.flatMap((line) => [
        <Figure key={`r${line}`} x={-7} y={(line - 0.5) * CELL}>
          {line}
        </Figure>,
        <Figure key={`c${line}`} x={(line - 0.5) * CELL} y={-7.5}>
          {line}
        </Figure>,
      ])}
    </g>
  );
}

export function OverlayDrawing({ overlay, colours }: InColour & { overlay: Overlay }): VNode {
  const { houses, covers, errors, links, blockers, forced, emphases, answer } = overlay;
  return (
    <g class="overlay">
      <Coordinates />
      {houses.map((house) => (
        <Outline key={house} cells={HOUSES[house]} kind="base" inset={0} />
      ))}
      {covers?.map((house) => (
        <Outline key={house} cells={HOUSES[house]} kind="cover" inset={1} />
      ))}
      {errors?.map((cell) => (
        <Outline key={cell} cells={[cell]} kind="error" inset={1} />
      ))}
      {blockers?.map((blocker) => (
        <Blocker key={blocker.cell} {...blocker} />
      ))}
      {links?.map((link, at) => (
        <Arrow key={at} {...link} />
      ))}
      {forced?.map((move, at) => (
        <Forced key={at} {...move} order={at + 1} colours={colours} />
      ))}
      {answer && (
        <g class="answer">
          <Value {...centreOf(answer.cell)} digit={answer.digit} colours={colours} scale={1} />
        </g>
      )}
      {emphases?.map((emphasis) => (
        <Emphasised key={`${emphasis.cell}=${emphasis.digit}`} {...emphasis} colours={colours} />
      ))}
    </g>
  );
}

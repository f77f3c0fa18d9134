import type { ComponentChildren, VNode } from "preact";
import {
  CELL,
  centreOf,
  cornerOf,
  outlineOf,
  type Point,
  pathOf,
} from "../../../../worker/games/sudoku/picture/art.ts";
import type { GridState, Move } from "../../../../worker/games/sudoku/rules/moves.ts";
import { type Shape, shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import { marksIn, type Notes } from "./notes.ts";
import { DigitIcon } from "./shapes.tsx";
import "./diagram.css";

type Shade = "near" | "house" | "same" | "chosen" | "clash";

export interface DiagramProps {
  view: GridState & { readonly conflicts?: readonly string[] };
  notes?: Notes;
  shadeOf?(cell: number): Shade | undefined;
  /** The digit whose pencil marks stand out. */
  lit?: number;
  /** Draw coloured shapes in place of digits. */
  colours?: boolean;
  /** What a screen reader says. Without it the drawing is hidden from one. */
  label?: string;
  /** Show only this many rows, from the top. */
  rows?: number;
  /** Drawn on top. */
  children?: ComponentChildren;
}

/** Where a mark is drawn: as on a telephone's keypad. A killer's are closer together, to leave room for the cage. */
export function markAt({ cell, digit }: Move, { size, cages }: Shape): Point {
  const { x, y } = centreOf(cell, size);
  const columns = size === 4 ? 2 : 3;
  const [column, row] = [
    ((digit - 1) % columns) - (columns - 1) / 2,
    Math.ceil(digit / columns) - (size / columns + 1) / 2,
  ];
  if (cages.length > 0) return { x: x + column * 9, y: y + 3.4 + row * (size === 9 ? 7.9 : 10) };
  const pitch = size === 4 ? 15 : 10.75;
  return { x: x + column * pitch, y: y + row * (size === 9 ? pitch : 14) };
}

/** Text centred on a point. */
export function Figure({ x, y, children }: Point & { children: ComponentChildren }): VNode {
  return (
    <text x={x} y={y} dy=".36em">
      {children}
    </text>
  );
}

type CellProps = DiagramProps & { cell: number; shape: Shape };

function Marks({ cell, shape, notes = {}, lit, colours }: CellProps): VNode[] {
  return [...marksIn(notes, shape.cellName(cell))].map(Number).map((digit) => {
    const at = markAt({ cell, digit }, shape);
    return (
      <g key={digit} class={digit === lit ? "mark lit" : "mark"}>
        {digit === lit && <circle cx={at.x} cy={at.y} r={markRadius(shape)} />}
        {colours ? <DigitIcon {...at} digit={digit} scale={0.38} /> : <Figure {...at}>{digit}</Figure>}
      </g>
    );
  });
}

export const markRadius = ({ cages }: Shape): number => (cages.length > 0 ? 4.5 : 5.7);

function Digit({ cell, shape: { size, cellName, rowOf, columnOf }, view, colours }: CellProps): VNode {
  const [digit, at, corner] = [Number(view.grid[cell]), centreOf(cell, size), cornerOf(cell, size)];
  const kind = view.givens[cell] === "0" ? "written" : "given";
  const clashes = view.conflicts?.includes(cellName(cell));
  return (
    <g class={`digit ${kind} ${clashes ? "clashing" : ""}`} style={{ "--wave": rowOf(cell) + columnOf(cell) }}>
      {clashes && <path class="flag" d={`M${corner.x + CELL} ${corner.y}v11l-11-11z`} />}
      {colours ? <DigitIcon {...at} digit={digit} /> : <Figure {...at}>{digit}</Figure>}
    </g>
  );
}

/** Both diagonals are tinted, and joined from corner to corner by a line that leaves each cell's middle free. */
function Diagonals({ shape: { size, houses } }: { shape: Shape }): VNode {
  const [side, gap] = [size * CELL, CELL * Math.SQRT2 - 16];
  return (
    <g class="diagonals">
      <path d={pathOf(outlineOf(houses.slice(-2).flat(), size))} />
      <path class="line" d={`M0 0L${side} ${side}M${side} 0L0 ${side}`} stroke-dasharray={`8 ${gap} 8 0`} />
    </g>
  );
}

/** A dashed line inside each cage's edge. It begins after the sum, which stands in the cage's first corner. */
function Cages({ shape: { size, cages }, inset }: { shape: Shape; inset: number }): VNode[] {
  return cages.map(({ sum, cells }) => {
    const [loop, ...holes] = outlineOf(cells, size, inset);
    const { x, y } = loop[loop.length - 1];
    const open = [{ x: x + (sum > 9 ? 13.5 : 7.5), y }, ...loop.slice(0, -1), { x, y: y + 9 }];
    return (
      <g key={cells[0]} class="cage">
        <path d={pathOf([open]).slice(0, -1) + pathOf(holes)} />
        <text x={x - 0.6} y={y + 6.6}>
          {sum}
        </text>
      </g>
    );
  });
}

/** A grid of any shape as a drawing: on the board, in the rules, in a preview and on paper. */
export function Diagram(props: DiagramProps): VNode {
  const shape = shapeOf(props.view);
  const { size, houses, layout } = shape;
  const { view, shadeOf, label, rows = size, children } = props;
  const cells = shape.cells.slice(0, size * rows);
  const [width, height] = [size * CELL, rows * CELL];
  const lines = shape.digits.map(
    (line) => `M${line * CELL} 0v${height}${line < rows ? `M0 ${line * CELL}h${width}` : ""}`,
  );
  const regions = houses.slice(2 * size, 3 * size).map((region) => region.filter((cell) => cell < cells.length));
  return (
    <svg
      class={`sudoku-diagram ${shape.cages.length > 0 ? "caged" : ""} ${size < 9 ? "small" : ""}`}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <rect class="paper" width={width} height={height} />
      {cells.map((cell) => {
        const shade = shadeOf?.(cell) ?? (view.conflicts?.includes(shape.cellName(cell)) ? "clash" : undefined);
        return (
          shade && <rect key={cell} class={`shade ${shade}`} {...cornerOf(cell, size)} width={CELL} height={CELL} />
        );
      })}
      {layout.diagonals && <Diagonals shape={shape} />}
      <path class="rule" d={lines.join("")} />
      <path
        class={`rule heavy ${shape.isJigsaw ? "jigsaw" : ""}`}
        d={pathOf(regions.flatMap((region) => outlineOf(region, size)))}
      />
      {/* Notes need the room. Without them, as on paper, a cage stands further from the grid's lines. */}
      <Cages shape={shape} inset={props.notes ? 2.6 : 3.8} />
      {cells.map((cell) =>
        view.grid[cell] === "0" ? (
          props.notes && <Marks key={cell} {...props} cell={cell} shape={shape} />
        ) : (
          <Digit key={`${cell}=${view.grid[cell]}`} {...props} cell={cell} shape={shape} />
        ),
      )}
      {children}
    </svg>
  );
}

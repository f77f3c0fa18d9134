import type { ComponentChildren, VNode } from "preact";
import { CELL, centreOf, cornerOf, type Point, ruling, SIDE } from "../../../../worker/games/sudoku/picture/art.ts";
import { CELLS, cellName, columnOf, rowOf } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { Move, Sheet } from "../../../../worker/games/sudoku/rules/moves.ts";
import { marksIn, type Notes } from "./notes.ts";
import { DigitIcon } from "./shapes.tsx";
import "./diagram.css";

type Shade = "near" | "house" | "same" | "chosen" | "clash";

export interface DiagramProps {
  view: Sheet & { readonly conflicts?: readonly string[] };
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

const MARK_PITCH = 10.75;

/** Marks keep their places in a cell, as on a telephone's keypad. */
export function markAt({ cell, digit }: Move): Point {
  const { x, y } = centreOf(cell);
  return { x: x + (((digit - 1) % 3) - 1) * MARK_PITCH, y: y + (Math.ceil(digit / 3) - 2) * MARK_PITCH };
}

/** Text centred on a point. */
export function Figure({ x, y, children }: Point & { children: ComponentChildren }): VNode {
  return (
    <text x={x} y={y} dy=".36em">
      {children}
    </text>
  );
}

function Marks({ cell, notes = {}, lit, colours }: DiagramProps & { cell: number }): VNode[] {
  return [...marksIn(notes, cell)].map(Number).map((digit) => {
    const at = markAt({ cell, digit });
    return (
      <g key={digit} class={digit === lit ? "mark lit" : "mark"}>
        {digit === lit && <circle cx={at.x} cy={at.y} r={5.6} />}
        {colours ? <DigitIcon {...at} digit={digit} scale={0.38} /> : <Figure {...at}>{digit}</Figure>}
      </g>
    );
  });
}

function Digit({ cell, view, colours }: DiagramProps & { cell: number }): VNode {
  const [digit, at, corner] = [Number(view.grid[cell]), centreOf(cell), cornerOf(cell)];
  const kind = view.givens[cell] === "0" ? "written" : "given";
  const clashes = view.conflicts?.includes(cellName(cell));
  return (
    <g class={`digit ${kind} ${clashes ? "clashing" : ""}`} style={{ "--wave": rowOf(cell) + columnOf(cell) }}>
      {clashes && <path class="flag" d={`M${corner.x + CELL} ${corner.y}v11l-11-11z`} />}
      {colours ? <DigitIcon {...at} digit={digit} /> : <Figure {...at}>{digit}</Figure>}
    </g>
  );
}

/** A grid as a drawing: on the board, in the rules, in a preview and on paper. */
export function Diagram(props: DiagramProps): VNode {
  const { view, shadeOf, label, rows = 9, children } = props;
  const cells = CELLS.slice(0, 9 * rows);
  return (
    <svg
      class="sudoku-diagram"
      viewBox={`0 0 ${SIDE} ${rows * CELL}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <rect class="paper" width={SIDE} height={rows * CELL} />
      {cells.map((cell) => {
        const shade = shadeOf?.(cell) ?? (view.conflicts?.includes(cellName(cell)) ? "clash" : undefined);
        return shade && <rect key={cell} class={`shade ${shade}`} {...cornerOf(cell)} width={CELL} height={CELL} />;
      })}
      <path class="rule" d={ruling(1, rows)} />
      <path class="rule heavy" d={`${ruling(3, rows)}M0 0h${SIDE}v${rows * CELL}H0z`} />
      {cells.map((cell) =>
        view.grid[cell] === "0" ? (
          <Marks key={cell} {...props} cell={cell} />
        ) : (
          <Digit key={`${cell}=${view.grid[cell]}`} {...props} cell={cell} />
        ),
      )}
      {children}
    </svg>
  );
}

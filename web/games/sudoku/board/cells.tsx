import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { type Shape, shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import { t } from "../locales/index.ts";
import type { DiagramProps } from "./diagram.tsx";
import { marksIn, type Notes } from "./notes.ts";
import { pressable } from "./press.ts";

/** A cell as a screen reader says it. */
export function describeCell(view: DiagramProps["view"], notes: Notes, cell: number, shape: Shape): string {
  const name = shape.cellName(cell);
  const [, , region, ...diagonals] = shape.housesOf[cell].map((house) => (house % shape.size) + 1);
  const cage = shape.cageOf[cell];
  return t.cell({
    row: name[1],
    column: name[3],
    digit: Number(view.grid[cell]),
    isGiven: view.givens[cell] !== "0",
    clashes: view.conflicts?.includes(name) === true,
    marks: [...marksIn(notes, name)].join(" "),
    region: shape.isJigsaw ? region : undefined,
    diagonals,
    cage: cage && { sum: cage.sum, cells: cage.cells.map(shape.cellName) },
  });
}

interface CellsProps {
  view: DiagramProps["view"];
  notes: Notes;
  selected: Signal<number>;
  isReadOnly?: boolean;
  /** What a press does, beside selecting the cell. */
  onPress?(cell: number, isLong: boolean): void;
}

/** The target for pointers, keys and screen readers: a transparent table over the drawing, with one tab stop. */
export function Cells({ view, notes, selected, isReadOnly, onPress }: CellsProps): VNode {
  const shape = shapeOf(view);
  const select = (cell: number): void => {
    selected.value = cell;
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table whose cells take the focus.
    <table role="grid" aria-label={t.grid} aria-readonly={isReadOnly}>
      <tbody>
        {shape.houses.slice(0, shape.size).map((row) => (
          <tr key={row[0]}>
            {row.map((cell) => (
              // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a td is a gridcell.
              <td
                key={cell}
                id={shape.cellName(cell)}
                tabIndex={cell === selected.value ? 0 : -1}
                aria-selected={cell === selected.value}
                onFocus={() => select(cell)}
                onPointerDownCapture={() => select(cell)}
                {...(onPress && pressable((isLong) => onPress(cell, isLong)))}
              >
                <span class="visually-hidden">{describeCell(view, notes, cell, shape)}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { cellName, HOUSES } from "../../../../worker/games/sudoku/rules/grid.ts";
import { t } from "../locales/index.ts";
import type { DiagramProps } from "./diagram.tsx";
import { marksIn, type Notes } from "./notes.ts";
import { pressable } from "./press.ts";

const ROWS = HOUSES.slice(0, 9);

/** A cell as a screen reader says it. */
export function describeCell(view: DiagramProps["view"], notes: Notes, cell: number): string {
  const name = cellName(cell);
  return t.cell({
    row: name[1],
    column: name[3],
    digit: Number(view.grid[cell]),
    isGiven: view.givens[cell] !== "0",
    clashes: view.conflicts?.includes(name) === true,
    marks: [...marksIn(notes, cell)].join(" "),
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
  const select = (cell: number): void => {
    selected.value = cell;
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table whose cells take the focus.
    <table role="grid" aria-label={t.grid} aria-readonly={isReadOnly}>
      <tbody>
        {ROWS.map((row) => (
          <tr key={row[0]}>
            {row.map((cell) => (
              // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a td is a gridcell.
              <td
                key={cell}
                id={cellName(cell)}
                tabIndex={cell === selected.value ? 0 : -1}
                aria-selected={cell === selected.value}
                onFocus={() => select(cell)}
                onPointerDownCapture={() => select(cell)}
                {...(onPress && pressable((isLong) => onPress(cell, isLong)))}
              >
                <span class="visually-hidden">{describeCell(view, notes, cell)}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

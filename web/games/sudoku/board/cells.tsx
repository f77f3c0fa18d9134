import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { cellName, HOUSES } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { BoardProps } from "../../../shell/game.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { describeCell } from "./edit.ts";

const ROWS = HOUSES.slice(0, 9);

/** The target for pointers, keys and screen readers: a transparent table over the drawing, with one tab stop. */
export function Cells({ session, selected }: BoardProps<Sudoku> & { selected: Signal<number> }): VNode {
  const select = (cell: number): void => {
    selected.value = cell;
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table whose cells take the focus.
    <table role="grid" aria-label={t.grid} aria-readonly={!session.isOpen}>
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
                onPointerDown={() => select(cell)}
              >
                <span class="visually-hidden">{describeCell(session, cell)}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

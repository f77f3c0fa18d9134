import type { VNode } from "preact";
import type { Shape } from "../../../../worker/games/sudoku/rules/shape.ts";
import { Icon } from "../../../shell/ui/icon.tsx";
import { t } from "../locales/index.ts";
import { pressable } from "./press.ts";
import { ShapeIcon } from "./shapes.tsx";

const ERASE = "M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5";

interface KeypadProps {
  shape: Shape;
  grid: string;
  colours: boolean;
  /** While the keys make pencil marks: those of the selected cell. */
  marks?: string;
  /** With digit first: the key that a tap on a cell uses, or null if none is chosen yet. */
  chosen?: number | null;
  /** Takes 0 for the eraser. */
  onKey(digit: number, isLong: boolean): void;
}

/** The grid's digits, each with how many of it are still to be placed, and the eraser. */
export function Keypad({ shape: { size, digits }, grid, colours, marks, chosen, onKey }: KeypadProps): VNode {
  return (
    <fieldset class={`keypad of-${size} ${marks === undefined ? "" : "pencilling"}`} aria-label={t.keypad}>
      {digits.map((digit) => {
        const left = Math.max(size + 1 - grid.split(String(digit)).length, 0);
        return (
          <button
            key={digit}
            type="button"
            class={left === 0 ? "spent" : undefined}
            aria-label={t.key(digit, left)}
            aria-pressed={chosen === undefined ? marks?.includes(String(digit)) : chosen === digit}
            {...pressable((isLong) => onKey(digit, isLong))}
          >
            <b>
              {colours && <ShapeIcon digit={digit} />}
              {digit}
            </b>{" "}
            <small>{t.left(left)}</small>
          </button>
        );
      })}
      <button
        type="button"
        class="erase"
        aria-pressed={chosen === undefined ? undefined : chosen === 0}
        onClick={() => onKey(0, false)}
      >
        <Icon path={ERASE} />
        <small>{t.erase}</small>
      </button>
    </fieldset>
  );
}

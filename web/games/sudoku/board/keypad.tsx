import type { VNode } from "preact";
import { Icon } from "../../../shell/ui/icon.tsx";
import { t } from "../locales/index.ts";
import { DIGITS } from "./notes.ts";
import { pressable } from "./press.ts";
import { ShapeIcon, showsColours } from "./shapes.tsx";

const ERASE = "M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5";

interface KeypadProps {
  grid: string;
  /** While the keys make pencil marks: those of the selected cell. */
  marks?: string;
  /** With digit first: the key that a tap on a cell uses, or null if none is chosen yet. */
  chosen?: number | null;
  /** Takes 0 for the eraser. */
  onKey(digit: number, isLong: boolean): void;
}

/** The nine digits, each with how many of it are still to be placed, and the eraser. */
export function Keypad({ grid, marks, chosen, onKey }: KeypadProps): VNode {
  return (
    <fieldset class={marks === undefined ? "keypad" : "keypad pencilling"} aria-label={t.keypad}>
      {DIGITS.map((digit) => {
        const left = Math.max(10 - grid.split(String(digit)).length, 0);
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
              {showsColours.value && <ShapeIcon digit={digit} />}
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

import type { VNode } from "preact";
import { Icon } from "../../../shell/ui/icon.tsx";
import { t } from "../locales/index.ts";
import type { Marks } from "../types.ts";

const ERASE = "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5";

interface KeypadProps {
  symbols: number;
  marks: Marks;
  /** True for a digit that is already in the guess and may not repeat. */
  isSpent(digit: string): boolean;
  isComplete: boolean;
  onDigit(digit: string): void;
  onErase(): void;
  onGuess(): void;
}

export function Keypad({ symbols, marks, isSpent, isComplete, onDigit, onErase, onGuess }: KeypadProps): VNode {
  const digits = Array.from({ length: symbols }, (_, digit) => String(digit));
  return (
    <fieldset class="keypad" aria-label={t.keypad} style={{ "--columns": Math.ceil(symbols / 2) }}>
      {digits.map((digit) => (
        <button
          key={digit}
          type="button"
          data-mark={marks[digit]}
          aria-label={marks[digit] && `${digit}, ${t.marked[marks[digit]]}`}
          aria-disabled={isSpent(digit)}
          data-repeats={!isSpent(digit) || undefined}
          onClick={() => onDigit(digit)}
        >
          {digit}
        </button>
      ))}
      <button type="button" class="erase" data-repeats aria-label={t.erase} onClick={onErase}>
        <Icon path={ERASE} />
      </button>
      <button type="button" class={isComplete ? "enter ready" : "enter"} onClick={onGuess}>
        {t.guess}
      </button>
    </fieldset>
  );
}

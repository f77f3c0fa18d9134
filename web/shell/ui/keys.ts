import { useLayoutEffect, useRef } from "preact/hooks";
import { isDialogOpen } from "./dialog.tsx";

const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.closest("input, select, textarea") !== null;

/** Enter presses the link or button that has the focus. Only on a keypad or a hand is it the board's to use. */
const pressesControl = ({ key, target }: KeyboardEvent): boolean =>
  key === "Enter" && target instanceof Element && target.matches(":is(a, button, summary):not(.keypad *, .hand *)");

/** Handles keys anywhere on the screen, but not under a dialog or in a field. Return true for a key that was used. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (
        event.defaultPrevented ||
        isDialogOpen.peek() ||
        isTyping(event) ||
        pressesControl(event) ||
        !latest.current(event)
      )
        return;
      event.preventDefault();
      // The player is back at the board, so the next Enter is not meant for the tool that was last used.
      document.querySelector<HTMLElement>(":is(.bar, .links, .toolbar) :focus")?.blur();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** The key in lower case; or "" if it was pressed with Ctrl, Alt or Command, since those belong to the browser. */
export const plainKey = (event: KeyboardEvent): string =>
  event.ctrlKey || event.metaKey || event.altKey ? "" : event.key.toLowerCase();

/** Where an arrow key, Home or End leads from a cell of a grid, counting from 0 in reading order. Null for other keys. */
export function stepInGrid(event: KeyboardEvent, cell: number, rows: number, cols: number): number | null {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  const targets: Record<string, [number, number]> = {
    arrowup: [Math.max(row - 1, 0), col],
    arrowdown: [Math.min(row + 1, rows - 1), col],
    arrowleft: [row, Math.max(col - 1, 0)],
    arrowright: [row, Math.min(col + 1, cols - 1)],
    home: [row, 0],
    end: [row, cols - 1],
  };
  const target = targets[plainKey(event)];
  return target ? target[0] * cols + target[1] : null;
}

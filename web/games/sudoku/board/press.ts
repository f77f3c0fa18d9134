import { plainKey } from "../../../shell/ui/keys.ts";

const LONG_MS = 400;

let timer: ReturnType<typeof setTimeout> | undefined;
/** A long press acts while the finger is still down, so the click that ends it must not act again. */
let hasActed = false;

const cancel = (): void => clearTimeout(timer);

/** Handlers that tell a tap from a long press. */
export function pressable(onPress: (isLong: boolean) => void): Record<string, (event: MouseEvent) => void> {
  return {
    onPointerDown({ button }) {
      cancel();
      hasActed = false;
      if (button !== 0) return;
      timer = setTimeout(() => {
        hasActed = true;
        onPress(true);
      }, LONG_MS);
    },
    onPointerUp: cancel,
    onPointerLeave: cancel,
    onPointerCancel: cancel,
    // A phone would open its own menu.
    onContextMenu: (event) => event.preventDefault(),
    // A click from the keyboard has no detail, and no press before it.
    onClick: ({ detail }) => (hasActed && detail > 0) || onPress(false),
  };
}

/** The digit of a key that was pressed, and whether Shift made it a note. */
export function typedDigit(event: KeyboardEvent): { digit: number; isShifted: boolean } | undefined {
  const key = plainKey(event);
  const [, place, digit] = /^(Digit|Numpad)([1-9])$/.exec(event.code) ?? [];
  // Some keyboards need Shift for the digits of their top row.
  if (/^\d$/.test(key)) return { digit: Number(key), isShifted: event.shiftKey && place === "Numpad" };
  // With Shift, the top row gives some other character, and the number pad an arrow. Windows then hides the Shift.
  const isDigit = place === "Digit" || (place === "Numpad" && (event.shiftKey || event.getModifierState("NumLock")));
  return key && isDigit ? { digit: Number(digit), isShifted: true } : undefined;
}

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

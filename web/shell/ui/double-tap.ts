// A double tap, a double click and a doubled or held Enter each do one thing. The second half never reaches the page:
// neither the same control, nor whatever the first half has put in its place.
// A control that is meant to be pressed in quick succession, such as Undo, has `data-repeats`.

export const DOUBLE_MS = 350;
/** How far a finger strays between the halves of a double tap, in pixels. */
const STRAY = 32;

const CONTROL = "a, button, input, select, summary";

const repeats = ({ target }: Event): boolean => target instanceof Element && target.closest("[data-repeats]") !== null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardTaps(): void {
  let first: { click: MouseEvent; box: DOMRect; repeats: boolean } | undefined;
  let second: PointerEvent | undefined;
  const onPointerDown = (press: PointerEvent): void => {
    const { clientX: x, clientY: y, timeStamp } = press;
    const isSecond =
      first &&
      timeStamp - first.click.timeStamp < DOUBLE_MS &&
      Math.hypot(x - first.click.clientX, y - first.click.clientY) < STRAY &&
      Math.min(x - first.box.left, first.box.right - x, y - first.box.top, first.box.bottom - y) >= 0 &&
      !(first.repeats && repeats(press));
    second = isSecond ? press : undefined;
  };
  const onClick = (click: MouseEvent): void => {
    // A key or a screen reader made this click.
    if (click.detail === 0) return;
    // A mouse event has its own count of clicks. Not every browser counts taps.
    if (second && (second.pointerType !== "mouse" || click.detail > 1)) swallow(click);
    else {
      const target = click.target as Element;
      first = { click, box: (target.closest(CONTROL) ?? target).getBoundingClientRect(), repeats: repeats(click) };
    }
  };
  // The second press of a mouse would select the word that has taken a button's place.
  const onMouseDown = (press: MouseEvent): void => {
    if (press.detail > 1 && (first?.click.target as Element | undefined)?.closest("button")) press.preventDefault();
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
}

function guardEnter(): void {
  let firstAt = -DOUBLE_MS;
  const onKeyDown = (event: KeyboardEvent): void => {
    const isOnControl = event.target instanceof Element && event.target.matches(CONTROL);
    if (event.key !== "Enter" || event.isComposing || repeats(event)) firstAt = -DOUBLE_MS;
    else if (isOnControl && (event.repeat || event.timeStamp - firstAt < DOUBLE_MS)) swallow(event);
    else firstAt = event.timeStamp;
  };
  addEventListener("keydown", onKeyDown, true);
  // Typing or tapping in between makes the next Enter a new one.
  for (const type of ["input", "pointerdown"]) {
    addEventListener(type, () => {
      firstAt = -DOUBLE_MS;
    });
  }
}

export function guardDoubleTaps(): void {
  guardTaps();
  guardEnter();
}

import { useRef } from "preact/hooks";
import type { Point } from "../../../../worker/games/tilelink/schemas.ts";

interface TapHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerLeave(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
}

/** A click this soon after a pointer was lifted is the same tap again. */
const DUPLICATE_CLICK_MS = 700;

const pointUnder = ({ target }: Event): Point | undefined =>
  (target as Element).closest<HTMLElement>("[data-at]")?.dataset.at?.split(",").map(Number) as Point | undefined;

/**
 * Handles taps on the cells of a grid. Clicks alone would lose some: there is none when two thumbs overlap, or when the
 * tile slides from under the mouse. A pointer that scrolls is never lifted, and a screen reader may only click.
 */
export function useTaps(onTap: (point: Point) => void): TapHandlers {
  const { current: pointers } = useRef({
    pressed: new Map<number, Point | undefined>(),
    liftedAt: -DUPLICATE_CLICK_MS,
  });
  return {
    onPointerDown(event) {
      if (event.button === 0) pointers.pressed.set(event.pointerId, pointUnder(event));
    },
    onPointerUp(event) {
      const point = pointers.pressed.get(event.pointerId);
      pointers.pressed.delete(event.pointerId);
      pointers.liftedAt = event.timeStamp;
      if (point) onTap(point);
    },
    onPointerLeave: (event) => pointers.pressed.delete(event.pointerId),
    onClick(event) {
      const point = pointUnder(event);
      if (point && event.timeStamp - pointers.liftedAt > DUPLICATE_CLICK_MS) onTap(point);
    },
  };
}

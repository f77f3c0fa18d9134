import { useRef } from "preact/hooks";
import type { Point } from "../../../../worker/games/tilelink/schemas.ts";
import { DOUBLE_MS } from "../../../shell/ui/double-tap.ts";
import { samePoint } from "./points.ts";

interface TapHandlers {
  onPointerDown(event: PointerEvent): void;
  onMouseDown(event: MouseEvent): void;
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
 * A double tap counts once: its second half would drop the tile again, or pick the one that slid into its place.
 */
export function useTaps(onTap: (point: Point) => void): TapHandlers {
  const { current: pointers } = useRef({
    pressed: new Map<number, { point: Point; isSecond: boolean } | undefined>(),
    liftedAt: -DUPLICATE_CLICK_MS,
    lastTapped: null as Point | null,
    mouseClicks: 0,
  });
  return {
    onPointerDown(event) {
      const point = pointUnder(event);
      const isSecond =
        point && samePoint(point, pointers.lastTapped) && event.timeStamp - pointers.liftedAt < DOUBLE_MS;
      if (event.button === 0) pointers.pressed.set(event.pointerId, point && { point, isSecond: Boolean(isSecond) });
    },
    onMouseDown({ detail }) {
      pointers.mouseClicks = detail;
    },
    onPointerUp(event) {
      const press = pointers.pressed.get(event.pointerId);
      pointers.pressed.delete(event.pointerId);
      pointers.liftedAt = event.timeStamp;
      // A mouse event has its own count of clicks.
      const isDouble = press?.isSecond && (event.pointerType !== "mouse" || pointers.mouseClicks > 1);
      pointers.lastTapped = press && !isDouble ? press.point : null;
      if (pointers.lastTapped) onTap(pointers.lastTapped);
    },
    onPointerLeave: (event) => pointers.pressed.delete(event.pointerId),
    onClick(event) {
      const point = pointUnder(event);
      if (point && event.timeStamp - pointers.liftedAt > DUPLICATE_CLICK_MS) onTap(point);
    },
  };
}

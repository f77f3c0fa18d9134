import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../../../worker/games/tilelink/rules/gravity.ts";
import type { Point } from "../../../../worker/games/tilelink/schemas.ts";
import { CELL_HEIGHT, RING } from "./field.tsx";
import { cellIn } from "./points.ts";

/** Widths of a cell, in pixels. */
const LARGEST = 72;
const ZOOMED = 44;
const COMFORTABLE = 34;
const PLAYABLE = 26;
/** Room for a scroll bar, in pixels. */
const SCROLL_BAR = 16;

export interface Zoom {
  readonly isOn: boolean;
  toggle(): void;
}

interface Fit {
  readonly cell: number;
  /** The width over the height that the box should have. One that can zoom asks for room for all its columns. */
  readonly ratio: number;
  /** Null when the whole board shows at a comfortable size. */
  readonly zoom: Zoom | null;
}

const widthOf = ({ cols }: Size): number => cols + 2 * RING;
const heightOf = ({ rows }: Size): number => rows * CELL_HEIGHT + 2 * RING;

export const ratioOf = (size: Size): number => widthOf(size) / heightOf(size);

/** The smallest block of cells that holds these points. */
function spanOf(points: readonly Point[]): Size {
  const [rows, cols] = [0, 1].map((axis) => {
    const places = points.map((point) => point[axis]);
    return Math.max(...places) - Math.min(...places) + 1;
  });
  return { rows, cols };
}

/**
 * Fits the board in its box. One whose tiles would be too small to play starts zoomed in, and scrolls. While there are
 * `targets` too far apart to be seen together, it zooms out as far as they need, and afterwards in again. A
 * replay stays zoomed out, so that it does not change its size at each move.
 */
export function useFit(
  box: RefObject<HTMLElement | null>,
  size: Size,
  targets: readonly Point[],
  isReplay: boolean,
): Fit {
  const room = useSignal({ width: 0, height: 0 });
  const zoomed = useSignal(false);
  /** The targets that were showing when the player zoomed in by hand. */
  const overruled = useSignal("");
  const shown = useRef(ZOOMED);
  const largestFor = (cells: Size, margin = 0): number => {
    const { width, height } = room.value;
    return Math.floor(Math.min((width - margin) / widthOf(cells), (height - margin) / heightOf(cells), LARGEST));
  };
  useLayoutEffect(() => {
    const measure = (): void => {
      if (box.current) room.value = { width: box.current.offsetWidth, height: box.current.offsetHeight };
    };
    measure();
    zoomed.value = largestFor(size) < PLAYABLE;
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [size.rows, size.cols]);

  const whole = largestFor(size);
  if (whole >= COMFORTABLE || whole === 0) return { cell: whole, ratio: ratioOf(size), zoom: null };
  const showsTargets = targets.length > 0 && overruled.value !== String(targets);
  const limit = isReplay && targets.length > 0 ? shown.current : ZOOMED;
  const closest = showsTargets ? Math.min(largestFor(spanOf(targets), SCROLL_BAR), limit) : ZOOMED;
  shown.current = closest;
  const cell = zoomed.value ? Math.max(closest, whole) : whole;
  const isOn = cell === ZOOMED;
  const toggle = (): void => {
    zoomed.value = !isOn;
    overruled.value = String(targets);
  };
  const ratio = Math.max(ratioOf(size), (widthOf(size) * ZOOMED + SCROLL_BAR) / room.value.height);
  return { cell, ratio, zoom: { isOn, toggle } };
}

/** Scrolls the box to centre these points, or the first of them if they lie too far apart. */
export function centreOn(box: HTMLElement, points: readonly Point[]): void {
  const frame = box.getBoundingClientRect();
  const rects = points.flatMap((point) => cellIn(box, point)?.getBoundingClientRect() ?? []);
  const offset = (from: "left" | "top", to: "right" | "bottom", room: number): number => {
    const [start, end] = [Math.min(...rects.map((rect) => rect[from])), Math.max(...rects.map((rect) => rect[to]))];
    return ((end - start <= room ? start + end : rects[0][from] + rects[0][to]) - room) / 2 - frame[from];
  };
  if (rects.length > 0)
    box.scrollBy(offset("left", "right", box.clientWidth), offset("top", "bottom", box.clientHeight));
}

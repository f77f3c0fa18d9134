import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CELL_HEIGHT, RING, type Size } from "./field.tsx";

/** Widths of a cell, in pixels. */
const LARGEST = 72;
const ZOOMED = 44;
const COMFORTABLE = 34;
const PLAYABLE = 26;

interface Fit {
  readonly cell: number;
  /** Null when the whole board shows at a comfortable size. */
  readonly zoomed: Signal<boolean> | null;
}

/** Fits the board in its box. One whose tiles would be too small to play starts zoomed in, and scrolls. */
export function useFit(box: RefObject<HTMLElement | null>, { rows, cols }: Size): Fit {
  const whole = useSignal(0);
  const zoomed = useSignal(false);
  useLayoutEffect(() => {
    const measure = (): void => {
      if (!box.current) return;
      const { offsetWidth, offsetHeight } = box.current;
      const fits = Math.min(offsetWidth / (cols + 2 * RING), offsetHeight / (rows * CELL_HEIGHT + 2 * RING));
      whole.value = Math.min(Math.floor(fits), LARGEST);
    };
    measure();
    zoomed.value = whole.value < PLAYABLE;
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [rows, cols]);
  if (whole.value >= COMFORTABLE) return { cell: whole.value, zoomed: null };
  return { cell: zoomed.value ? ZOOMED : whole.value, zoomed };
}

/** Scrolls the box to centre these cells. Returns false if they lie too far apart to be seen together. */
export function centreOn(box: HTMLElement, cells: readonly HTMLElement[]): boolean {
  const frame = box.getBoundingClientRect();
  const rects = cells.map((cell) => cell.getBoundingClientRect());
  const span = (from: "left" | "top", to: "right" | "bottom", room: number): [number, boolean] => {
    const [start, end] = [Math.min(...rects.map((rect) => rect[from])), Math.max(...rects.map((rect) => rect[to]))];
    return [(start + end - room) / 2 - frame[from], end - start <= room];
  };
  const [[x, fitsAcross], [y, fitsDown]] = [
    span("left", "right", box.clientWidth),
    span("top", "bottom", box.clientHeight),
  ];
  box.scrollBy(x, y);
  return fitsAcross && fitsDown;
}

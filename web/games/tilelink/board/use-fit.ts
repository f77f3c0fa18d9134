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
  /** The box keeps one height at both zooms, so that the tools under it stay where they are. */
  readonly height?: string;
}

/** Fits the board in its box. One whose tiles would be too small to play starts zoomed in, and scrolls. */
export function useFit(box: RefObject<HTMLElement | null>, { rows, cols }: Size): Fit {
  const whole = useSignal(0);
  const zoomed = useSignal(false);
  useLayoutEffect(() => {
    const measure = (): void => {
      if (!box.current) return;
      const height = Number.parseFloat(getComputedStyle(box.current).maxHeight);
      const fits = Math.min(box.current.offsetWidth / (cols + 2 * RING), height / (rows * CELL_HEIGHT + 2 * RING));
      whole.value = Math.min(Math.floor(fits), LARGEST);
    };
    measure();
    zoomed.value = whole.value < PLAYABLE;
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [rows, cols]);
  if (whole.value >= COMFORTABLE) return { cell: whole.value, zoomed: null };
  return {
    cell: zoomed.value ? ZOOMED : whole.value,
    zoomed,
    height: `${Math.ceil(ZOOMED * (rows * CELL_HEIGHT + 2 * RING))}px`,
  };
}

/** A shape being drawn: rows of "0" and "1", with empty cells around it to draw in. */
export type Canvas = readonly string[];

/** The largest canvas that fits a phone. */
const ROWS = 10;
const COLS = 8;

/** The lines of a layout in the middle of a canvas, which grows if it must. */
export function canvasOf(lines: readonly string[]): Canvas {
  const width = lines[0]?.length ?? 0;
  const [rows, cols] = [Math.max(ROWS, lines.length), Math.max(COLS, width)];
  const [top, left] = [(rows - lines.length) >> 1, (cols - width) >> 1];
  return Array.from({ length: rows }, (_, row) => ("0".repeat(left) + (lines[row - top] ?? "")).padEnd(cols, "0"));
}

export const painted = (canvas: Canvas, row: number, cols: readonly number[], mark: string): Canvas =>
  canvas.with(row, [...canvas[row]].map((cell, col) => (cols.includes(col) ? mark : cell)).join(""));

/** A row and a column, each from 0. */
export type CanvasCell = readonly [row: number, col: number];

/** The cells nearest to a straight line, with both its ends. */
export function lineBetween(from: CanvasCell, to: CanvasCell): CanvasCell[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => [along(0, step), along(1, step)]);
}

/** The layout without the empty lines around it, but with the two rows and columns that a layout needs. */
export function layoutOf(canvas: Canvas): string {
  const used = canvas.filter((line) => line.includes("1"));
  if (used.length === 0) return "";
  const left = Math.min(...used.map((line) => line.indexOf("1")));
  const right = Math.max(...used.map((line) => line.lastIndexOf("1")));
  const lines = canvas
    .slice(canvas.indexOf(used[0]), canvas.findLastIndex((line) => line.includes("1")) + 1)
    .map((line) => line.slice(left, right + 1).padEnd(2, "0"));
  return (lines.length < 2 ? [...lines, "0".repeat(lines[0].length)] : lines).join("-");
}

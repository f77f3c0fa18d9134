import type { Shape } from "../rules/shape.ts";

/** The side of a cell, in the units of every drawing. The grid's corner is the origin. */
export const CELL = 36;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const cornerOf = (cell: number, size = 9): Point => ({
  x: (cell % size) * CELL,
  y: Math.floor(cell / size) * CELL,
});

export function centreOf(cell: number, size = 9): Point {
  const { x, y } = cornerOf(cell, size);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

/** Up, right, down and left. */
const STEPS = [0, 1, 2, 3].map((side) => ({ x: [0, 1, 0, -1][side], y: [-1, 0, 1, 0][side] }));

/**
 * The corners of the line around some cells, this far inside their edge: one loop, and another for each hole. It walks
 * along the edge with the cells on its right.
 */
export function outlineOf(cells: readonly number[], size: number, inset = 0): Point[][] {
  const beside = (cell: number, side: number): number | undefined => {
    const [column, other] = [(cell % size) + STEPS[side].x, cell + STEPS[side].x + size * STEPS[side].y];
    return column >= 0 && column < size && cells.includes(other) ? other : undefined;
  };
  const walked = new Set<number>();
  function walk(cell: number, side: number): Point[] {
    if (beside(cell, side) !== undefined || walked.has(4 * cell + side)) return [];
    walked.add(4 * cell + side);
    const heading = (side + 1) % 4;
    const ahead = beside(cell, heading);
    const left = ahead === undefined ? undefined : beside(ahead, side);
    if (ahead !== undefined && left === undefined) return walk(ahead, side);
    const [out, along] = [CELL / 2 - inset, CELL / 2 + (left === undefined ? -inset : inset)];
    const { x, y } = centreOf(cell, size);
    const corner = {
      x: x + out * STEPS[side].x + along * STEPS[heading].x,
      y: y + out * STEPS[side].y + along * STEPS[heading].y,
    };
    return [corner, ...(left === undefined ? walk(cell, heading) : walk(left, (side + 3) % 4))];
  }
  return cells.flatMap((cell) => STEPS.map((_, side) => walk(cell, side))).filter((loop) => loop.length > 0);
}

/** The outlines of all the boxes or regions, which include the grid's own. */
export const regionOutlines = ({ houses, size }: Shape): Point[][] =>
  houses.slice(2 * size, 3 * size).flatMap((cells) => outlineOf(cells, size));

/** Loops as an SVG path. */
export const pathOf = (loops: readonly Point[][]): string =>
  loops.map((loop) => `M${loop.map(({ x, y }) => `${x} ${y}`).join("L")}z`).join("");

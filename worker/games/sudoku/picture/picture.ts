import type { Picture } from "../../../kit/game.ts";
import { element } from "../../../kit/picture/markup.ts";
import {
  box,
  type Mark,
  PALETTE,
  type Scene,
  type Stamp,
  shifted,
  stamped,
  words,
} from "../../../kit/picture/scene.ts";
import type { Captions } from "../messages/en.ts";
import { type Cage, type Shape, shapeOf } from "../rules/shape.ts";
import type { SudokuView } from "../schemas.ts";
import { CELL, centreOf, cornerOf, outlineOf, type Point, regionOutlines } from "./art.ts";
import { text } from "./text.ts";

const MARGIN = 9;
const THICK = 2.5;
/** How far inside its cells a cage's outline runs. */
const INSET = 3.25;

/** A small grid has larger cells, and so has a killer, for its sums. */
const ZOOM = 1.5;
const zoomOf = ({ size, cages }: Shape): number => (size < 9 ? ZOOM : cages.length > 0 ? 7 / 6 : 1);
const fontOf = (isLarge: boolean, bold: boolean) => ({ size: isLarge ? 34 : 24, bold });
const SUM = { size: 12, bold: true };

/** In the top right corner of a cell, from there. */
const FLAG: Stamp = { name: "flag", draw: () => element("path", { d: "M0 0v11l-11-11z", fill: PALETTE.danger }) };

/** The straight sides of loops. Each is a box that reaches half the line's width past its ends. */
function strokes(loops: readonly Point[][], zoom: number, width: number, colour: string): Mark[] {
  return loops.flatMap((loop) =>
    loop.map((from, at) => {
      const to = loop[(at + 1) % loop.length];
      const [x, y] = [Math.min(from.x, to.x) * zoom - width / 2, Math.min(from.y, to.y) * zoom - width / 2];
      return box(x, y, Math.abs(to.x - from.x) * zoom + width, Math.abs(to.y - from.y) * zoom + width, colour);
    }),
  );
}

/** Lines across and down the whole grid, at these offsets. */
const ruled = (offsets: number[], side: number, width: number, colour: string): Mark[] =>
  offsets.flatMap((at) => [box(0, at - width / 2, side, width, colour), box(at - width / 2, 0, width, side, colour)]);

/** The cages' outlines. Lines in the background's colour cut them all into dashes, five to a cell. */
function cageOutlines({ size, cages }: Shape, zoom: number): Mark[] {
  if (cages.length === 0) return [];
  const loops = cages.flatMap(({ cells }) => outlineOf(cells, size, INSET));
  const gaps = Array.from({ length: 5 * size - 1 }, (_, index) => Math.round(((index + 1) * CELL * zoom) / 5));
  return [...strokes(loops, zoom, 1, PALETTE.ink), ...ruled(gaps, size * CELL * zoom, 4, PALETTE.paper)];
}

/** The top left corner and the size of each box, of a grid that is no jigsaw. */
const boxesIn = ({ size, houses }: Shape, zoom: number) =>
  houses.slice(2 * size, 3 * size).map((cells) => {
    const [first, last] = [cornerOf(cells[0], size), cornerOf(cells[size - 1], size)];
    const [width, height] = [(last.x - first.x + CELL) * zoom, (last.y - first.y + CELL) * zoom];
    return { x: first.x * zoom, y: first.y * zoom, width, height };
  });

/** Boxes are in a chequer, so that the grid reads as Sudoku even when it is small. Diagonals take the shade instead. */
function shades(shape: Shape, zoom: number): Mark[] {
  const { size, variant, cells, housesOf } = shape;
  if (!variant) {
    return boxesIn(shape, zoom)
      .filter((_, index) => (size === 9 ? index : index + (index >> 1)) % 2 === 0)
      .map(({ x, y, width, height }) => box(x, y, width, height, PALETTE.shade));
  }
  const corners = cells.filter((cell) => housesOf[cell].length > 3).map((cell) => cornerOf(cell, size));
  return corners.map(({ x, y }) => box(x * zoom, y * zoom, CELL * zoom, CELL * zoom, PALETTE.shade));
}

/** Boxes need only a few lines across the whole grid, which a new Worker draws much sooner than outlines. */
function borders(shape: Shape, zoom: number): Mark[] {
  if (shape.variant === "jigsaw") return strokes(regionOutlines(shape), zoom, THICK, PALETTE.muted);
  const [boxes, side, half] = [boxesIn(shape, zoom), shape.size * CELL * zoom, THICK / 2];
  const offsets = (axis: "x" | "y"): number[] => [...new Set(boxes.map((corner) => corner[axis])), side];
  return [
    ...offsets("y").map((y) => box(-half, y - half, side + THICK, THICK, PALETTE.muted)),
    ...offsets("x").map((x) => box(x - half, -half, THICK, side + THICK, PALETTE.muted)),
  ];
}

function emptyGrid(shape: Shape, zoom: number): Mark[] {
  const { size, cells } = shape;
  const [cell, side] = [CELL * zoom, size * CELL * zoom];
  const rules = cells.slice(1, size).map((index) => index * cell);
  return [
    box(-THICK, -THICK, side + 2 * THICK, side + 2 * THICK, PALETTE.muted, 3),
    box(0, 0, side, side, PALETTE.paper),
    ...shades(shape, zoom),
    ...cageOutlines(shape, zoom),
    ...ruled(rules, side, 1.5, PALETTE.line),
    ...borders(shape, zoom),
  ];
}

/** A cage's sum, in a gap at the first corner of its outline. */
function sumOf({ sum, cells }: Cage, size: number, zoom: number): Mark[] {
  const corner = cornerOf(cells[0], size);
  const [x, y, width] = [corner.x * zoom + 2, corner.y * zoom + 2, sum > 9 ? 16 : 10];
  return [box(x, y, width, 13, PALETTE.paper), words(x + width / 2, y + 6, sum, SUM)];
}

/** Givens are bold, and a conflict has a flag in its corner, so that nothing rests on colour. */
function digitIn({ givens, grid, conflicts }: SudokuView, shape: Shape, cell: number, zoom: number): Mark[] {
  const { size, cages } = shape;
  const centre = centreOf(cell, size);
  // In a killer it makes way for the sum.
  const shift = cages.length > 0 ? 3 : 0;
  const [isGiven, clashes] = [givens[cell] !== "0", conflicts.length > 0 && conflicts.includes(shape.cellName(cell))];
  const colour = isGiven ? PALETTE.ink : clashes ? PALETTE.danger : PALETTE.accent;
  const digit = words(
    centre.x * zoom + shift,
    centre.y * zoom + shift,
    grid[cell],
    fontOf(size < 9 && cages.length === 0, isGiven),
    colour,
  );
  return clashes ? [stamped((centre.x + CELL / 2) * zoom, (centre.y - CELL / 2) * zoom, FLAG), digit] : [digit];
}

const emptyGrids = new WeakMap<Shape, Mark[]>();

function scene(view: SudokuView, captions: Captions): Scene {
  const shape = shapeOf(view);
  const { size, cells, cages, variant } = shape;
  const zoom = zoomOf(shape);
  const empty = emptyGrids.get(shape) ?? emptyGrid(shape, zoom);
  emptyGrids.set(shape, empty);
  const marks = [
    ...empty,
    ...cages.flatMap((cage) => sumOf(cage, size, zoom)),
    ...cells.filter((cell) => view.grid[cell] !== "0").flatMap((cell) => digitIn(view, shape, cell, zoom)),
  ];
  const side = size * CELL * zoom + 2 * MARGIN;
  return {
    title: captions.title(cells.length - view.blanks, cells.length, variant),
    width: side,
    height: side,
    marks: shifted(marks, MARGIN, MARGIN),
    grid: { x: MARGIN, y: MARGIN, cell: CELL * zoom, rows: size, cols: size },
  };
}

const specimen = (): Mark[] => [
  stamped(0, 0, FLAG),
  words(0, 0, 1, SUM),
  ...[false, true].flatMap((isLarge) => [false, true].map((bold) => words(0, 0, 1, fontOf(isLarge, bold)))),
];

export const picture: Picture<SudokuView, Captions> = { scene, specimen, scales: [7 / 6], text };

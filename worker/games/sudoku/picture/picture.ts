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
import { CELLS, cellName, HOUSES } from "../rules/grid.ts";
import type { SudokuView } from "../schemas.ts";
import { CELL, centreOf, cornerOf, SIDE } from "./art.ts";

const MARGIN = 9;
const THICK = 2.5;
const GIVEN = { size: 24, bold: true };
const WRITTEN = { size: 24 };

/** In the top right corner of a cell, from its top left. */
const FLAG: Stamp = { name: "flag", draw: () => element("path", { d: `M${CELL} 0v11l-11-11z`, fill: PALETTE.danger }) };

/** The inner lines that lie this many cells apart. */
const lines = (apart: number, width: number, colour: string): Mark[] =>
  Array.from({ length: 9 / apart - 1 }, (_, index) => (index + 1) * apart * CELL - width / 2).flatMap((offset) => [
    box(0, offset, SIDE, width, colour),
    box(offset, 0, width, SIDE, colour),
  ]);

/** The boxes are in a chequer, so that the grid reads as Sudoku even when it is small. */
const EMPTY_GRID: readonly Mark[] = [
  box(-THICK, -THICK, SIDE + 2 * THICK, SIDE + 2 * THICK, PALETTE.muted, 3),
  ...HOUSES.slice(18).map(([first], index) => {
    const { x, y } = cornerOf(first);
    return box(x, y, 3 * CELL, 3 * CELL, index % 2 === 0 ? PALETTE.shade : PALETTE.paper);
  }),
  ...lines(1, 1.5, PALETTE.line),
  ...lines(3, THICK, PALETTE.muted),
];

/** Givens are bold, and a conflict has a flag in its corner, so that nothing rests on colour. */
function digitIn({ givens, grid, conflicts }: SudokuView, cell: number): Mark[] {
  const [{ x, y }, corner] = [centreOf(cell), cornerOf(cell)];
  const clashes = conflicts.includes(cellName(cell));
  const digit =
    givens[cell] === "0"
      ? words(x, y, grid[cell], WRITTEN, clashes ? PALETTE.danger : PALETTE.accent)
      : words(x, y, grid[cell], GIVEN);
  return clashes ? [stamped(corner.x, corner.y, FLAG), digit] : [digit];
}

function scene(view: SudokuView, captions: Captions): Scene {
  const digits = CELLS.filter((cell) => view.grid[cell] !== "0").flatMap((cell) => digitIn(view, cell));
  return {
    title: captions.title(81 - view.blanks),
    width: SIDE + 2 * MARGIN,
    height: SIDE + 2 * MARGIN,
    marks: shifted([...EMPTY_GRID, ...digits], MARGIN, MARGIN),
    grid: { x: MARGIN, y: MARGIN, cell: CELL, rows: 9, cols: 9 },
  };
}

const specimen = (): Mark[] => [stamped(0, 0, FLAG), words(0, 0, 1, GIVEN), words(0, 0, 1, WRITTEN)];

const BORDER = "+-------+-------+-------+";
const THREE = [0, 1, 2];

/** `readGrid` reads this layout back. */
function text({ grid, conflicts }: SudokuView, captions: Captions): string {
  const cells = [...grid.replaceAll("0", ".")];
  const row = (first: number): string =>
    `| ${THREE.map((box) => cells.slice(first + 3 * box, first + 3 * box + 3).join(" ")).join(" | ")} |`;
  const bands = THREE.flatMap((band) => [...THREE.map((line) => row(27 * band + 9 * line)), BORDER]);
  return [BORDER, ...bands, ...(conflicts.length > 0 ? [captions.conflicts(conflicts)] : [])].join("\n");
}

export const picture: Picture<SudokuView, Captions> = { scene, specimen, scales: [7 / 6], text };

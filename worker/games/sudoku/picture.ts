import type { Picture } from "../../kit/game.ts";
import { element, label, PALETTE, svgDocument } from "../../kit/svg.ts";
import { CELLS, cellName, columnOf, rowOf } from "./grid.ts";
import type { SudokuView } from "./schemas.ts";

const CELL = 40;
const MARGIN = 12;
const SIDE = 9 * CELL;

/** A path of the horizontal and vertical lines that lie this many cells apart. */
function ruling(apart: number): string {
  const offsets = Array.from({ length: 9 / apart + 1 }, (_, index) => MARGIN + index * apart * CELL);
  return offsets.map((offset) => `M${MARGIN} ${offset}h${SIDE}M${offset} ${MARGIN}v${SIDE}`).join("");
}

function digitIn({ givens, grid, conflicts }: SudokuView, cell: number): string {
  const isGiven = givens[cell] !== "0";
  const colour = isGiven ? undefined : PALETTE.accent;
  return label(MARGIN + (columnOf(cell) + 0.5) * CELL, MARGIN + (rowOf(cell) + 0.5) * CELL, grid[cell], {
    fill: conflicts.includes(cellName(cell)) ? PALETTE.danger : colour,
    "font-weight": isGiven ? 600 : undefined,
  });
}

function svg(view: SudokuView): string {
  const digits = CELLS.filter((cell) => view.grid[cell] !== "0").map((cell) => digitIn(view, cell));
  return svgDocument(`Sudoku, ${81 - view.blanks} of 81 cells filled`, SIDE + 2 * MARGIN, SIDE + 2 * MARGIN, [
    element("path", { d: ruling(1), stroke: PALETTE.line }),
    element("path", { d: ruling(3), stroke: PALETTE.ink, "stroke-width": 2, "stroke-linecap": "square" }),
    element("g", { "font-size": 24 }, ...digits),
  ]);
}

const BORDER = "+-------+-------+-------+";
const THREE = [0, 1, 2];

/** `readGrid` reads this layout back. */
function text({ grid, conflicts }: SudokuView): string {
  const cells = [...grid.replaceAll("0", ".")];
  const row = (first: number): string =>
    `| ${THREE.map((box) => cells.slice(first + 3 * box, first + 3 * box + 3).join(" ")).join(" | ")} |`;
  const bands = THREE.flatMap((band) => [...THREE.map((line) => row(27 * band + 9 * line)), BORDER]);
  return [BORDER, ...bands, ...(conflicts.length > 0 ? [`Conflicts: ${conflicts.join(" ")}`] : [])].join("\n");
}

export const picture: Picture<SudokuView> = { svg, text };

import type { Picture } from "../../../kit/game.ts";
import { element, label, PALETTE, svgDocument } from "../../../kit/picture/svg.ts";
import type { Captions } from "../messages/en.ts";
import { CELLS, cellName, HOUSES } from "../rules/grid.ts";
import type { SudokuView } from "../schemas.ts";
import { CELL, centreOf, cornerOf, ruling, SIDE } from "./art.ts";

const MARGIN = 8;

/** The boxes in a chequer, so that the grid reads as Sudoku even when it is small. */
const CHEQUER = [18, 20, 22, 24, 26]
  .map((box) => element("rect", { ...cornerOf(HOUSES[box][0]), width: 3 * CELL, height: 3 * CELL }))
  .join("");

/** Givens are bold, and a conflict has a flag in its corner, so that nothing rests on colour. */
function digitIn({ givens, grid, conflicts }: SudokuView, cell: number): string {
  const [{ x, y }, corner] = [centreOf(cell), cornerOf(cell)];
  const clashes = conflicts.includes(cellName(cell));
  const style = givens[cell] === "0" ? { fill: clashes ? PALETTE.danger : PALETTE.accent } : { "font-weight": 600 };
  const flag = clashes
    ? element("path", { d: `M${corner.x + CELL} ${corner.y}v11l-11-11z`, fill: PALETTE.danger })
    : "";
  return flag + label(x, y, grid[cell], style);
}

function svg(view: SudokuView, captions: Captions): string {
  const digits = CELLS.filter((cell) => view.grid[cell] !== "0").map((cell) => digitIn(view, cell));
  return svgDocument(captions.title(81 - view.blanks), SIDE + 2 * MARGIN, SIDE + 2 * MARGIN, [
    element(
      "g",
      { transform: `translate(${MARGIN} ${MARGIN})`, "font-size": 24 },
      element("g", { fill: PALETTE.shade }, CHEQUER),
      element("path", { d: ruling(1), stroke: PALETTE.line, "stroke-width": 1.5 }),
      element("path", { d: ruling(3), stroke: PALETTE.muted, "stroke-width": 2 }),
      element("rect", { width: SIDE, height: SIDE, rx: 3, fill: "none", stroke: PALETTE.muted, "stroke-width": 3 }),
      ...digits,
    ),
  ]);
}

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

export const picture: Picture<SudokuView, Captions> = { svg, text };

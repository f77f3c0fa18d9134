import type { Captions } from "../messages/en.ts";
import { type Shape, shapeOf } from "../rules/shape.ts";
import type { SudokuView } from "../schemas.ts";

/** With lines only around the boxes. `readGrid` reads this layout back. */
function boxed(digits: string[], { size }: Shape): string[] {
  const [width, height] = [size === 4 ? 2 : 3, size === 9 ? 3 : 2];
  const border = `+${`${"-".repeat(2 * width + 1)}+`.repeat(height)}`;
  const lines = [border];
  for (let row = 0; row < size; row++) {
    let line = "|";
    for (let column = 1; column <= size; column++) {
      line += ` ${digits[row * size + column - 1]}${column % width === 0 ? " |" : ""}`;
    }
    lines.push(line);
    if ((row + 1) % height === 0) lines.push(border);
  }
  return lines;
}

/** What separates two cells: nothing, a wall, the edge of a box inside a cage, or that edge along a cage's wall. */
const ACROSS = ["   ", "---", " ~ ", "==="];
const DOWN = [" ", "|", ":", "#"];

/** With a wall around each region of a jigsaw, or each cage of a killer. A cage's sum is on its first top wall. */
function walled(digits: string[], { size, layout, cages, cageOf }: Shape): string[] {
  const cellAt = (row: number, column: number): number =>
    Math.min(row, column) < 0 || Math.max(row, column) >= size ? -1 : row * size + column;
  function between(cell: number, other: number): number {
    const regionEnds = Number(layout.regions[cell] !== layout.regions[other]);
    return cages.length > 0 ? Number(cageOf[cell] !== cageOf[other]) + 2 * regionEnds : regionEnds;
  }
  const above = (row: number, column: number): number => between(cellAt(row - 1, column), cellAt(row, column));
  const before = (row: number, column: number): number => between(cellAt(row, column - 1), cellAt(row, column));
  const lines: string[] = [];
  for (let row = 0; row <= size; row++) {
    let [walls, cells] = ["", ""];
    for (let column = 0; column <= size; column++) {
      const cell = cellAt(row, column);
      const sum = cageOf[cell]?.cells[0] === cell ? String(cageOf[cell].sum) : "";
      const meets = before(row - 1, column) | before(row, column) | above(row, column - 1) | above(row, column);
      walls += (meets ? "+" : " ") + sum + ACROSS[above(row, column)].slice(sum.length);
      cells += `${DOWN[before(row, column)]} ${digits[cell] ?? ""} `;
    }
    lines.push(walls.trimEnd(), cells.trimEnd());
  }
  return lines.slice(0, -1);
}

export function text(view: SudokuView, captions: Captions): string {
  const shape = shapeOf(view);
  const { variant } = shape;
  const digits = [...view.grid.replaceAll("0", ".")];
  const lines = variant === "jigsaw" || variant === "killer" ? walled(digits, shape) : boxed(digits, shape);
  if (variant) lines.push(captions.rules[variant]);
  if (view.conflicts.length > 0) lines.push(captions.conflicts(view.conflicts));
  return lines.join("\n");
}

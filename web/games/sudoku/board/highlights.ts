import { shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { DiagramProps } from "./diagram.tsx";

/** Shades the selected cell, its cage and its houses, and the digit `lit` wherever it is placed or noted. */
export function highlights(
  view: DiagramProps["view"],
  selected: number,
  lit = Number(view.grid[selected]),
): Partial<DiagramProps> {
  const { grid, conflicts } = view;
  const { cellName, sees, cageOf } = shapeOf(view);
  return {
    lit,
    shadeOf(cell) {
      if (conflicts?.includes(cellName(cell))) return "clash";
      if (lit > 0 && grid[cell] === String(lit)) return "same";
      if (cell === selected) return "chosen";
      if (cageOf[selected]?.cells.includes(cell)) return "house";
      return sees(cell, selected) ? "near" : undefined;
    },
  };
}

import { cellName, sees } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { DiagramProps } from "./diagram.tsx";

/** The selected cell and its houses, and a digit wherever it is placed or noted: by default the selected cell's. */
export function highlights(
  { grid, conflicts }: DiagramProps["view"],
  selected: number,
  lit = Number(grid[selected]),
): Partial<DiagramProps> {
  return {
    lit,
    shadeOf(cell) {
      if (conflicts?.includes(cellName(cell))) return "clash";
      if (lit > 0 && grid[cell] === String(lit)) return "same";
      if (cell === selected) return "chosen";
      return sees(cell, selected) ? "near" : undefined;
    },
  };
}

import type { Random, Streams } from "../../kit/random.ts";
import { fillGrid } from "./fill.ts";
import { CELLS, type Grid } from "./grid.ts";
import { rateUpTo } from "./ladder/grade.ts";
import type { Recipe } from "./schemas.ts";
import { solve } from "./solve.ts";

function dig(
  solution: Grid,
  { symmetry }: Recipe,
  random: Random,
  fewest: number,
  holds: (grid: Grid) => boolean,
): Grid {
  const grid = solution.slice();
  let givens = 81;
  for (const cell of random.shuffle(CELLS.slice(0, symmetry === "none" ? 81 : 41))) {
    const partner = symmetry === "none" ? cell : 80 - cell;
    grid[cell] = grid[partner] = 0;
    if (holds(grid)) givens -= cell === partner ? 1 : 2;
    else [grid[cell], grid[partner]] = [solution[cell], solution[partner]];
    if (givens <= fewest) break;
  }
  return grid;
}

export function generate(recipe: Recipe, streams: Streams): { givens: Grid; solution: Grid } {
  const { level, symmetry } = recipe;
  const solution = fillGrid(streams(`solution/${level}/${symmetry}`));
  const random = streams(`dig/${level}/${symmetry}`);
  const [floor, ceiling] = { easy: [1, 1.5], medium: [1.5, 2.5], hard: [2.5, 4.5], diabolical: [5, 5] }[level];
  for (;;) {
    const givens =
      level === "easy"
        ? dig(solution, recipe, random, 35, (grid) => rateUpTo(grid, 1.5) < 1.5)
        : dig(solution, recipe, random, 0, (grid) => solve(grid).length === 1);
    const rating = rateUpTo(givens, ceiling);
    if (rating >= floor && (level === "diabolical" || rating < ceiling)) return { givens, solution };
  }
}

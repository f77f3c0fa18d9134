import { sudoku } from "../../package/index.ts";
import { games } from "../../worker/games/index.ts";
import { rate } from "../../worker/games/sudoku/ladder/grade.ts";
import { levelOf } from "../../worker/games/sudoku/ladder/levels.ts";
import { type Grid, textOf } from "../../worker/games/sudoku/rules/grid.ts";
import { options } from "../../worker/games/sudoku/schemas.ts";
import { solve } from "../../worker/games/sudoku/solver/solve.ts";
import { puzzleParameters } from "../../worker/kit/puzzle.ts";
import * as z from "../../worker/kit/zod.ts";
import { defineCommand, type ExitStatus } from "../command.ts";
import { asRows, readGrids } from "../grids.ts";
import { t } from "../messages/index.ts";
import { print, remark } from "../output.ts";
import { countFlag, printSeries } from "../series.ts";

const READS = "It reads FILE or standard input, in any usual layout, as UTF-8 or as UTF-16 with a byte-order mark.";

export const create = defineCommand({
  name: "sudoku create",
  summary: "Make puzzles with one solution each",
  flags: {
    ...puzzleParameters({ ...games.sudoku, options: { level: options.level, symmetry: options.symmetry } }),
    count: countFlag,
    format: z
      .enum(["grid", "line", "json"])
      .default("grid")
      .describe("Nine rows with 0 for a blank; 81 digits; or JSON with the link, solution and rating."),
  },
  run: ({ count, format, ...puzzle }) =>
    printSeries({ seed: puzzle.seed, count }, format === "grid" ? "\n" : "", (itemSeed) => {
      const { seed, link, view } = sudoku.position({ ...puzzle, seed: itemSeed });
      if (format !== "json") return format === "grid" ? asRows(view.givens) : view.givens;
      const { givens, solution, level, rating } = sudoku.solve({ grid: view.givens });
      return JSON.stringify({ seed, link, givens, solution, level, rating });
    }),
});

const verdictOn = (solutions: readonly Grid[]): string => (solutions.length === 0 ? "none" : "many");
const lineFor = (solutions: readonly Grid[]): string =>
  `${solutions.length === 1 ? textOf(solutions[0]) : verdictOn(solutions)}\n`;

async function printAlone(solutions: readonly Grid[]): Promise<void> {
  if (solutions.length > 0) await print(`${asRows(textOf(solutions[0]))}\n`);
  if (solutions.length === 0) remark(t.noSolution);
  if (solutions.length > 1) remark(t.manySolutions);
}

export const solveAll = defineCommand({
  name: "sudoku solve",
  summary: "Solve puzzles, and prove that each has one solution",
  details: `${READS} One grid is answered with nine rows. Several are answered with a line each: the solution, "none" or "many".`,
  flags: {},
  takesFile: true,
  async run(_, file) {
    let status: ExitStatus = 0;
    let count = 0;
    // How the first answer is printed depends on whether a second grid follows.
    let held: Grid[][] = [];
    try {
      for await (const grids of readGrids(file)) {
        held = [...held, ...grids.map((grid) => solve(grid))];
        count += grids.length;
        if (held.some((solutions) => solutions.length !== 1)) status = 1;
        if (count > 1) await print(held.splice(0).map(lineFor).join(""));
      }
      if (count === 1) await printAlone(held.splice(0)[0]);
      return status;
    } finally {
      await print(held.map(lineFor).join(""));
    }
  },
});

export const rateAll = defineCommand({
  name: "sudoku rate",
  summary: "Rate puzzles by the hardest step that they need",
  details: `${READS} It prints a line for each: grid, level and rating, with tabs between. A grid that is no puzzle gets "none" or "many", and "-".`,
  flags: {},
  takesFile: true,
  async run(_, file) {
    let status: ExitStatus = 0;
    for await (const grids of readGrids(file)) {
      for (const grid of grids) {
        const solutions = solve(grid);
        const rating = solutions.length === 1 ? rate(grid, solutions[0]) : null;
        if (rating === null) status = 1;
        const grade = rating === null ? [verdictOn(solutions), "-"] : [levelOf(rating), rating.toFixed(1)];
        await print(`${[textOf(grid), ...grade].join("\t")}\n`);
      }
    }
    return status;
  },
});

import { sudoku } from "../../package/index.ts";
import { games } from "../../worker/games/index.ts";
import { rate } from "../../worker/games/sudoku/ladder/grade.ts";
import { levelOf } from "../../worker/games/sudoku/ladder/levels.ts";
import { type Grid, textOf } from "../../worker/games/sudoku/rules/grid.ts";
import { conflictsIn } from "../../worker/games/sudoku/rules/moves.ts";
import { options } from "../../worker/games/sudoku/schemas.ts";
import { solve } from "../../worker/games/sudoku/solver/solve.ts";
import { about } from "../../worker/kit/descriptions.ts";
import { puzzleParameters } from "../../worker/kit/puzzle.ts";
import * as z from "../../worker/kit/zod.ts";
import { defineCommand, type ExitStatus } from "../command.ts";
import { linesOf } from "../game-loop.ts";
import { asRows, readGrids } from "../grids.ts";
import { language, t } from "../messages/index.ts";
import { print, remark } from "../output.ts";
import { countFlag, printSeries } from "../series.ts";

const READS = "It reads FILE or standard input, in any usual layout, as UTF-8 or as UTF-16 with a byte-order mark.";

export const create = defineCommand({
  name: "sudoku create",
  summary: "Make puzzles with one solution each",
  flags: {
    ...puzzleParameters({ ...games.sudoku, options: { level: options.level, symmetry: options.symmetry } }),
    count: countFlag,
    format: about(
      z.withDefault(z.enum(["grid", "line", "json"]), "grid"),
      "Nine rows with 0 for a blank; 81 digits; or JSON with the link, solution and rating.",
    ),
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

interface Solved {
  readonly grid: Grid;
  readonly solutions: readonly Grid[];
  /** Its place in the input, from 1. */
  readonly place: number;
}

/** Names the cells that rule out any solution, if there are such. */
function clashIn(grid: Grid): string[] {
  const cells = conflictsIn(textOf(grid));
  return cells.length > 0 ? [t.clash(cells)] : [];
}

function printLines(list: readonly Solved[]): Promise<void> {
  const clashes = list.flatMap(({ grid, solutions, place }) =>
    solutions.length === 0 ? clashIn(grid).map((clash) => t.inGrid(place, clash)) : [],
  );
  if (clashes.length > 0) remark(clashes.join("\n"));
  const lines = list.map(
    ({ solutions }) => `${solutions.length === 1 ? textOf(solutions[0]) : verdictOn(solutions)}\n`,
  );
  return print(lines.join(""));
}

const whyUnsolvable = (grid: Grid): string => [t.noSolution, ...clashIn(grid)].join("\n");

async function printAlone({ grid, solutions }: Solved): Promise<void> {
  if (solutions.length > 0) await print(`${asRows(textOf(solutions[0]))}\n`);
  if (solutions.length === 0) remark(whyUnsolvable(grid));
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
    let held: Solved[] = [];
    try {
      for await (const grids of readGrids(file)) {
        held = [...held, ...grids.map((grid) => ({ grid, solutions: solve(grid), place: ++count }))];
        if (held.some(({ solutions }) => solutions.length !== 1)) status = 1;
        if (count > 1) await printLines(held.splice(0));
      }
      if (count === 1) await printAlone(held.splice(0)[0]);
      return status;
    } finally {
      await printLines(held);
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

/** Each move, numbered, with the steps that lead to it below. */
async function printSteps(givens: string): Promise<void> {
  let count = 0;
  let answer = sudoku.explain({ grid: givens, lang: language });
  if (answer.hints.length === 0) remark(t.alreadySolved);
  while (answer.hints.length > 0) {
    for (const hint of answer.hints) {
      await print(`${[`${String(++count).padStart(2)}. ${hint.move}`, ...linesOf(hint)].join("\n    ")}\n`);
    }
    answer = sudoku.explain({ grid: answer.grid, known: answer.known, lang: language });
  }
}

export const explainAll = defineCommand({
  name: "sudoku explain",
  summary: "Print the steps that solve a puzzle",
  details: `${READS} A cell is named by its row and column, as r1c2. Each grid's steps follow its 81 digits.`,
  flags: {},
  takesFile: true,
  async run(_, file) {
    let status: ExitStatus = 0;
    let count = 0;
    for await (const grids of readGrids(file)) {
      for (const grid of grids) {
        await print(`${count++ > 0 ? "\n" : ""}${textOf(grid)}\n`);
        const { length } = solve(grid);
        if (length === 1) await printSteps(textOf(grid));
        else {
          remark(length === 0 ? whyUnsolvable(grid) : t.notUnique);
          status = 1;
        }
      }
    }
    return status;
  },
});

import { type Answer, sudoku } from "../../package/index.ts";
import { games } from "../../worker/games/index.ts";
import { rate } from "../../worker/games/sudoku/ladder/grade.ts";
import { levelOf } from "../../worker/games/sudoku/ladder/levels.ts";
import { type Grid, textOf } from "../../worker/games/sudoku/rules/grid.ts";
import { conflictsIn } from "../../worker/games/sudoku/rules/moves.ts";
import { CLASSIC, type Shape, shapeOf } from "../../worker/games/sudoku/rules/shape.ts";
import { options } from "../../worker/games/sudoku/schemas.ts";
import { solveShaped } from "../../worker/games/sudoku/solver/any-shape.ts";
import { solve } from "../../worker/games/sudoku/solver/solve.ts";
import { about } from "../../worker/kit/descriptions.ts";
import { puzzleParameters } from "../../worker/kit/puzzle.ts";
import * as z from "../../worker/kit/zod.ts";
import { defineCommand, type ExitStatus, UsageError } from "../command.ts";
import { linesOf } from "../game-loop.ts";
import { asRows, readGrids } from "../grids.ts";
import { language, t } from "../messages/index.ts";
import { print, remark } from "../output.ts";
import { countFlag, printSeries } from "../series.ts";

const READS = "It reads FILE or standard input, in any usual layout, as UTF-8 or as UTF-16 with a byte-order mark.";

const createOptions = {
  level: options.level,
  symmetry: options.symmetry,
  size: options.size,
  variant: options.variant,
};

/** A classic puzzle is rated. Any other has the level that was asked for, and its layout. */
function asJson({ seed, edition, options, link, view }: Answer<"sudoku", "position", "size">): string {
  if (options.symmetry) {
    const { givens, solution, level, rating } = sudoku.solve({ grid: view.givens });
    return JSON.stringify({ seed, link, givens, solution, level, rating });
  }
  const { givens, size, regions, diagonals, cages } = view;
  const { level, variant } = options;
  const solution = sudoku.solution({ seed, edition, level, size, variant }).grid;
  return JSON.stringify({ seed, link, givens, solution, level, rating: null, size, regions, diagonals, cages });
}

export const create = defineCommand({
  name: "sudoku create",
  summary: "Make puzzles with one solution each",
  flags: {
    ...puzzleParameters({ ...games.sudoku, options: createOptions }),
    count: countFlag,
    format: about(
      z.optional(z.enum(["grid", "line", "text", "json"])),
      "Rows with 0 for a blank; all digits on one line; a drawn board; or JSON with the link, solution and rating. The default is grid, but text for a jigsaw or a killer.",
    ),
  },
  run({ count, format: chosen, symmetry, ...flags }, _, given) {
    // The default symmetry would clash with a size or a variant.
    const puzzle = { ...flags, ...("symmetry" in given && { symmetry }) };
    const { variant } = puzzle;
    const isDrawn = variant === "jigsaw" || variant === "killer";
    const format = chosen ?? (isDrawn ? "text" : "grid");
    if (isDrawn && (format === "grid" || format === "line")) throw new UsageError(t.cannotShow(format, variant));
    return printSeries({ seed: puzzle.seed, count }, format === "grid" || format === "text" ? "\n" : "", (seed) => {
      if (format === "text") return sudoku.text({ ...puzzle, seed }).trimEnd();
      const position = sudoku.position({ ...puzzle, seed });
      if (format === "json") return asJson(position);
      return format === "grid" ? asRows(position.view.givens) : position.view.givens;
    });
  },
});

const verdictOn = (solutions: readonly Grid[]): string => (solutions.length === 0 ? "none" : "many");

interface SolveResult {
  readonly grid: Grid;
  readonly shape: Shape;
  readonly solutions: readonly Grid[];
  /** Its place in the input, from 1. */
  readonly place: number;
}

/** A message that names the cells with a repeated digit, if there are any. */
function clashIn(grid: Grid, shape = CLASSIC): string[] {
  const cells = conflictsIn(textOf(grid), shape);
  return cells.length > 0 ? [t.clash(cells, shape.layout.diagonals)] : [];
}

function printLines(list: readonly SolveResult[]): Promise<void> {
  const clashes = list.flatMap(({ grid, shape, solutions, place }) =>
    solutions.length === 0 ? clashIn(grid, shape).map((clash) => t.inGrid(place, clash)) : [],
  );
  if (clashes.length > 0) remark(clashes.join("\n"));
  const lines = list.map(
    ({ solutions }) => `${solutions.length === 1 ? textOf(solutions[0]) : verdictOn(solutions)}\n`,
  );
  return print(lines.join(""));
}

const whyUnsolvable = (grid: Grid, shape = CLASSIC): string => [t.noSolution, ...clashIn(grid, shape)].join("\n");

async function printAlone({ grid, shape, solutions }: SolveResult): Promise<void> {
  if (solutions.length > 0) await print(`${asRows(textOf(solutions[0]))}\n`);
  if (solutions.length === 0) remark(whyUnsolvable(grid, shape));
  if (solutions.length > 1) remark(t.manySolutions);
}

export const solveAll = defineCommand({
  name: "sudoku solve",
  summary: "Solve puzzles, and prove that each has one solution",
  details: `${READS} One grid is answered with nine rows. Several are answered with a line each: the solution, "none" or "many".`,
  flags: { variant: about(z.optional(z.enum(["diagonal"])), "Both long diagonals hold each digit once too.") },
  operand: "[FILE]",
  async run({ variant }, file) {
    const diagonals = variant === "diagonal";
    const shape = shapeOf({ diagonals });
    const solutionsOf = (grid: Grid): Grid[] => (variant ? (solveShaped(grid, shape, Infinity) ?? []) : solve(grid));
    let status: ExitStatus = 0;
    let count = 0;
    // How the first answer is printed depends on whether a second grid follows.
    let held: SolveResult[] = [];
    try {
      for await (const grids of readGrids(file, { diagonals })) {
        held = [...held, ...grids.map((grid) => ({ grid, shape, solutions: solutionsOf(grid), place: ++count }))];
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
  operand: "[FILE]",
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
  operand: "[FILE]",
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

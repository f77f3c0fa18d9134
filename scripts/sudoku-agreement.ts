/**
 * Compares the ladder with published ratings.
 *
 *     npm run sudoku:agreement -- FILE
 *
 * Each line of the file has 81 digits, a rating or "-", and a level, separated by tabs.
 */
import { readFileSync } from "node:fs";
import { rate } from "../worker/games/sudoku/ladder/grade.ts";
import { LEVELS, levelOf } from "../worker/games/sudoku/ladder/levels.ts";
import { gridOf } from "../worker/games/sudoku/rules/grid.ts";
import { solve } from "../worker/games/sudoku/solver/solve.ts";

interface Comparison {
  readonly level: string;
  /** NaN where the file gives none. */
  readonly published: number;
  readonly ours: number;
}

const LINE = new RegExp(`^([0-9.]{81})\t(-|\\d+(?:\\.\\d)?)\t(${LEVELS.join("|")})$`);

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function compare(line: string, index: number): Comparison {
  const [, text, rating, level] = LINE.exec(line) ?? fail(`Line ${index + 1} is not a grid, a rating and a level.`);
  const givens = gridOf(text);
  const solutions = solve(givens);
  if (solutions.length !== 1) fail(`The grid on line ${index + 1} does not have exactly one solution.`);
  return { level, published: Number(rating), ours: rate(givens, solutions[0]) };
}

function share(puzzles: Comparison[], agrees: (puzzle: Comparison) => boolean): string {
  return `${puzzles.filter(agrees).length} of ${puzzles.length}`;
}

function summarise(puzzles: Comparison[]): Record<string, string> {
  const rated = puzzles.filter(({ published }) => !Number.isNaN(published));
  return {
    "same level": share(puzzles, ({ level, ours }) => levelOf(ours) === level),
    "same rating": share(rated, ({ published, ours }) => ours === published),
    "within 0.1": share(rated, ({ published, ours }) => Math.abs(ours - published) < 0.15),
  };
}

const file = process.argv[2] ?? fail("Usage: npm run sudoku:agreement -- FILE");
const all = readFileSync(file, "utf8").trimEnd().split(/\r?\n/).map(compare);
console.table({
  ...Object.fromEntries(LEVELS.map((level) => [level, summarise(all.filter((puzzle) => puzzle.level === level))])),
  all: summarise(all),
});

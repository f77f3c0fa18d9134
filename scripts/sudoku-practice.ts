/**
 * Finds the puzzles behind Sudoku's option `technique`, and prints their table.
 *
 *     npm run -s sudoku:practice > table.ts
 *
 * Edition 1's table, generate/practice-table.ts, is frozen. Hints may have changed since it was made, so what this
 * prints may differ from it, and is for a new edition.
 */
import type { SolvedPuzzle } from "../worker/games/sudoku/generate/generate.ts";
import { disguise, numberedPuzzle } from "../worker/games/sudoku/generate/practice.ts";
import { momentOf } from "../worker/games/sudoku/hints/moment.ts";
import { cellOf, digitOf } from "../worker/games/sudoku/ladder/choices.ts";
import { explain } from "../worker/games/sudoku/ladder/explain.ts";
import { rateUpTo } from "../worker/games/sudoku/ladder/grade.ts";
import { PRACTICE_RATINGS } from "../worker/games/sudoku/ladder/levels.ts";
import { Round, UNLIMITED } from "../worker/games/sudoku/ladder/round.ts";
import { SINGLES } from "../worker/games/sudoku/ladder/techniques.ts";
import type { Grid } from "../worker/games/sudoku/rules/grid.ts";
import { PRACTICE_TECHNIQUES, type PracticeTechnique } from "../worker/games/sudoku/rules/steps.ts";
import { Random } from "../worker/kit/random.ts";

const PUZZLES = 200;
const DISGUISES = 20;

const round = new Round();

/** The grid when no single is left. Hints would reach the same one, a digit at a time. */
function afterSingles(grid: Grid, solution: Grid, known: readonly number[]): Grid {
  const { marks } = round;
  round.load(grid);
  for (const candidate of known) marks.erase(cellOf(candidate), 1 << digitOf(candidate));
  for (let blanks = 82; marks.blanks < blanks; ) {
    blanks = marks.blanks;
    for (const { base, find } of SINGLES) {
      round.begin(base, 0, UNLIMITED);
      find(round);
    }
  }
  return solution.map((digit, cell) => (marks.notes[cell] ? 0 : digit));
}

/** Do hints meet the technique? With `known`, each starts from what those before it removed. */
function hintsTeach(technique: PracticeTechnique, { givens, solution }: SolvedPuzzle, known?: number[]): boolean {
  let grid = afterSingles(givens, solution, []);
  while (grid.includes(0)) {
    const { steps } = explain(grid, solution, known);
    for (const { pattern, rating, eliminations, places } of steps) {
      if (pattern.technique === technique && rating === PRACTICE_RATINGS[technique]) return true;
      known?.push(...eliminations);
      if (places !== undefined) grid[cellOf(places)] = digitOf(places) + 1;
    }
    grid = afterSingles(grid, solution, known ?? []);
  }
  return false;
}

/** Of equally easy proofs a hint takes the first, so its lesson can depend on the disguise. */
function alwaysTeaches(technique: PracticeTechnique, puzzle: SolvedPuzzle, random: Random): boolean {
  for (let tried = 0; tried < DISGUISES; tried++) {
    const disguised = disguise(puzzle, random);
    if (!hintsTeach(technique, disguised) || !hintsTeach(technique, disguised, [])) return false;
  }
  return momentOf(technique, puzzle.givens) !== undefined;
}

const table = new Map(PRACTICE_TECHNIQUES.map((technique): [PracticeTechnique, number[]] => [technique, []]));
const unfinished = (): PracticeTechnique[] =>
  [...table].flatMap(([name, found]) => (found.length < PUZZLES ? name : []));

for (let number = 0; unfinished().length > 0; number++) {
  const puzzle = numberedPuzzle(number);
  const rating = rateUpTo(puzzle.givens, 4.5);
  const technique = unfinished().find((name) => PRACTICE_RATINGS[name] === rating);
  if (technique && alwaysTeaches(technique, puzzle, Random.from(String(number)))) table.get(technique)?.push(number);
  if (number % 2000 === 0) console.error(number, [...table.values()].map(({ length }) => length).join(" "));
}

console.log(`// Belongs to the edition: frozen. Written by scripts/sudoku-practice.ts; see docs/generators.md.

import type { PracticeTechnique } from "../rules/steps.ts";

/** For each technique, the numbers of the puzzles that teach it. */
export const PRACTICE_TABLE: Readonly<Record<PracticeTechnique, readonly number[]>> = {
${[...table].map(([technique, numbers]) => `  ${technique}: [${numbers.join(", ")}],`).join("\n")}
};`);

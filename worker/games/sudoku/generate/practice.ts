// Belongs to the edition: frozen. It decides which puzzle a seed gives; see docs/editions.md.

import { Random, type Streams } from "../../../kit/random.ts";
import { CELLS, columnOf, type Grid, rowOf } from "../rules/grid.ts";
import type { PracticeTechnique } from "../rules/steps.ts";
import { generate, type SolvedPuzzle } from "./generate.ts";
import { PRACTICE_TABLE } from "./practice-table.ts";

/** The hard puzzle that a number in the table stands for. */
export const numberedPuzzle = (number: number): SolvedPuzzle =>
  generate({ level: "hard", symmetry: "none" }, (label) => Random.from(`sudoku practice\n${number}\n${label}`));

/** The same puzzle to a solver: its bands, stacks and lines reordered, its digits renamed, and perhaps transposed. */
export function disguise({ givens, solution }: SolvedPuzzle, random: Random): SolvedPuzzle {
  const thirds = (): number[] => random.shuffle([0, 1, 2]);
  const lines = (): number[] => thirds().flatMap((band) => thirds().map((line) => 3 * band + line));
  const rows = lines();
  const columns = lines();
  const digits = [0, ...random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9])];
  const isTransposed = random.below(2) === 1;
  const sources = CELLS.map((cell) => {
    const [row, column] = [rows[rowOf(cell)], columns[columnOf(cell)]];
    return isTransposed ? 9 * column + row : 9 * row + column;
  });
  const apply = (grid: Grid): Grid => grid.map((_, cell) => digits[grid[sources[cell]]]);
  return { givens: apply(givens), solution: apply(solution) };
}

/** A puzzle whose hardest step is this technique. */
export function practicePuzzle(technique: PracticeTechnique, streams: Streams): SolvedPuzzle {
  const random = streams(`practice/${technique}`);
  return disguise(numberedPuzzle(random.pick(PRACTICE_TABLE[technique])), random);
}

import type { Rules } from "../../kit/game.ts";
import { ok, type Result } from "../../kit/result.ts";
import { generate, type SolvedPuzzle } from "./generate/generate.ts";
import { generateKind } from "./generate/kinds.ts";
import { practicePuzzle } from "./generate/practice.ts";
import { textOf } from "./rules/grid.ts";
import { type AnyMove, formatMove, type GridState, type MoveCode, parseMove, viewOf, write } from "./rules/moves.ts";
import { CLASSIC, type Shape, shapeOf } from "./rules/shape.ts";
import type { SudokuOptions, SudokuSolution, SudokuView } from "./schemas.ts";
import { onlySolution, type PuzzleCode } from "./solver/only-solution.ts";

export interface State extends GridState {
  readonly solution: string;
  readonly shape: Shape;
}

function begin({ givens, solution, shape = CLASSIC }: SolvedPuzzle & { shape?: Shape }): Result<State, never> {
  const grid = textOf(givens);
  return ok({ givens: grid, grid, solution: textOf(solution), shape });
}

export const referee: Rules<SudokuOptions, State, AnyMove, SudokuView, MoveCode, PuzzleCode> = {
  start(chosen, streams) {
    const { givens, size, variant } = chosen;
    if (givens !== undefined) {
      const shape = shapeOf({ size, diagonals: variant === "diagonal" });
      const solution = onlySolution(givens, shape);
      return solution.ok ? ok({ givens, grid: givens, solution: solution.value, shape }) : solution;
    }
    if (chosen.technique !== undefined) return begin(practicePuzzle(chosen.technique, streams));
    if (chosen.symmetry !== undefined) return begin(generate(chosen, streams));
    return begin(generateKind({ size: size ?? 9, variant, level: chosen.level }, streams));
  },
  parseMove: (text, { shape }) => parseMove(text, shape),
  formatMove: (move, { shape }) => formatMove(move, shape),
  apply(state, move) {
    const { givens, solution, shape } = state;
    const grid = write(state, move, shape);
    return grid.ok ? ok({ givens, grid: grid.value, solution, shape }) : grid;
  },
  status: ({ grid, solution }) => (grid === solution ? "won" : "playing"),
  view: (state) => viewOf(state, state.shape),
};

export function findSolution({ givens, solution, shape }: State): Result<SudokuSolution, never> {
  const blanks = shape.cells.filter((cell) => givens[cell] === "0");
  const moves = blanks.map((cell) => formatMove({ cell, digit: Number(solution[cell]) }, shape));
  return ok({ moves, grid: solution });
}

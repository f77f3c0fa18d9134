import type { Rules } from "../../kit/game.ts";
import { ok, type Result } from "../../kit/result.ts";
import { generate } from "./generate/generate.ts";
import { practicePuzzle } from "./generate/practice.ts";
import { CELLS, textOf } from "./rules/grid.ts";
import { type AnyMove, formatMove, type MoveCode, parseMove, type Sheet, viewOf, write } from "./rules/moves.ts";
import type { SudokuOptions, SudokuSolution, SudokuView } from "./schemas.ts";
import { onlySolution, type PuzzleCode } from "./solver/only-solution.ts";

export interface State extends Sheet {
  readonly solution: string;
}

const begin = (givens: string, solution: string): Result<State, never> => ok({ givens, grid: givens, solution });

export const referee: Rules<SudokuOptions, State, AnyMove, SudokuView, MoveCode, PuzzleCode> = {
  start(chosen, streams) {
    if (chosen.givens === undefined) {
      const { givens, solution } =
        chosen.technique === undefined ? generate(chosen, streams) : practicePuzzle(chosen.technique, streams);
      return begin(textOf(givens), textOf(solution));
    }
    const solution = onlySolution(chosen.givens);
    return solution.ok ? begin(chosen.givens, solution.value) : solution;
  },
  parseMove,
  formatMove,
  apply(state, move) {
    const grid = write(state, move);
    return grid.ok ? ok({ givens: state.givens, grid: grid.value, solution: state.solution }) : grid;
  },
  status: ({ grid, solution }) => (grid === solution ? "won" : "playing"),
  view: viewOf,
};

export function solutionOf({ givens, solution }: State): Result<SudokuSolution, never> {
  const blanks = CELLS.filter((cell) => givens[cell] === "0");
  return ok({ moves: blanks.map((cell) => formatMove({ cell, digit: Number(solution[cell]) })), grid: solution });
}

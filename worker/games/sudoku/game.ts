import type { Rules } from "../../kit/game.ts";
import type { Filled } from "../../kit/operation.ts";
import { publish } from "../../kit/publish.ts";
import { badParameter, ok, type Result } from "../../kit/result.ts";
import { excerpt } from "../../kit/sentence.ts";
import { generate } from "./generate/generate.ts";
import { hintFor } from "./hints/hint.ts";
import { sudokuHintSchema } from "./hints/schema.ts";
import { picture } from "./picture/picture.ts";
import { CELLS, gridOf, textOf } from "./rules/grid.ts";
import { formatMove, type Move, parseMove, type Sheet, viewOf, write } from "./rules/moves.ts";
import {
  options,
  type SudokuOptions,
  type SudokuSolution,
  type SudokuView,
  sudokuSolutionSchema,
  viewSchema,
} from "./schemas.ts";
import { say } from "./sentences.ts";
import { onlySolution, solveTool } from "./tools/solve.ts";

interface State extends Sheet {
  readonly solution: string;
}

function settle({ level, symmetry, givens }: Filled<typeof options>): Result<SudokuOptions> {
  if (givens === undefined) return ok({ level, symmetry });
  const stray = /[^0-9.]/u.exec(givens);
  if (stray) return badParameter("givens", say("givens_character", { character: excerpt(stray[0]) }));
  if (givens.length !== 81) return badParameter("givens", say("givens_length", { length: givens.length }));
  return ok({ givens: givens.replaceAll(".", "0") });
}

const begin = (givens: string, solution: string): Result<State> => ok({ givens, grid: givens, solution });

const rules: Rules<SudokuOptions, State, Move, SudokuView> = {
  start(chosen, streams) {
    if (chosen.givens === undefined) {
      const { givens, solution } = generate(chosen, streams);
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

function solutionOf({ givens, solution }: State): Result<SudokuSolution> {
  const blanks = CELLS.filter((cell) => givens[cell] === "0");
  return ok({ moves: blanks.map((cell) => formatMove({ cell, digit: Number(solution[cell]) })), grid: solution });
}

export const sudoku = publish({
  id: "sudoku",
  title: "Sudoku",
  summary: "Fill the grid so that every row, column and box holds each digit from 1 to 9 once.",
  editions: [1],
  options,
  settle,
  spelledOutBy: "givens",
  rules,
  viewSchema,
  codes: { start: ["no_solution", "many_solutions", "too_hard"], move: ["off_board", "given_cell"] },
  exampleMoves: ["r5c1=9", "r1c1=7"],
  drills: [
    { level: "easy" },
    { level: "medium" },
    { level: "hard" },
    { level: "diabolical", symmetry: "none" },
    // Their first hints need a chain, and a contradiction.
    { seed: null, givens: "280090014401002005030100002312600500750923060000051723800009050500718006140030080" },
    { seed: null, givens: "280090014400002005030100002302600500050903060000001703800009050500700006040030080" },
    { seed: null, givens: "085362074000014650600095300070038405000400000401200080003040006000520000090083540" },
  ],
  picture,
  hint: {
    schema: sudokuHintSchema,
    find: ({ givens, grid, solution }) => ok(hintFor(gridOf(givens), gridOf(grid), gridOf(solution))),
  },
  solution: { schema: sudokuSolutionSchema, find: solutionOf },
  tools: { solve: solveTool },
});

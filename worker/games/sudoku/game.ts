import { publish } from "../../kit/publish.ts";
import { ok } from "../../kit/result.ts";
import { hintFor } from "./hints/hint.ts";
import { sudokuHintSchema } from "./hints/schema.ts";
import { picture } from "./picture/picture.ts";
import { referee, solutionOf } from "./referee.ts";
import { gridOf } from "./rules/grid.ts";
import { options, resolveOptions, sudokuSolutionSchema, viewSchema } from "./schemas.ts";
import { solveTool } from "./tools/solve.ts";

export const sudoku = publish({
  id: "sudoku",
  title: "Sudoku",
  summary: "Fill the grid so that every row, column and box holds each digit from 1 to 9 once.",
  editions: [1],
  options,
  resolveOptions,
  spelledOutBy: "givens",
  rules: referee,
  viewSchema,
  codes: { start: ["no_solution", "many_solutions", "too_hard"], move: ["off_board", "given_cell"] },
  exampleMoves: ["r5c1=9", "r1c1=7"],
  warmUpRequests: [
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

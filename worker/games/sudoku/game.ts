import { publish } from "../../kit/publish.ts";
import { ok } from "../../kit/result.ts";
import { hintFor } from "./hints/hint.ts";
import { knownField, sudokuHintSchema } from "./hints/schema.ts";
import { en } from "./messages/en.ts";
import { title } from "./messages/index.ts";
import { zh } from "./messages/zh.ts";
import { picture } from "./picture/picture.ts";
import { referee, solutionOf } from "./referee.ts";
import { gridOf } from "./rules/grid.ts";
import { MOVE_CODES } from "./rules/moves.ts";
import { options, resolveOptions, sudokuSolutionSchema, viewSchema } from "./schemas.ts";
import { PUZZLE_CODES } from "./solver/only-solution.ts";
import { explainTool } from "./tools/explain.ts";
import { lessonTool, naming } from "./tools/lesson.ts";
import { solveTool } from "./tools/solve.ts";

export const sudoku = publish({
  id: naming.id,
  title,
  messages: { en, zh },
  editions: naming.editions,
  options,
  resolveOptions,
  excludes: { givens: ["seed", "level", "symmetry"], technique: ["level", "symmetry", "givens"] },
  rules: referee,
  viewSchema,
  codes: { start: PUZZLE_CODES, move: MOVE_CODES },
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
    fields: { known: knownField },
    find: ({ givens, grid, solution }, { lang, known }) =>
      ok(hintFor(gridOf(givens), gridOf(grid), gridOf(solution), lang, known)),
  },
  solution: { schema: sudokuSolutionSchema, find: solutionOf },
  tools: { solve: solveTool, explain: explainTool, lesson: lessonTool },
});

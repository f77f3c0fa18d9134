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

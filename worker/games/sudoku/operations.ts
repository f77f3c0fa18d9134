// A bundle holds only the operations that it imports. That takes the pure marks, and a file for each tool.

import { defineGame } from "../../kit/game.ts";
import { ok } from "../../kit/result.ts";
import { hintOf, playOf, pngOf, positionOf, solutionOf, svgOf, textOf } from "../../kit/standard-operations.ts";
import { hintFor } from "./hints/hint.ts";
import { en } from "./messages/en.ts";
import { zh } from "./messages/zh.ts";
import { picture } from "./picture/picture.ts";
import { sheets } from "./picture/stamps.ts";
import { findSolution, referee } from "./referee.ts";
import { gridOf } from "./rules/grid.ts";
import { MOVE_CODES } from "./rules/moves.ts";
import { hintFields, naming, options, resolveOptions } from "./schemas.ts";
import { PUZZLE_CODES } from "./solver/only-solution.ts";

export const game = defineGame({
  ...naming,
  options,
  resolveOptions,
  excludes: {
    givens: ["seed", "level", "symmetry"],
    technique: ["level", "symmetry", "givens"],
    size: ["symmetry", "technique"],
    variant: ["symmetry", "technique"],
  },
  sameAsUnset: { size: 9 },
  messages: { en, zh },
  rules: referee,
  codes: { start: PUZZLE_CODES, move: MOVE_CODES },
});

export const position = /* @__PURE__ */ positionOf(game);
export const play = /* @__PURE__ */ playOf(game);
export const hint = /* @__PURE__ */ hintOf(
  game,
  ({ givens, grid, solution, shape }, { lang, known }) =>
    ok(hintFor(gridOf(givens), gridOf(grid), gridOf(solution), lang, known, shape)),
  hintFields,
);
export const solution = /* @__PURE__ */ solutionOf(game, findSolution);
export const svg = /* @__PURE__ */ svgOf(game, picture);
export const png = /* @__PURE__ */ pngOf(game, picture, sheets);
export const text = /* @__PURE__ */ textOf(game, picture);
export { explain } from "./tools/explain.ts";
export { lesson } from "./tools/lesson.ts";
export { solve } from "./tools/solve.ts";

// A bundle holds only the operations that it imports. That takes the pure marks, and a file for each tool.

import { defineGame } from "../../kit/game.ts";
import { localize } from "../../kit/message.ts";
import { ok } from "../../kit/result.ts";
import { hintOf, playOf, pngOf, positionOf, solutionOf, svgOf, textOf } from "../../kit/standard-operations.ts";
import { hintFor } from "./hints/hint.ts";
import { en } from "./messages/en.ts";
import { zh } from "./messages/zh.ts";
import { picture } from "./picture/picture.ts";
import { sheets } from "./picture/stamps.ts";
import { movesOf, referee } from "./referee.ts";
import { MOVE_CODES } from "./rules/judge.ts";
import { type Hint, optionFields, resolveOptions } from "./schemas.ts";

export const game = defineGame({
  id: "tilelink",
  editions: [1],
  options: optionFields,
  resolveOptions,
  excludes: { layout: ["rows", "cols"] },
  messages: { en, zh },
  rules: referee,
  codes: { move: MOVE_CODES },
});

export const position = /* @__PURE__ */ positionOf(game);
export const play = /* @__PURE__ */ playOf(game);
export const hint = /* @__PURE__ */ hintOf(game, (state, { lang }) => {
  const found = hintFor(state);
  return ok<Hint>({ ...found, reason: localize(found.reason, game.messages[lang].templates) });
});
export const solution = /* @__PURE__ */ solutionOf(game, (state) => ok({ moves: movesOf(state.deal) }));
export const svg = /* @__PURE__ */ svgOf(game, picture);
export const png = /* @__PURE__ */ pngOf(game, picture, sheets);
export const text = /* @__PURE__ */ textOf(game, picture);

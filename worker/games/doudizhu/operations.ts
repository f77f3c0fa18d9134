// A bundle holds only the operations that it imports. For that, each call needs `@__PURE__`, and each tool
// its own file.

import { defineGame } from "../../kit/game.ts";
import { hintOf, playOf, pngOf, positionOf, svgOf, textOf } from "../../kit/standard-operations.ts";
import { easyMove } from "./bots/easy.ts";
import { decide } from "./bots/expert.ts";
import { hintFor } from "./hint.ts";
import { en } from "./messages/en.ts";
import { zh } from "./messages/zh.ts";
import { picture } from "./picture/picture.ts";
import { sheets } from "./picture/stamps.ts";
import { referee, viewFrom } from "./referee.ts";
import { MOVE_CODES } from "./rules/judge.ts";
import { dealDefinition, hintFields, options } from "./schemas.ts";

export const game = defineGame({
  ...dealDefinition,
  options,
  sameAsUnset: { bidding: "points", doubling: false, first: 0 },
  excludes: { landlord: ["bidding", "first"] },
  messages: { en, zh },
  rules: referee,
  codes: { move: MOVE_CODES },
});

export const position = /* @__PURE__ */ positionOf(game);
export const play = /* @__PURE__ */ playOf(game, {
  bots: { easy: { move: easyMove }, expert: { move: (view) => decide(view).move } },
  viewToMove: (table) => (table.turn === table.seat ? null : viewFrom(table, table.turn)),
});
export const hint = /* @__PURE__ */ hintOf(
  game,
  (table, { lang, compare }) => hintFor(table, game.messages[lang].templates, compare),
  hintFields,
);
export const svg = /* @__PURE__ */ svgOf(game, picture);
export const png = /* @__PURE__ */ pngOf(game, picture, sheets);
export const text = /* @__PURE__ */ textOf(game, picture);
export { advise } from "./tools/advise.ts";
export { deal } from "./tools/deal.ts";

// A bundle holds only the operations that it imports. That takes the pure marks, and a file for each tool.

import { defineGame } from "../../kit/game.ts";
import { localize } from "../../kit/message.ts";
import { forbid, ok } from "../../kit/result.ts";
import { hintOf, playOf, pngOf, positionOf, svgOf, textOf } from "../../kit/standard-operations.ts";
import { easyMove } from "./bots/easy.ts";
import { advise } from "./bots/expert.ts";
import { en } from "./messages/en.ts";
import { message } from "./messages/index.ts";
import { zh } from "./messages/zh.ts";
import { picture } from "./picture/picture.ts";
import { sheets } from "./picture/stamps.ts";
import { referee, viewFrom } from "./referee.ts";
import { MOVE_CODES } from "./rules/judge.ts";
import { formatMove } from "./rules/notation.ts";
import { naming, options } from "./schemas.ts";

export const game = defineGame({
  ...naming,
  options,
  messages: { en, zh },
  rules: referee,
  codes: { move: MOVE_CODES },
});

export const position = /* @__PURE__ */ positionOf(game);
export const play = /* @__PURE__ */ playOf(game, {
  bots: { easy: { move: easyMove }, expert: { move: (view) => advise(view).move } },
  viewToMove: (table) => (table.turn === table.seat ? null : viewFrom(table, table.turn)),
});
export const hint = /* @__PURE__ */ hintOf(game, (table, { lang }) => {
  const { seat, turn } = table;
  if (seat !== turn) return forbid(message("not_your_turn", { seat, turn }));
  const { move, reason } = advise(viewFrom(table, seat));
  return ok({ move: formatMove(move), reason: localize(reason, game.messages[lang].templates) });
});
export const svg = /* @__PURE__ */ svgOf(game, picture);
export const png = /* @__PURE__ */ pngOf(game, picture, sheets);
export const text = /* @__PURE__ */ textOf(game, picture);
export { deal } from "./tools.ts";

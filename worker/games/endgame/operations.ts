// A bundle holds only the operations that it imports. For that, each call needs `@__PURE__`.

import { PLAY_CODES } from "../../cards/judge.ts";
import { defineGame } from "../../kit/game.ts";
import { localize } from "../../kit/message.ts";
import { ok } from "../../kit/result.ts";
import { hintOf, playOf, pngOf, positionOf, solutionOf, svgOf, textOf } from "../../kit/standard-operations.ts";
import { advise, findSolution } from "./hints.ts";
import { en } from "./messages/en.ts";
import { zh } from "./messages/zh.ts";
import { picture } from "./picture/picture.ts";
import { sheets } from "./picture/stamps.ts";
import { MOST_STEPS, referee } from "./referee.ts";
import { type Hint, options, resolveOptions } from "./schemas.ts";

export const game = defineGame({
  id: "endgame",
  editions: [1, 2],
  options,
  resolveOptions,
  excludes: { hands: ["seed", "level"] },
  messages: { en, zh },
  rules: referee,
  codes: { start: ["no_solution", "too_hard"], move: [...PLAY_CODES, "too_hard"] },
  mostSteps: MOST_STEPS,
});

export const position = /* @__PURE__ */ positionOf(game);
export const play = /* @__PURE__ */ playOf(game);
export const hint = /* @__PURE__ */ hintOf(game, (state, { lang }) => {
  const found = advise(state);
  if (!found.ok) return found;
  return ok<Hint>({ ...found.value, reason: localize(found.value.reason, game.messages[lang].templates) });
});
export const solution = /* @__PURE__ */ solutionOf(game, findSolution);
export const svg = /* @__PURE__ */ svgOf(game, picture);
export const png = /* @__PURE__ */ pngOf(game, picture, sheets);
export const text = /* @__PURE__ */ textOf(game, picture);

// A bundle holds only the operations that it imports. That takes the pure marks, and a file for each tool.

import { defineGame } from "../../kit/game.ts";
import { localize } from "../../kit/message.ts";
import type { InLanguage } from "../../kit/operation.ts";
import { ok, type Result } from "../../kit/result.ts";
import { hintOf, playOf, pngOf, positionOf, solutionOf, svgOf, textOf } from "../../kit/standard-operations.ts";
import { advise } from "./hints/advise.ts";
import { en } from "./messages/en.ts";
import { zh } from "./messages/zh.ts";
import { picture } from "./picture/picture.ts";
import { sheets } from "./picture/stamps.ts";
import { referee, type State } from "./referee.ts";
import { GUESS_CODES } from "./rules/guess.ts";
import { type BullsHint, optionFields } from "./schemas.ts";

export const game = defineGame({
  id: "bulls",
  editions: [1],
  options: optionFields,
  messages: { en, zh },
  rules: referee,
  codes: { move: GUESS_CODES },
});

/** Reads the scores and not the secret, so a hint tells nothing that the player could not work out. */
function findHint({ options, history }: State, { lang }: Required<InLanguage>): Result<BullsHint, never> {
  const advice = advise(options, history);
  if (!advice.ok) throw new Error("The secret does not fit its own scores.");
  const { guess, reason, remaining, worstCase } = advice.value;
  return ok({ move: guess, reason: localize(reason, game.messages[lang].templates), remaining, worstCase });
}

export const position = /* @__PURE__ */ positionOf(game);
export const play = /* @__PURE__ */ playOf(game);
export const hint = /* @__PURE__ */ hintOf(game, findHint);
export const solution = /* @__PURE__ */ solutionOf(game, ({ secret }) => ok({ moves: [secret] }));
export const svg = /* @__PURE__ */ svgOf(game, picture);
export const png = /* @__PURE__ */ pngOf(game, picture, sheets);
export const text = /* @__PURE__ */ textOf(game, picture);
export { solve } from "./tools.ts";

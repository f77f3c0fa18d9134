import { localize } from "../../kit/message.ts";
import { defineOperation } from "../../kit/operation.ts";
import { ok, tooLarge } from "../../kit/result.ts";
import { advise } from "./hints/advise.ts";
import { en } from "./messages/en.ts";
import { message } from "./messages/index.ts";
import { zh } from "./messages/zh.ts";
import { GUESS_CODES } from "./rules/guess.ts";
import { readGuess } from "./rules/read-guess.ts";
import { type Advice, type Clue, MAX_GUESSES, solveFields, variantFields } from "./schemas.ts";

export const solve = defineOperation({
  parameters: variantFields,
  body: solveFields,
  codes: { oversized: ["too_large"], forbidden: ["bad_move", ...GUESS_CODES, "contradiction"] },
  run({ history, compare, lang, ...variant }) {
    const count = history.length;
    if (count > MAX_GUESSES) return tooLarge(message("history_too_long", { count, max: MAX_GUESSES }));
    const clues: Clue[] = [];
    for (const [moveIndex, clue] of history.entries()) {
      const guess = readGuess(variant, clue.guess);
      if (!guess.ok) return { ...guess, moveIndex };
      clues.push({ ...clue, guess: guess.value });
    }
    // The guess to compare would be the next move, so a refusal gives it that index.
    const next = compare === undefined ? ok(undefined) : readGuess(variant, compare);
    if (!next.ok) return { ...next, moveIndex: count };
    const advice = advise(variant, clues, next.value);
    return advice.ok
      ? ok<Advice>({ ...advice.value, reason: localize(advice.value.reason, { en, zh }[lang].templates) })
      : advice;
  },
});

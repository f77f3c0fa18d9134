import { localize } from "../../kit/message.ts";
import type { InLanguage } from "../../kit/operation.ts";
import { publish } from "../../kit/publish.ts";
import { ok, type Result } from "../../kit/result.ts";
import { solutionSchema } from "../../kit/schemas.ts";
import { advise } from "./hints/advise.ts";
import { en } from "./messages/en.ts";
import { title } from "./messages/index.ts";
import { zh } from "./messages/zh.ts";
import { picture } from "./picture/picture.ts";
import { referee, type State } from "./referee.ts";
import { GUESS_CODES } from "./rules/guess.ts";
import { type BullsHint, bullsHintSchema, optionFields, viewSchema } from "./schemas.ts";
import { solve } from "./tools.ts";

const messages = { en, zh };

/** Reads the scores and not the secret, so a hint tells nothing that the player could not work out. */
function hint({ options, history }: State, { lang }: Required<InLanguage>): Result<BullsHint, never> {
  const advice = advise(options, history);
  if (!advice.ok) throw new Error("The secret does not fit its own scores.");
  const { guess, reason, remaining, worstCase } = advice.value;
  return ok({ move: guess, reason: localize(reason, messages[lang].templates), remaining, worstCase });
}

export const bulls = publish({
  id: "bulls",
  title,
  messages,
  editions: [1],
  options: optionFields,
  rules: referee,
  viewSchema,
  codes: { move: GUESS_CODES },
  exampleMoves: ["0123", "4567"],
  picture,
  hint: { schema: bullsHintSchema, find: hint },
  solution: { schema: solutionSchema, find: ({ secret }) => ok({ moves: [secret] }) },
  tools: { solve },
});

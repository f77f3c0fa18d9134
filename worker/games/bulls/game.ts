import { publish } from "../../kit/publish.ts";
import { ok, type Result } from "../../kit/result.ts";
import { solutionSchema } from "../../kit/schemas.ts";
import { advise } from "./hints/advise.ts";
import { picture } from "./picture.ts";
import { referee, type State } from "./referee.ts";
import { GUESS_CODES } from "./rules/guess.ts";
import { type BullsHint, bullsHintSchema, optionFields, viewSchema } from "./schemas.ts";
import { solve } from "./tools.ts";

/** Reads the scores and not the secret, so a hint tells nothing that the player could not work out. */
function hint({ options, history }: State): Result<BullsHint> {
  const advice = advise(options, history);
  if (!advice.ok) return advice;
  const { guess, reason, remaining, worstCase } = advice.value;
  return ok({ move: guess, reason, remaining, worstCase });
}

export const bulls = publish({
  id: "bulls",
  title: "Bulls and Cows",
  summary: "Guess the secret digits: a bull is a digit in the right place, a cow is one in the wrong place.",
  editions: [1],
  options: optionFields,
  rules: referee,
  viewSchema,
  codes: { move: GUESS_CODES },
  exampleMoves: ["0123", "4567"],
  warmUpRequests: [
    { moves: ["0123", "4567"] },
    { length: 5, repeats: true },
    { length: 5, repeats: true, moves: ["01234"] },
    { length: 5, repeats: true, moves: ["00000", "00000"] },
    { length: 5, moves: ["01234"] },
  ],
  picture,
  hint: { schema: bullsHintSchema, find: hint },
  solution: { schema: solutionSchema, find: ({ secret }) => ok({ moves: [secret] }) },
  tools: { solve },
});

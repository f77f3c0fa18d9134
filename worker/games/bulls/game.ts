import { publish } from "../../kit/publish.ts";
import { ok } from "../../kit/result.ts";
import { solutionSchema } from "../../kit/schemas.ts";
import { picture } from "./picture.ts";
import { rules } from "./play.ts";
import { optionFields, viewSchema } from "./schemas.ts";

export const bulls = publish({
  id: "bulls",
  title: "Bulls and Cows",
  summary: "Guess the secret digits: a bull is a digit in the right place, a cow is one in the wrong place.",
  editions: [1],
  options: optionFields,
  rules,
  viewSchema,
  codes: { move: ["wrong_length", "repeated_digit", "unknown_digit"] },
  exampleMoves: ["0123", "4567"],
  picture,
  solution: { schema: solutionSchema, find: ({ secret }) => ok({ moves: [secret] }) },
});

import { about, describeFields } from "../../kit/descriptions.ts";
import { hintSchema, messageSchema, referenceOf, solutionSchema } from "../../kit/reference.ts";
import * as z from "../../kit/zod.ts";
import { bulls, descriptions } from "./game.ts";
import { clueSchema, LISTED_CANDIDATES, MAX_GUESSES, solveFields, variantFields } from "./schemas.ts";

describeFields(clueSchema.shape, {
  guess: 'The digits guessed, such as "0123".',
  bulls: "How many of them are in the right place.",
  cows: "How many more are in the secret, but in another place.",
});

describeFields(solveFields, {
  history: `The guesses so far with their scores, at most ${MAX_GUESSES}.`,
  compare: "A next guess of your own, to be weighed beside the advised one.",
});

const turnSchema = z.extend(clueSchema, {
  score: about(z.string(), 'The two counts as players write them: "1A2B" is one bull and two cows.'),
});

const viewSchema = z.object({
  length: about(variantFields.length.def.innerType, descriptions.length),
  symbols: about(variantFields.symbols.def.innerType, descriptions.symbols),
  repeats: about(variantFields.repeats.def.innerType, descriptions.repeats),
  history: about(z.array(turnSchema), "The guesses so far, each with its score."),
  guessesLeft: about(z.int(), "How many guesses the player has not used."),
  secret: about(z.nullable(z.string()), "Null until the game ends."),
});

const remaining = about(z.int(), "How many secrets fit all the scores so far.");
const worstCase = about(z.int(), "The most secrets that can still fit after this guess, if it does not win.");
const averageCase = about(z.number(), "How many secrets still fit after this guess, on average. A win leaves none.");

const comparedSchema = z.object({
  guess: about(z.string(), "In canonical form."),
  fits: about(z.boolean(), "Could it be the secret?"),
  worstCase,
  averageCase,
});

const adviceSchema = z.object({
  remaining,
  candidates: about(z.array(z.string()), `The lowest ${LISTED_CANDIDATES} of the secrets that fit.`),
  guess: about(z.string(), "What to guess next. After a winning score, the secret."),
  worstCase,
  averageCase,
  reason: about(messageSchema, "Why this guess."),
  compared: about(z.nullable(comparedSchema), "How the guess sent as `compare` does. Null without one."),
});

const bullsHintSchema = z.extend(hintSchema, { remaining, worstCase });

export type Turn = z.output<typeof turnSchema>;
export type View = z.output<typeof viewSchema>;
export type Advice = z.output<typeof adviceSchema>;
export type BullsHint = z.output<typeof bullsHintSchema>;

export const reference = referenceOf(bulls, {
  view: viewSchema,
  hint: bullsHintSchema,
  solution: solutionSchema,
  solve: {
    summary: "Get the secrets that fit some scores, and what to guess next",
    description: "For a game played elsewhere. A position's history may be sent as it is.",
    example: { history: [{ guess: "0123", bulls: 1, cows: 1 }] },
    answer: adviceSchema,
  },
});

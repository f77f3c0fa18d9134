import { hintSchema, messageSchema } from "../../kit/schemas.ts";
import * as z from "../../kit/zod.ts";

export const MAX_GUESSES = 20;
export const LISTED_CANDIDATES = 20;

const length = z.int().min(3).max(5).describe("How many digits the secret has.");
const symbols = z.int().min(6).max(10).describe("How many digits there are to choose from, counting from 0.");
const repeats = z.boolean().describe("May a digit come more than once, in the secret and in a guess?");

export const variantFields = {
  length: length.default(4),
  symbols: symbols.default(10),
  repeats: repeats.default(false),
};

export const optionFields = {
  ...variantFields,
  guesses: z.int().min(1).max(MAX_GUESSES).default(8).describe("How many guesses the player has."),
};

const clueSchema = z.object({
  guess: z.string().describe('The digits guessed, such as "0123".'),
  bulls: z.int().describe("How many of them are in the right place."),
  cows: z.int().describe("How many more are in the secret, but in another place."),
});

const turnSchema = clueSchema.extend({
  score: z.string().describe('The two counts as players write them: "1A2B" is one bull and two cows.'),
});

export const viewSchema = z.object({
  length,
  symbols,
  repeats,
  history: z.array(turnSchema).describe("The guesses so far, each with its score."),
  guessesLeft: z.int().describe("How many guesses the player has not used."),
  secret: z.string().nullable().describe("Null until the game ends."),
});

export const solveFields = {
  history: z.array(clueSchema).describe(`The guesses so far with their scores, at most ${MAX_GUESSES}.`),
  compare: z.string().optional().describe("A next guess of your own, to be weighed beside the advised one."),
};

const remaining = z.int().describe("How many secrets fit all the scores so far.");
const worstCase = z.int().describe("The most secrets that can still fit after this guess, if it does not win.");
const averageCase = z.number().describe("How many secrets still fit after this guess, on average. A win leaves none.");

const comparedSchema = z.object({
  guess: z.string().describe("In canonical form."),
  fits: z.boolean().describe("Could it be the secret?"),
  worstCase,
  averageCase,
});

export const adviceSchema = z.object({
  remaining,
  candidates: z.array(z.string()).describe(`The lowest ${LISTED_CANDIDATES} of the secrets that fit.`),
  guess: z.string().describe("What to guess next. After a winning score, the secret."),
  worstCase,
  averageCase,
  reason: messageSchema.describe("Why this guess."),
  compared: comparedSchema.nullable().describe("How the guess sent as `compare` does. Null without one."),
});

export const bullsHintSchema = hintSchema.extend({ remaining, worstCase });

export type Options = z.output<z.ZodObject<typeof optionFields>>;
export type Clue = z.output<typeof clueSchema>;
export type Turn = z.output<typeof turnSchema>;
export type View = z.output<typeof viewSchema>;
export type Advice = z.output<typeof adviceSchema>;
export type BullsHint = z.output<typeof bullsHintSchema>;

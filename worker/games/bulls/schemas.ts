import { z } from "../../kit/zod.ts";

export const MAX_GUESSES = 20;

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

const clueFields = {
  guess: z.string().describe('The digits guessed, such as "0123".'),
  bulls: z.int().min(0).describe("How many of them are in the right place."),
  cows: z.int().min(0).describe("How many more are in the secret, but in another place."),
};

const turnSchema = z.object({
  ...clueFields,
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

export type Options = z.output<z.ZodObject<typeof optionFields>>;
export type Turn = z.output<typeof turnSchema>;
export type View = z.output<typeof viewSchema>;

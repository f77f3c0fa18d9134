import { excerpt } from "../../../kit/message.ts";
import { badMove, forbid, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";

/** Which strings of digits a secret or a guess may be. Options and views both have these fields. */
export interface Variant {
  readonly length: number;
  readonly symbols: number;
  readonly repeats: boolean;
}

export interface Score {
  readonly bulls: number;
  readonly cows: number;
}

/** Takes text without spaces or full-width forms. */
export function parseGuess(text: string): Result<string, "bad_move"> {
  return /^\d+(?:[,、]\d+)*$/.test(text)
    ? ok(text.replace(/\D/g, ""))
    : badMove(message("not_digits", { text: excerpt(text) }));
}

/** What `checkGuess` refuses with, in the order checked. */
export const GUESS_CODES = ["wrong_length", "repeated_digit", "unknown_digit"] as const;
export type GuessCode = (typeof GUESS_CODES)[number];

/** Gives the guess back if the variant allows it. */
export function checkGuess({ length, symbols, repeats }: Variant, guess: string): Result<string, GuessCode> {
  if (guess.length !== length) return forbid(message("wrong_length", { length, given: guess.length }));
  const digits = Array.from(guess, Number);
  const repeated = repeats ? undefined : digits.find((digit, place) => digits.indexOf(digit) < place);
  if (repeated !== undefined) return forbid(message("repeated_digit", { digit: repeated }));
  const unknown = digits.find((digit) => digit >= symbols);
  return unknown === undefined ? ok(guess) : forbid(message("unknown_digit", { digit: unknown, max: symbols - 1 }));
}

/** A score as players write it: A for bulls, B for cows. */
export const formatScore = ({ bulls, cows }: Score): string => `${bulls}A${cows}B`;

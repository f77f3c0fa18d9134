// This is not in guess.ts, which the board loads first: its keypad needs no parser.

import { readMove } from "../../../kit/replay.ts";
import type { Result } from "../../../kit/result.ts";
import { checkGuess, type GuessCode, parseGuess, type Variant } from "./guess.ts";

/** Reads a guess for the solver, just as a move is read. */
export function readGuess(variant: Variant, typed: string): Result<string, GuessCode | "bad_move"> {
  const guess = readMove(typed, parseGuess);
  return guess.ok ? checkGuess(variant, guess.value) : guess;
}

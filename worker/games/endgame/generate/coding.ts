// The table writes an endgame as 15 letters, one for each rank, which say how many of it each side holds.

import { RANKS, spell, tally } from "../../../cards/cards.ts";

export const CODE_LENGTH = RANKS.length;

/** A row for each count of the player's, with a letter for each count of the defender's. */
const LETTERS = ["abcde", "fghi", "jkl", "mn", "o"];

export function encode([hand, against]: readonly string[]): string {
  const theirs = tally(against);
  return tally(hand).reduce((code, count, rank) => code + LETTERS[count][theirs[rank]], "");
}

/** The player's ranks and the defender's. */
export function decode(code: string): [string, string] {
  const mine = [...code].map((letter) => LETTERS.findIndex((row) => row.includes(letter)));
  return [spell(mine), spell(mine.map((count, rank) => LETTERS[count].indexOf(code[rank])))];
}

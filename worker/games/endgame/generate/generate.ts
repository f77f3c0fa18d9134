// Belongs to the editions: frozen. It decides which puzzle a seed gives; see docs/editions.md.

import { RANKS, spell, tally } from "../../../cards/cards.ts";
import { isDate } from "../../../kit/daily.ts";
import type { StartContext } from "../../../kit/game.ts";
import { type Streams, streamsOf } from "../../../kit/random.ts";
import type { Level } from "../rules/levels.ts";
import { TABLE } from "./table.ts";

// The table writes an endgame as 15 letters, one for each rank, which say how many of it each side holds.
const CODE_LENGTH = RANKS.length;

/** A row for each count of the player's, with a letter for each count of the defender's. */
const LETTERS = ["abcde", "fghi", "jkl", "mn", "o"];

export function encode([hand, against]: readonly string[]): string {
  const theirs = tally(against);
  return tally(hand).reduce((code, count, rank) => code + LETTERS[count][theirs[rank]], "");
}

/** The player's ranks and the defender's. */
function decode(code: string): [string, string] {
  const mine = [...code].map((letter) => LETTERS.findIndex((row) => row.includes(letter)));
  return [spell(mine), spell(mine.map((count, rank) => LETTERS[count].indexOf(code[rank])))];
}

/** Each code comes after one space or line break. */
const WIDTH = CODE_LENGTH + 1;

export const countOf = (level: Level): number => TABLE[level].length / WIDTH;

/** The player's ranks and the defender's. */
export const endgameAt = (level: Level, index: number): [string, string] =>
  decode(TABLE[level].slice(index * WIDTH + 1, (index + 1) * WIDTH));

/** Days since 1970-01-01. Years are counted from March, so that a leap day comes last. */
function dayNumber(date: string): number {
  const [year, month, day] = date.split("-").map(Number);
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 719_469;
}

/** The seed's text before the date shuffles the whole table. Each day takes the next endgame, in a cycle. */
function indexByDate(level: Level, series: string, date: string): number {
  const count = countOf(level);
  const random = streamsOf({ game: "endgame", edition: 2, seed: series })(`order ${level}`);
  const order = random.shuffle(Array.from({ length: count }, (_, index) => index));
  // A day before 1970 is negative, and counts from the end.
  return order.at(dayNumber(date) % count) as number;
}

/** Good endgames are too rare to find within a request, so the seed picks one from a table. */
export function generate(level: Level, streams: Streams, { edition, seed }: StartContext): [string, string] {
  const [, series, date = ""] = seed?.match(/^(.*)(.{10})$/s) ?? [];
  const isDated = edition === 2 && isDate(date);
  const index = isDated ? indexByDate(level, series, date) : streams(`endgame ${level}`).below(countOf(level));
  return endgameAt(level, index);
}

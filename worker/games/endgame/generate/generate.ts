import type { Streams } from "../../../kit/random.ts";
import type { Level } from "../rules/levels.ts";
import { CODE_LENGTH, decode } from "./coding.ts";
import { TABLE } from "./table.ts";

/** Each code comes after one space or line break. */
const WIDTH = CODE_LENGTH + 1;

export const countOf = (level: Level): number => TABLE[level].length / WIDTH;

/** The player's ranks and the defender's. */
export const endgameAt = (level: Level, index: number): [string, string] =>
  decode(TABLE[level].slice(index * WIDTH + 1, (index + 1) * WIDTH));

/** Good endgames are too rare to find within a request, so the seed picks one from a table. */
export const generate = (level: Level, streams: Streams): [string, string] =>
  endgameAt(level, streams(`endgame ${level}`).below(countOf(level)));

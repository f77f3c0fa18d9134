import type { PracticeTechnique } from "../../../../worker/games/sudoku/rules/steps.ts";
import { itemKeys, writeItem } from "../../../shell/store/storage.ts";

/** How many exercises finish a lesson. */
export const EXERCISES = 3;

/** Each solved exercise is stored under this prefix and its seed, so a restored backup adds to what is here. */
const prefixOf = (technique: PracticeTechnique): string => `school:sudoku:${technique}:`;

/** How many of the lesson's exercises the player has solved. */
export const solvedIn = (technique: PracticeTechnique): number =>
  Math.min(itemKeys().filter((key) => key.startsWith(prefixOf(technique))).length, EXERCISES);

export function recordSolved(technique: PracticeTechnique, seed: string): void {
  if (solvedIn(technique) < EXERCISES) writeItem(prefixOf(technique) + seed, "solved");
}

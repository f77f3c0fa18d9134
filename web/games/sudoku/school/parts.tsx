// What the lessons and their exercises share: links, and the player's progress.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PRACTICE_TECHNIQUES, type PracticeTechnique } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuLesson } from "../../../../worker/games/sudoku/schemas.ts";
import { identityOf } from "../../../shell/puzzle-ref.ts";
import { markRevealed } from "../../../shell/store/history.ts";
import { itemKeys, writeItem } from "../../../shell/store/storage.ts";
import { teaching } from "../hint/locales/index.ts";
import "./school.css";

export const SCHOOL = "/sudoku/school";
export const lessonLink = (technique: PracticeTechnique): string => `${SCHOOL}?technique=${technique}`;
export const practiceLink = (technique: PracticeTechnique): string => `/sudoku/practice?technique=${technique}`;

/** A lesson gives away much of its puzzle, so a later game of that is no first try. */
export function useRevealed({ game, givens, seed }: SudokuLesson): void {
  useLayoutEffect(() => markRevealed([{ identity: identityOf(game, givens), seed }]), [game, givens, seed]);
}

/** The next lesson, or after the last one the list. */
export function linkAfter(technique: PracticeTechnique): string {
  const next = PRACTICE_TECHNIQUES.at(PRACTICE_TECHNIQUES.indexOf(technique) + 1);
  return next ? lessonLink(next) : SCHOOL;
}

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

/** A dot for each exercise, filled once it is solved. */
export function Progress({ solved }: { solved: number }): VNode {
  return (
    <span class="school-progress" role="img" aria-label={teaching.school.solved(solved, EXERCISES)}>
      {Array.from({ length: EXERCISES }, (_, at) => (
        <i key={at} class={at < solved ? "solved" : undefined} />
      ))}
    </span>
  );
}

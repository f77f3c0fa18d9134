// Edition 1 of the classic run: frozen, so that a link gives the same boards and scores compare. See docs/editions.md.

import type { Stage } from "../../../shell/runs/run.ts";
import type { Combo, Tilelink } from "../types.ts";

/** The gravities in the classic order. bench/tilelink.ts measures how often random play clears each. */
export const LEVELS = [
  { rows: 6, cols: 6, kinds: 8, gravity: "none" },
  { rows: 6, cols: 6, kinds: 8, gravity: "down" },
  { rows: 8, cols: 6, kinds: 10, gravity: "left" },
  { rows: 8, cols: 8, kinds: 18, gravity: "split_vertical" },
  { rows: 10, cols: 8, kinds: 26, gravity: "split_horizontal" },
  { rows: 8, cols: 8, kinds: 15, gravity: "meet_vertical" },
  { rows: 10, cols: 8, kinds: 18, gravity: "meet_horizontal" },
  { rows: 10, cols: 8, kinds: 24, gravity: "shear_horizontal" },
  { rows: 10, cols: 8, kinds: 26, gravity: "shear_vertical" },
  { rows: 10, cols: 8, kinds: 30, gravity: "outward" },
  { rows: 10, cols: 8, kinds: 12, gravity: "inward" },
] as const;

const FIRST_LIVES = 2;
/** The API allows no more shuffles. */
const MOST_LIVES = 5;
const PAIR_POINTS = 10;
const LEVEL_POINTS = 100;
const COMBO_POINTS = 5;
const MOST_COMBO_POINTS = 25;
export const COMBO_MS = 3000;

/** The result of one level. */
export interface Level {
  readonly cleared: boolean;
  readonly pairs: number;
  /** The points for combos. */
  readonly bonus: number;
  readonly shufflesLeft: number;
}

export function livesAfter(levels: readonly Pick<Level, "shufflesLeft">[]): number {
  const last = levels.at(-1);
  return last ? Math.min(MOST_LIVES, last.shufflesLeft + 1) : FIRST_LIVES;
}

export function nextLevel(levels: readonly Level[]): Stage<Tilelink["options"]> | "won" | "lost" {
  if (levels.some(({ cleared }) => !cleared)) return "lost";
  if (levels.length >= LEVELS.length) return "won";
  return { label: String(levels.length + 1), options: { ...LEVELS[levels.length], shuffles: livesAfter(levels) } };
}

/** The points of the level at an index, for its pairs, its combos and clearing it. */
export const pointsOf = ({ pairs, bonus, cleared }: Level, index: number): [number, number, number] => [
  PAIR_POINTS * pairs,
  bonus,
  cleared ? LEVEL_POINTS * (index + 1) : 0,
];

export const totalOf = (levels: readonly Level[]): number =>
  levels.flatMap(pointsOf).reduce((total, points) => total + points, 0);

/** With the timer on, how long a board of so many tiles may take. */
export const secondsFor = (tiles: number): number => 30 + 2 * tiles;

export const NO_COMBO: Combo = { length: 0, bonus: 0, at: 0, hints: 0 };

/** A pair soon after another lengthens the combo. A shuffle or a hint between them ends it. */
export function comboAfter(before: Combo, move: string, at: number, hints: number): Combo {
  if (move === "shuffle") return { ...before, length: 0 };
  const isQuick = at - before.at <= COMBO_MS && hints === before.hints;
  const length = isQuick ? before.length + 1 : 1;
  return { length, bonus: before.bonus + Math.min(MOST_COMBO_POINTS, COMBO_POINTS * (length - 1)), at, hints };
}

import { chains } from "./chains.ts";
import { contradictions } from "./contradictions.ts";
import { BOXES, END, ROWS } from "./geometry.ts";
import { intersections } from "./intersections.ts";
import type { Round } from "./round.ts";
import { hiddenSingles, lastCells, nakedSingles } from "./singles.ts";
import { strongLinks } from "./strong-links.ts";
import { fish, hiddenSets, nakedSets } from "./subsets.ts";
import { bug, uniqueLoops } from "./uniqueness.ts";
import { largeWings, wings } from "./wings.ts";

export interface Rung {
  readonly name: string;
  /** The rating of its simplest form, in tenths. */
  readonly base: number;
  readonly find: (round: Round) => void;
  /** Once a puzzle rates this much, other rungs reach the same digits at no cost, and grading passes this one over. */
  readonly idleFrom: number;
}

function rung(rating: number, name: string, find: Rung["find"], idleFrom = 99): Rung {
  return { name, base: Math.round(rating * 10), find, idleFrom: Math.round(idleFrom * 10) };
}

/** The techniques in the order in which they are tried, with their ratings on the Sukaku Explainer scale. */
export const LADDER: readonly Rung[] = [
  rung(1.0, "last cell", lastCells, 1.5),
  rung(1.2, "hidden single in a box", (round) => hiddenSingles(round, BOXES, END)),
  rung(1.5, "hidden single in a line", (round) => hiddenSingles(round, ROWS, BOXES)),
  rung(1.7, "direct pointing", (round) => intersections(round, BOXES, END, true), 2.6),
  rung(1.9, "direct claiming", (round) => intersections(round, ROWS, BOXES, true), 2.8),
  rung(2.0, "direct hidden pair", (round) => hiddenSets(round, 2, true), 3.4),
  rung(2.3, "naked single", nakedSingles),
  rung(2.5, "direct hidden triple", (round) => hiddenSets(round, 3, true), 4.0),
  rung(2.6, "pointing", (round) => intersections(round, BOXES, END, false)),
  rung(2.8, "claiming", (round) => intersections(round, ROWS, BOXES, false)),
  rung(3.0, "naked pair", (round) => nakedSets(round, 2)),
  rung(3.2, "X-wing", (round) => fish(round, 2)),
  rung(3.4, "hidden pair", (round) => hiddenSets(round, 2, false)),
  rung(3.6, "naked triple", (round) => nakedSets(round, 3)),
  rung(3.8, "swordfish", (round) => fish(round, 3)),
  rung(4.0, "hidden triple", (round) => hiddenSets(round, 3, false)),
  rung(4.0, "two strong links", (round) => strongLinks(round, 2)),
  rung(4.2, "XY-wing", (round) => wings(round, 2)),
  rung(4.4, "XYZ-wing", (round) => wings(round, 3)),
  rung(4.5, "unique loop", uniqueLoops),
  // The rungs above decide which puzzles are generated, so they belong to the edition. Those below may change.
  rung(5.0, "naked quad", (round) => nakedSets(round, 4)),
  rung(5.2, "jellyfish", (round) => fish(round, 4)),
  rung(5.4, "hidden quad", (round) => hiddenSets(round, 4, false)),
  rung(5.4, "three strong links", (round) => strongLinks(round, 3)),
  rung(5.5, "wing of four cells", (round) => largeWings(round, 4)),
  rung(5.6, "BUG", bug),
  rung(5.8, "four strong links", (round) => strongLinks(round, 4)),
  rung(6.2, "wing of five cells", (round) => largeWings(round, 5)),
  rung(6.6, "wing of six cells", (round) => largeWings(round, 6)),
  rung(6.5, "chain", chains),
  rung(7.5, "contradiction in one digit", (round) => contradictions(round, "one_digit")),
  rung(8.0, "contradiction through pairs", (round) => contradictions(round, "pairs")),
  rung(8.5, "contradiction", (round) => contradictions(round, "all")),
];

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

export interface LadderEntry {
  readonly name: string;
  /** The rating of its simplest form, in tenths. */
  readonly base: number;
  readonly find: (round: Round) => void;
  /** Once a puzzle rates this much, other techniques reach the same digits at no cost, so grading skips this one. */
  readonly redundantFrom: number;
}

function technique(rating: number, name: string, find: LadderEntry["find"], redundantFrom = 99): LadderEntry {
  return { name, base: Math.round(rating * 10), find, redundantFrom: Math.round(redundantFrom * 10) };
}

/**
 * The techniques in the order in which they are tried, with their ratings on the Sukaku Explainer scale.
 *
 * The generator keeps or drops a puzzle by what the techniques below 5.0 say. So their order, their ratings and what
 * each one eliminates are frozen: a change gives a seed another puzzle. How they search may change. The first lines of
 * each file of techniques say which part it is in.
 */
export const LADDER: readonly LadderEntry[] = [
  // FROZEN: these belong to the edition.
  technique(1.0, "last cell", lastCells, 1.5),
  technique(1.2, "hidden single in a box", (round) => hiddenSingles(round, BOXES, END)),
  technique(1.5, "hidden single in a line", (round) => hiddenSingles(round, ROWS, BOXES)),
  technique(1.7, "direct pointing", (round) => intersections(round, BOXES, END, true), 2.6),
  technique(1.9, "direct claiming", (round) => intersections(round, ROWS, BOXES, true), 2.8),
  technique(2.0, "direct hidden pair", (round) => hiddenSets(round, 2, true), 3.4),
  technique(2.3, "naked single", nakedSingles),
  technique(2.5, "direct hidden triple", (round) => hiddenSets(round, 3, true), 4.0),
  technique(2.6, "pointing", (round) => intersections(round, BOXES, END, false)),
  technique(2.8, "claiming", (round) => intersections(round, ROWS, BOXES, false)),
  technique(3.0, "naked pair", (round) => nakedSets(round, 2)),
  technique(3.2, "X-wing", (round) => fish(round, 2)),
  technique(3.4, "hidden pair", (round) => hiddenSets(round, 2, false)),
  technique(3.6, "naked triple", (round) => nakedSets(round, 3)),
  technique(3.8, "swordfish", (round) => fish(round, 3)),
  technique(4.0, "hidden triple", (round) => hiddenSets(round, 3, false)),
  technique(4.0, "two strong links", (round) => strongLinks(round, 2)),
  technique(4.2, "XY-wing", (round) => wings(round, 2)),
  technique(4.4, "XYZ-wing", (round) => wings(round, 3)),
  technique(4.5, "unique loop", uniqueLoops),

  // FREE from here: these only rate and explain diabolical puzzles, and may change in any release.
  technique(5.0, "naked quad", (round) => nakedSets(round, 4)),
  technique(5.2, "jellyfish", (round) => fish(round, 4)),
  technique(5.4, "hidden quad", (round) => hiddenSets(round, 4, false)),
  technique(5.4, "three strong links", (round) => strongLinks(round, 3)),
  technique(5.5, "wing of four cells", (round) => largeWings(round, 4)),
  technique(5.6, "BUG", bug),
  technique(5.8, "four strong links", (round) => strongLinks(round, 4)),
  technique(6.2, "wing of five cells", (round) => largeWings(round, 5)),
  technique(6.6, "wing of six cells", (round) => largeWings(round, 6)),
  technique(6.5, "chain", chains),
  technique(7.5, "contradiction in one digit", (round) => contradictions(round, "one_digit")),
  technique(8.0, "contradiction through pairs", (round) => contradictions(round, "pairs")),
  technique(8.5, "contradiction", (round) => contradictions(round, "all")),
];

/** The techniques that place a digit with no elimination before it. */
export const SINGLES = LADDER.filter(({ name }) => name === "last cell" || name.includes("single"));

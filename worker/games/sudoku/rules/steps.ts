// What a step of a hint holds, for whatever words or draws it.

export const TECHNIQUES = [
  "last_cell",
  "hidden_single",
  "naked_single",
  "pointing",
  "claiming",
  "naked_pair",
  "naked_triple",
  "naked_quad",
  "hidden_pair",
  "hidden_triple",
  "hidden_quad",
  "x_wing",
  "swordfish",
  "jellyfish",
  "skyscraper",
  "kite",
  "turbot_fish",
  "empty_rectangle",
  "xy_wing",
  "xyz_wing",
  "large_wing",
  "unique_loop_1",
  "unique_loop_2",
  "unique_loop_3",
  "unique_loop_4",
  "bug_1",
  "bug_2",
  "bug_3",
  "bug_4",
  "x_chain",
  "xy_chain",
  "alternating_chain",
  "contradiction_in_cell",
  "contradiction_in_house",
] as const;

export type Technique = (typeof TECHNIQUES)[number];

/** A candidate: a digit that a cell may hold. */
export type Mark = { cell: string; digit: number };

/**
 * That one of these cells holds the digit, or that none does. Each node of a chain follows from the one before. One that
 * holds is the digit's last place in `house`, or if that is null the cell's last digit.
 */
export type ChainNode = { cells: string[]; digit: number; holds: boolean; house: string | null };

/** A single that follows from a supposition: the digit's only place in `house`, or if that is null the cell's only digit. */
type Forced = Mark & { house: string | null };

/** Everything that a step's `args` can hold. A name means the same in every technique that has it. */
export type StepArgs = {
  /** The cells of the pattern. In an XY-wing or XYZ-wing the pivot comes first. */
  cells: string[];
  /** Empty for a single. */
  eliminations: Mark[];
  /** The one cell that the step is about. */
  cell: string;
  digit: number;
  digits: number[];
  /** Where to look: "r1" to "r9", "c1" to "c9" or "b1" to "b9". */
  house: string;
  houses: string[];
  /** The houses that lose the digit. */
  covers: string[];
  /** Filled cells whose digit keeps a hidden single out of the other cells of its house. */
  blockers: string[];
  /** Candidates of which one must be true, or there would be two solutions. */
  extras: Mark[];
  /** The cells that make a naked set with the extras, and its digits. */
  subset: { cells: string[]; digits: number[] };
  chain: ChainNode[];
  /** What follows, in order, if the eliminated candidate is supposed true. */
  forced: Forced[];
};

/** The `args` of a step that has these as well as its cells and eliminations. */
export type With<Names extends keyof StepArgs> = Pick<StepArgs, Names | "cells" | "eliminations">;

/** A piece of a long step's text. By its end, `drawn` of the chain's nodes or forced digits are named; the last names all. */
export type Part = { text: string; drawn?: number };

/** A chain's links: a node that is false, and the one that this makes true. */
export const linksOf = (chain: ChainNode[]): [ChainNode, ChainNode][] =>
  chain.flatMap((node, at) => (node.holds ? [[chain[at - 1], node]] : []));

/** A contradiction's forced digits, three at a time, each time with how many there are so far. */
export const inThrees = <Item>(items: Item[]): [Item[], number][] =>
  items.flatMap((_, at) => (at % 3 === 0 ? [[items.slice(at, at + 3), at + 3]] : []));

export const cellsOf = (marks: Mark[]): string[] => [...new Set(marks.map(({ cell }) => cell))];
export const digitsIn = (marks: Mark[], cell: string): number[] =>
  marks.filter((mark) => mark.cell === cell).map(({ digit }) => digit);

/** Cells that lose the same digits, so that a sentence in any language can name them together. */
export function groupByDigits(marks: Mark[]): { digits: number[]; cells: string[] }[] {
  const groups = new Map<string, { digits: number[]; cells: string[] }>();
  for (const cell of cellsOf(marks)) {
    const digits = digitsIn(marks, cell);
    groups.set(String(digits), { digits, cells: [...(groups.get(String(digits))?.cells ?? []), cell] });
  }
  return [...groups.values()];
}

/** The techniques that have practice puzzles, easiest first. */
export const PRACTICE_TECHNIQUES = [
  "pointing",
  "claiming",
  "naked_pair",
  "x_wing",
  "hidden_pair",
  "naked_triple",
  "swordfish",
  "skyscraper",
  "kite",
  "xy_wing",
  "empty_rectangle",
  "xyz_wing",
] as const satisfies Technique[];

export type PracticeTechnique = (typeof PRACTICE_TECHNIQUES)[number];

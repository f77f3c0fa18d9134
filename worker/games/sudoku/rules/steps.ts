// The data of a hint's step, for the code that writes its text or draws it.

import type { Cage } from "./shape.ts";

export const CLASSIC_TECHNIQUES = [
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

/** The last four are the rule of 45: for one cell, which gets its digit, and for several. */
export const TECHNIQUES = [
  ...CLASSIC_TECHNIQUES,
  "last_in_cage",
  "cage_combinations",
  "cage_candidates",
  "innie",
  "outie",
  "innies",
  "outies",
] as const;

export type Technique = (typeof TECHNIQUES)[number];

/** A candidate: a digit that a cell may hold. */
export type Mark = { cell: string; digit: number };

/**
 * A statement in a chain, which follows from the one before. With `holds`, one of these cells has the digit: it is the
 * digit's last place in `house`, or the cell's last candidate if `house` is null. Otherwise none of the cells has it.
 */
export type ChainNode = { cells: string[]; digit: number; holds: boolean; house: string | null };

/** A digit that an assumption forces: by its last place in `house`, or as the cell's last candidate if that is null. */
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
  /** Where to look: such as "r1", "c1" or "b1", or "j1" for a jigsaw's region and "d1" for a diagonal. */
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
  cage: Cage<string>;
  /** What `cells` must add up to, and the sets of different digits with which they can. */
  sum: number;
  combinations: number[][];
  /** Every way to fill `cells` with that sum, in their order. Empty if there are many. */
  arrangements: number[][];
  /** In the rule of 45: what `houses` add up to, and the cages that lie inside them or that cover them. */
  total: number;
  cages: Cage<string>[];
  /** Only on a grid smaller than 9 × 9, whose steps are worded for a child. */
  size?: number;
};

/** The `args` of a step that has these as well as its cells and eliminations. */
export type With<Names extends keyof StepArgs> = Pick<StepArgs, Names | "cells" | "eliminations">;

export type SomeArgs = Partial<StepArgs> & With<never>;
export type SumArgs = With<"sum" | "combinations" | "arrangements">;
export type AreaArgs = With<"houses" | "total" | "cages" | "sum">;

/** In the rule of 45: what the cages add up to, and the digits that the innies or outies have already. */
export function sumsIn({ total, cages, sum }: AreaArgs): { caged: number; filled: number } {
  const caged = cages.reduce((all, cage) => all + cage.sum, 0);
  return { caged, filled: Math.abs(total - caged) - sum };
}

/** A piece of a long step's text. `drawn` counts the chain's nodes or forced digits named so far. Unset means all. */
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

/** Cells by their rows, or by their column if they share one, for words such as "row 2, columns 3 and 4". */
export function groupByLines(cells: string[]): { rows: string[]; columns: string[] }[] {
  const distinct = (some: string[], at: number): string[] => [...new Set(some.map((cell) => cell[at]))];
  const [rows, columns] = [distinct(cells, 1), distinct(cells, 3)];
  if (columns.length === 1) return [{ rows, columns }];
  const inRow = (row: string): string[] => cells.filter((cell) => cell[1] === row);
  return rows.map((row) => ({ rows: [row], columns: distinct(inRow(row), 3) }));
}

/** The words of the steps that a small grid can have. */
export type SimpleTemplates = Partial<Record<Technique | "mistake" | "too_deep", (args: StepArgs) => string>>;

/** Templates that take the simple words for a step that has a `size`, and else the full ones. */
export function withSimpleWords<Full extends SimpleTemplates>(full: Full, simple: SimpleTemplates): Full {
  const both = Object.entries(simple).map(([code, words]) => [
    code,
    (args: StepArgs) => (args.size ? words(args) : full[code as Technique]?.(args)),
  ]);
  return { ...full, ...Object.fromEntries(both) };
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

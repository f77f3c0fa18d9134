// Belongs to the edition: frozen. It decides which puzzle a seed gives; see docs/editions.md.

import { Random, type Streams } from "../../../kit/random.ts";
import { ALL_RULES, BASICS, deduce, PATTERNS, type Tier } from "../logic/deduce.ts";
import { Notes } from "../logic/notes.ts";
import { search } from "../logic/search.ts";
import { Shape, type Size, shapeOf, type Variant } from "../rules/shape.ts";
import type { SolvedPuzzle } from "./generate.ts";
import { CageCutter } from "./killer.ts";
import { bendBoxes } from "./regions.ts";

/** How to generate a puzzle that is not the classic one. */
export interface KindRecipe {
  readonly size: Size;
  readonly variant?: Variant;
  readonly level: "easy" | "medium" | "hard";
}

export interface ShapedPuzzle extends SolvedPuzzle {
  readonly shape: Shape;
}

/** Digging leaves at least this many givens. A variant's extra rule helps the player, so it needs fewer. */
const ENOUGH = {
  4: { easy: 9, medium: 7, hard: 0 },
  6: { easy: 20, medium: 14, hard: 0 },
  "6 variant": { easy: 16, medium: 12, hard: 0 },
  "9 variant": { easy: 35, medium: 29, hard: 0 },
};

/** The sizes that a killer's cages are cut to, each as often as it is listed. */
const CAGE_SIZES = { easy: [2, 2, 2, 3, 3], medium: [2, 2, 2, 3, 3, 4], hard: [3, 4] };
const MOST_LONE_CELLS = 3;
/** Each try to join a lone cell to a cage solves the whole puzzle again, so the tries are limited. */
const MOST_JOINS = 5;

/** At worst about one attempt in three succeeds, so no seed is expected to need them all. */
const ATTEMPTS = 200;
/** How often one full grid is dug before a new one is made. Making a jigsaw's grid takes as long as digging it. */
const DIGS = 5;

function fill(shape: Shape, random: Random): Uint8Array {
  const notes = new Notes(shape);
  notes.load([]);
  const preferences = shape.cells.map(() => random.shuffle([...shape.digits]));
  return search(notes, { most: 1, preferences })[0];
}

function isSolvedBy(notes: Notes, tier: Tier, givens: Uint8Array): boolean {
  notes.load(givens);
  return deduce(notes, tier);
}

/** Tries each cell once, with its mirror in all but the smallest grid, and removes it if the tier finds it again. */
function dig(notes: Notes, solution: Uint8Array, tier: Tier, enough: number, random: Random): Uint8Array {
  const { cells, size } = notes.shape;
  const mirrorOf = (cell: number): number => (size === 4 ? cell : cells.length - 1 - cell);
  const givens = solution.slice();
  let count = cells.length;
  for (const first of random.shuffle(cells.filter((cell) => cell <= mirrorOf(cell)))) {
    const removed = first === mirrorOf(first) ? [first] : [first, mirrorOf(first)];
    if (count - removed.length < enough) continue;
    for (const cell of removed) givens[cell] = 0;
    notes.load(givens);
    if (deduce(notes, tier, removed)) count -= removed.length;
    else for (const cell of removed) givens[cell] = solution[cell];
  }
  return givens;
}

/** Can the grid be filled by looking only for a house with one empty cell, again and again? */
function needsOnlyLastCells({ houses }: Shape, givens: Uint8Array): boolean {
  const isEmpty = Array.from(givens, (digit) => digit === 0);
  for (;;) {
    const last = houses.map((cells) => cells.filter((cell) => isEmpty[cell])).find(({ length }) => length === 1);
    if (!last) return !isEmpty.includes(true);
    isEmpty[last[0]] = false;
  }
}

/** Would the givens have a second solution if the diagonals were not part of the rules? */
function needsDiagonals({ size }: Shape, givens: Uint8Array): boolean {
  const notes = new Notes(shapeOf({ size }));
  notes.load(givens);
  return search(notes, { most: 2 }).length === 2;
}

function dugPuzzle(shape: Shape, solution: Uint8Array, recipe: KindRecipe, random: Random): ShapedPuzzle | undefined {
  const { size, variant, level } = recipe;
  const notes = new Notes(shape);
  const enough = ENOUGH[size === 9 ? "9 variant" : variant ? "6 variant" : size];
  for (let digs = 0; digs < DIGS; digs++) {
    const givens = dig(notes, solution, level === "hard" ? PATTERNS : BASICS, enough[level], random);
    if (level === "hard" && givens.filter(Boolean).length >= enough.medium) continue;
    if (level === "hard" && size === 9 && isSolvedBy(notes, BASICS, givens)) continue;
    if (level === "easy" && !shape.digits.every((digit) => givens.includes(digit))) continue;
    if (level === "easy" && size === 4 && !needsOnlyLastCells(shape, givens)) continue;
    if (variant !== "diagonal" || needsDiagonals(shape, givens)) return { shape, givens, solution };
  }
  return undefined;
}

/**
 * Gives one cell in each of the largest cages, up to a fifth of the grid, and then one wherever the basics get stuck.
 */
function easyGivens({ notes, cages }: CageCutter, solution: Uint8Array, random: Random): Uint8Array {
  const givens = new Uint8Array(solution.length);
  const give = (cell: number): void => {
    givens[cell] = solution[cell];
  };
  const largestFirst = random.shuffle([...cages]).sort((a, b) => b.cells.length - a.cells.length);
  for (const { cells } of largestFirst.slice(0, Math.ceil(solution.length / 5))) give(random.pick(cells));
  notes.setCages(cages);
  while (!isSolvedBy(notes, BASICS, givens)) give(random.pick(notes.marked(notes.shape.cells)));
  return givens;
}

function killer(boxes: Shape, solution: Uint8Array, { level }: KindRecipe, random: Random): ShapedPuzzle | undefined {
  const cutter = new CageCutter(boxes, solution, random);
  cutter.cut(CAGE_SIZES[level]);
  if (level !== "easy") {
    const tier = level === "hard" ? ALL_RULES : PATTERNS;
    cutter.splitUntilSolved(tier);
    const hasJoined = cutter.joinLoneCells(() => cutter.isSolvedBy(tier), MOST_JOINS);
    // A split lets the cage's halves share a digit, which may undo earlier deductions. So the puzzle is solved again
    // from the start, unless a successful join has just done that.
    if (!hasJoined && !cutter.isSolvedBy(tier)) return undefined;
  }
  if (cutter.parts.filter(({ length }) => length === 1).length > MOST_LONE_CELLS) return undefined;
  if (level === "hard" && cutter.isSolvedBy(PATTERNS)) {
    // At size 9 a puzzle is rarely too easy, and starting again is quicker than joining cages.
    if (boxes.size === 9 || !cutter.joinToHarden(PATTERNS, ALL_RULES)) return undefined;
  }
  const givens = level === "easy" ? easyGivens(cutter, solution, random) : new Uint8Array(solution.length);
  const cages = cutter.cages.map(({ sum, cells }) => ({ sum, cells: cells.map(boxes.cellName) }));
  return { shape: new Shape({ ...boxes.layout, cages }), givens, solution };
}

function attempt(recipe: KindRecipe, random: Random): ShapedPuzzle | undefined {
  const { size, variant } = recipe;
  const shape = shapeOf({ size, diagonals: variant === "diagonal" });
  const solution = fill(shape, random);
  if (variant === "killer") return killer(shape, solution, recipe, random);
  if (variant !== "jigsaw") return dugPuzzle(shape, solution, recipe, random);
  const regions = bendBoxes(shape, solution, random);
  return regions ? dugPuzzle(new Shape({ ...shape.layout, regions }), solution, recipe, random) : undefined;
}

/**
 * The small grid or variant that a seed's streams give. The rules in logic/ solve it, so it has one solution.
 *
 * @example
 * generateKind({ size: 9, variant: "killer", level: "hard" }, streamsOf({ game: "sudoku", edition: 1, seed: "fig" }));
 */
export function generateKind(recipe: KindRecipe, streams: Streams): ShapedPuzzle {
  const { size, variant = "plain", level } = recipe;
  const random = streams(`kind/${size}/${variant}/${level}`);
  for (let attempts = 0; attempts < ATTEMPTS; attempts++) {
    const puzzle = attempt(recipe, random);
    if (puzzle) return puzzle;
  }
  // A fallback, so that generation always ends. These streams hold no seed, and a test shows that they succeed.
  return generateKind(recipe, Random.from);
}

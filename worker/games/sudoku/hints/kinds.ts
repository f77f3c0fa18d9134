// The steps of a hint on any grid but the classic one, in the player's terms.

import { cellOf, digitOf } from "../ladder/choices.ts";
import { lowest, membersOf } from "../ladder/geometry.ts";
import { type Finding, Notes } from "../logic/notes.ts";
import type { Grid } from "../rules/grid.ts";
import type { Cage, Shape } from "../rules/shape.ts";
import type { SomeArgs, Technique } from "../rules/steps.ts";
import { prove, type Removal } from "./proof.ts";

interface KindStep {
  readonly technique: Technique;
  readonly rating: number;
  readonly args: SomeArgs;
}

/** As on the classic ladder. Its scale has no cages, so those are placed among the others by their difficulty. */
const RATINGS: Partial<Record<Technique, number>> = {
  last_cell: 1,
  last_in_cage: 1.1,
  hidden_single: 1.5,
  cage_combinations: 2,
  naked_single: 2.3,
  cage_candidates: 2.4,
  innie: 2.5,
  outie: 2.5,
  pointing: 2.6,
  claiming: 2.8,
  naked_pair: 3,
  hidden_pair: 3.4,
  innies: 3.5,
  outies: 3.5,
  naked_triple: 3.6,
  hidden_triple: 4,
};
const HIDDEN_IN_REGION = 1.2;

/** A step lists no more ways to fill its cells than this. */
const MOST_ARRANGEMENTS = 6;

const digitsOf = (mask: number): number[] => membersOf(mask).map((digit) => digit + 1);

/** The cells whose digit keeps it out of the house's other empty cells, without redundant ones. */
export function blockersOf({ cells, houses, sees }: Shape, grid: Grid, house: number, digit: number): number[] {
  const blanks = houses[house].filter((cell) => grid[cell] === 0);
  let blockers = cells.filter((cell) => grid[cell] === digit);
  for (const blocker of blockers) {
    const others = blockers.filter((other) => other !== blocker);
    if (blanks.every((cell) => !sees(cell, blocker) || others.some((other) => sees(cell, other)))) blockers = others;
  }
  return blockers;
}

/** The ways to give these masks one of the digits each. */
function arrangementsOf(masks: readonly number[], digits: number): number[][] {
  if (masks.length === 0) return [[]];
  return digitsOf(masks[0] & digits).flatMap((digit) =>
    arrangementsOf(masks.slice(1), digits ^ (1 << (digit - 1))).map((rest) => [digit, ...rest]),
  );
}

const inOrder = (sets: number[][]): number[][] => sets.sort((a, b) => Number(a.join("")) - Number(b.join("")));

function argsOf({ cellName, houseName, size }: Shape, finding: Omit<Finding, "redo">): SomeArgs {
  const { cells, digit, digits, house, cover, cage, leftover, sum, combinations } = finding;
  const named = ({ sum, cells }: Cage): Cage<string> => ({ sum, cells: cells.map(cellName) });
  const args: SomeArgs = { cells: cells.map(cellName), eliminations: [] };
  if (digit !== undefined) args.digit = lowest(digit) + 1;
  if (digits !== undefined) args.digits = digitsOf(digits);
  if (house !== undefined) args.house = houseName(house);
  if (cover !== undefined) args.covers = [houseName(cover)];
  if (cage) args.cage = named(cage);
  if (sum !== undefined) args.sum = sum;
  if (combinations) args.combinations = inOrder(combinations.map(digitsOf));
  if (leftover) {
    args.houses = leftover.houses.map(houseName);
    args.total = (leftover.houses.length * size * (size + 1)) / 2;
    args.cages = leftover.cages.map(named);
  }
  return args;
}

function stepOfRemoval(shape: Shape, { finding, changed, before, after }: Removal): KindStep {
  const { technique, cells, combinations } = finding;
  const args = argsOf(shape, finding);
  for (const cell of changed) {
    for (const digit of digitsOf(before[cell] ^ after[cell]))
      args.eliminations.push({ cell: shape.cellName(cell), digit });
  }
  if (combinations && technique !== "cage_combinations") {
    const masks = cells.map((cell) => after[cell]);
    const ways =
      combinations.length > MOST_ARRANGEMENTS ? [] : combinations.flatMap((set) => arrangementsOf(masks, set));
    args.arrangements = ways.length > MOST_ARRANGEMENTS ? [] : inOrder(ways);
  }
  return { technique, rating: RATINGS[technique] ?? 0, args };
}

/**
 * The steps that the next digit needs, ending with it. There are none if the rules find no digit, which a generated
 * puzzle never causes. `known` holds false candidates that the player has ruled out.
 */
export function kindSteps(shape: Shape, grid: Grid, known: readonly number[]): KindStep[] {
  const notes = new Notes(shape);
  notes.load(grid);
  for (const candidate of known) notes.remove(cellOf(candidate), 1 << digitOf(candidate));
  const proof = prove(notes);
  if (!proof) return [];
  const { technique, house, digit } = proof.placement;
  const args = argsOf(shape, proof.placement);
  args.cell = args.cells[0];
  let rating = RATINGS[technique] ?? 0;
  if (technique === "hidden_single" && house !== undefined) {
    args.blockers = blockersOf(shape, grid, house, lowest(digit) + 1).map(shape.cellName);
    const isRegion = Math.floor(house / shape.size) === 2;
    if (isRegion) rating = HIDDEN_IN_REGION;
  }
  return [...proof.removals.map((removal) => stepOfRemoval(shape, removal)), { technique, rating, args }];
}

import { candidatesOf } from "../../../../worker/games/sudoku/rules/moves.ts";
import { shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { StepArgs } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { Known } from "./known.ts";
import type { Situation } from "./overlay.ts";

/** "This digit has no other place in this house", or with no house, "these cells have no other digit". */
interface Claim {
  readonly cells: readonly string[];
  readonly digit?: number;
  readonly house?: string | null;
}

/** Techniques that argue from the places of their digits. The others argue from the digits of their cells. */
const BY_PLACES = /^(hidden_|pointing|claiming|x_wing|swordfish|jellyfish)/;

/** Techniques that argue from placed digits and sums alone. */
const BY_DIGITS = /^(last_|cage_combinations$|innie$|outie$)/;

function claimsOf(technique: string, args: Partial<StepArgs>): Claim[] {
  if (BY_DIGITS.test(technique)) return [];
  const { cells = [], cell, digit, digits, house, houses, chain, forced, subset } = args;
  if (chain) return chain.filter(({ holds }) => holds);
  if (forced) return [...forced, { cell, digit, house }].map((single) => ({ ...single, cells: [single.cell ?? ""] }));
  const placesOf = (wanted: (number | undefined)[]): Claim[] =>
    (houses ?? [house]).flatMap((one) => wanted.map((each) => ({ cells: [], digit: each, house: one })));
  if (BY_PLACES.test(technique)) return placesOf(digits ?? [digit]);
  return [{ cells: [...cells, ...(subset?.cells ?? [])] }, ...(technique.endsWith("_4") ? placesOf([digit]) : [])];
}

/** The earlier removals that a step rests on: without them, the grid would contradict what it says. */
export function groundsOf(technique: string, args: Partial<StepArgs>, situation: Situation): Known[] {
  const shape = shapeOf(situation);
  const { grid, known } = situation;
  const claims = claimsOf(technique, args).map(({ house, ...claim }) => ({
    ...claim,
    places: house ? shape.houses[shape.houseNamed(house)] : undefined,
  }));
  return known.filter(({ cell: name, digit }) => {
    const cell = shape.cellNamed(name);
    return (
      grid[cell] === "0" &&
      claims.some((claim) =>
        claim.places ? claim.digit === digit && claim.places.includes(cell) : claim.cells.includes(name),
      ) &&
      candidatesOf(grid, cell, shape).includes(String(digit))
    );
  });
}

import { cellName, HOUSES } from "../../../../worker/games/sudoku/rules/grid.ts";
import { candidatesOf } from "../../../../worker/games/sudoku/rules/moves.ts";
import type { StepArgs } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { Known } from "./known.ts";
import { houseNamed, moveOf, type Situation } from "./overlay.ts";

/** "This digit has no other place in this house", or with no house, "these cells have no other digit". */
interface Claim {
  readonly cells: readonly string[];
  readonly digit?: number;
  readonly house?: string | null;
}

/** Techniques that argue from the places of their digits. The others argue from the digits of their cells. */
const BY_PLACES = /^(hidden_|pointing|claiming|x_wing|swordfish|jellyfish)/;

function claimsOf(technique: string, args: Partial<StepArgs>): Claim[] {
  const { cells = [], cell, digit, digits, house, houses, chain, forced, subset } = args;
  if (chain) return chain.filter(({ holds }) => holds);
  if (forced) return [...forced, { cell, digit, house }].map((single) => ({ ...single, cells: [single.cell ?? ""] }));
  const placesOf = (wanted: (number | undefined)[]): Claim[] =>
    (houses ?? [house]).flatMap((one) => wanted.map((each) => ({ cells: [], digit: each, house: one })));
  if (BY_PLACES.test(technique)) return placesOf(digits ?? [digit]);
  return [{ cells: [...cells, ...(subset?.cells ?? [])] }, ...(technique.endsWith("_4") ? placesOf([digit]) : [])];
}

/** The earlier removals that a step rests on: without them, the grid would contradict what it says. */
export function groundsOf(technique: string, args: Partial<StepArgs>, { grid, known }: Situation): Known[] {
  const claims = claimsOf(technique, args);
  return known.filter((gone) => {
    const { cell, digit } = moveOf(gone);
    const contradicts = (claim: Claim): boolean =>
      claim.house
        ? claim.digit === digit && HOUSES[houseNamed(claim.house)].includes(cell)
        : claim.cells.includes(cellName(cell));
    return grid[cell] === "0" && claims.some(contradicts) && candidatesOf(grid, cell).includes(String(digit));
  });
}

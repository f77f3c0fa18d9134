// Belongs to the edition: frozen. It decides which puzzle a seed gives; see docs/editions.md.

import type { Random } from "../../../kit/random.ts";
import { boxOf, CELLS, type Grid } from "../rules/grid.ts";
import { ALL_DIGITS, boards, choose, descend, gridAt, load, propagate } from "../solver/bit-board.ts";

const isOnDiagonal = (cell: number): boolean => boxOf(cell) % 4 === 0;

/** The three boxes on the diagonal share no house, so they fill at random. The other cells follow in reading order. */
const ORDER = [...CELLS.filter(isOnDiagonal), ...CELLS.filter((cell) => !isOnDiagonal(cell))];

/** A search in a fixed order of cells and digits meets the first completion first, however much it prunes. */
function complete(board: number, from: number, preferences: readonly number[][]): Grid | undefined {
  for (let place = from; place < 81; place++) {
    const cell = ORDER[place];
    const band = (cell / 27) | 0;
    const bit = 1 << (cell % 27);
    if ((boards[board + band] & bit) === 0) continue;
    for (const digit of preferences[cell]) {
      if ((boards[board + 6 * digit + band] & bit) === 0) continue;
      const next = descend(board);
      choose(next, digit, band, bit);
      const grid = propagate(next, 1 << digit) && complete(next, place + 1, preferences);
      if (grid) return grid;
    }
    return undefined;
  }
  return gridAt(board);
}

/** A full grid. Each cell shuffles the digits, and in its turn takes the first that leaves a completion. */
export function fillGrid(random: Random): Grid {
  const preferences = CELLS.map(() => random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]));
  load(new Uint8Array(81));
  propagate(0, ALL_DIGITS);
  return complete(0, 0, preferences) as Grid;
}

// A house must match its open cells with its open digits, one to one. Removing every candidate that is in no such
// matching finds all naked and hidden sets at once, and any set of cells with too few digits (Régin, 1994).

import { HOUSES } from "../rules/grid.ts";
import { boards, eliminate, propagate } from "./bit-board.ts";

/** Each cell's candidates, as bits 1 to 9. None if it is filled. */
const candidates = new Int32Array(81);
/** For each digit, the cell of the house that it is matched with, or −1. */
const cellWith = new Int32Array(10);
/** For each digit, those that its cell could take instead, those that their cells could take, and so on. */
const reach = new Int32Array(10);
let tried = 0;

const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);

function readCandidates(board: number): void {
  candidates.fill(0);
  for (let digit = 1; digit <= 9; digit++) {
    for (let band = 0; band < 3; band++) {
      for (let cells = boards[board + 6 * digit + band]; cells !== 0; cells &= cells - 1) {
        candidates[27 * band + lowest(cells)] |= 1 << digit;
      }
    }
  }
}

/** Finds the cell a digit, by moving other cells on to other digits if need be. */
function match(cell: number): boolean {
  while ((candidates[cell] & ~tried) !== 0) {
    const digit = lowest(candidates[cell] & ~tried);
    tried |= 1 << digit;
    if (cellWith[digit] >= 0 && !match(cellWith[digit])) continue;
    cellWith[digit] = cell;
    return true;
  }
  return false;
}

/** Gives the digits that lost a candidate, or −1 if the house has no matching. */
function filterHouse(board: number, house: readonly number[]): number {
  cellWith.fill(-1);
  for (const cell of house) {
    tried = 0;
    if (candidates[cell] !== 0 && !match(cell)) return -1;
  }
  for (let digit = 1; digit <= 9; digit++) reach[digit] = cellWith[digit] < 0 ? 0 : candidates[cellWith[digit]];
  for (let via = 1; via <= 9; via++) {
    for (let digit = 1; digit <= 9; digit++) if ((reach[digit] >> via) & 1) reach[digit] |= reach[via];
  }
  let changed = 0;
  for (let digit = 1; digit <= 9; digit++) {
    const cell = cellWith[digit];
    if (cell < 0) continue;
    // The cell can take another digit only if some chain of moves ends with a cell taking this one.
    for (let others = candidates[cell]; others !== 0; others &= others - 1) {
      const other = lowest(others);
      if ((reach[other] >> digit) & 1) continue;
      eliminate(board, other, (cell / 27) | 0, 1 << (cell % 27));
      changed |= 1 << other;
    }
  }
  return changed;
}

/** Like `propagate`, and with matchings too. */
export function propagateWithMatchings(board: number, changedDigits: number): boolean {
  for (let changed = changedDigits; changed > 0; ) {
    if (!propagate(board, changed)) return false;
    readCandidates(board);
    changed = HOUSES.reduce((digits, house) => digits | filterHouse(board, house), 0);
    if (changed < 0) return false;
  }
  return true;
}

import { PEERS } from "../rules/grid.ts";
import { boards, countCells } from "./bit-board.ts";

const WORDS = boards;

/** Each cell's peers, as three words. */
const PEER_SETS = new Int32Array(3 * 81);
PEERS.forEach((peers, cell) => {
  for (const peer of peers) PEER_SETS[3 * cell + ((peer / 27) | 0)] |= 1 << (peer % 27);
});

/** How often a choice in each cell has led straight to a contradiction. */
const FAILURES = new Int32Array(81);

export const resetFailures = (): void => void FAILURES.fill(0);

export const recordFailure = (cell: number): void => void FAILURES[cell]++;

function countCandidates(board: number, band: number, bit: number): number {
  const words = WORDS;
  let count = 0;
  for (let digit = 1; digit <= 9; digit++) count += (words[board + 6 * digit + band] >> bit) & 1;
  return count;
}

// The cell to branch on, after propagation, is the first with the best score: its open peers and its past failures, as
// in dom/wdeg.

/** Looks only at cells with two candidates, if there are any. */
export function choosePair(board: number): number {
  const words = WORDS;
  const peers = PEER_SETS;
  const failures = FAILURES;
  const open0 = words[board];
  const open1 = words[board + 1];
  const open2 = words[board + 2];
  const from = (words[board + 3] | words[board + 4] | words[board + 5]) !== 0 ? board + 3 : board;
  // A score, above seven bits that count cells from the end.
  let best = 0;
  for (let band = 0; band < 3; band++) {
    for (let cells = words[from + band]; cells !== 0; cells &= cells - 1) {
      const cell = 27 * band + 31 - Math.clz32(cells & -cells);
      const score =
        failures[cell] + countCells(peers[3 * cell] & open0, peers[3 * cell + 1] & open1, peers[3 * cell + 2] & open2);
      // The greater of the two, without a jump that the processor would often guess wrong.
      const lead = best - ((score << 7) | (127 - cell));
      best -= lead & (lead >> 31);
    }
  }
  return 127 - (best & 127);
}

/** Looks at every open cell, and divides its score by its number of candidates. */
export function chooseAnyCell(board: number): number {
  const words = WORDS;
  const peers = PEER_SETS;
  let best = 0;
  let bestScore = -1;
  let bestCandidates = 1;
  for (let band = 0; band < 3; band++) {
    for (let cells = words[board + band]; cells !== 0; cells &= cells - 1) {
      const bit = 31 - Math.clz32(cells & -cells);
      const cell = 27 * band + bit;
      const score =
        FAILURES[cell] +
        countCells(
          peers[3 * cell] & words[board],
          peers[3 * cell + 1] & words[board + 1],
          peers[3 * cell + 2] & words[board + 2],
        );
      // It has at least two candidates.
      if (score * bestCandidates <= bestScore * 2) continue;
      const candidates = countCandidates(board, band, bit);
      if (score * bestCandidates <= bestScore * candidates) continue;
      best = cell;
      bestScore = score;
      bestCandidates = candidates;
    }
  }
  return best;
}

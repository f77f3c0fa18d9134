import { blankGrid, type Grid } from "../rules/grid.ts";

// A band is three rows, and a set of its cells is one word: bit 9 × row + column. A board is 20 triples of words,
// one word for each band:
//
//   0            the open cells
//   3            the open cells with exactly two candidates
//   6 × digit      where the digit may still go
//   6 × digit + 3  where it stands
//
// Boards lie one after another in `WORDS`, a search uses one for each level, and a board is named by its offset.
//
// Within a loop, V8 knows a typed array's address and length only if a local constant holds it, and never if that came
// straight from an import or an export. So the solver's hot functions begin with `const words = WORDS`.
const BOARD = 60;
const WORDS = new Int32Array(82 * BOARD);
export const boards = WORDS;

export const ALL_DIGITS = 0b11_1111_1110;
const COLUMN = 0o001_001_001;
const ROW_TOPS = 0o400_400_400;
const ROW_RESTS = 0o377_377_377;

// In a band a digit takes one box in each row, and no box twice. Given the meetings of rows and boxes that it can
// still use (bit 3 × box + row), this is the cells of those that belong to some such choice.
const BAND_CHOICES = Int32Array.from({ length: 512 }, (_, meetings) => {
  let cells = 0;
  for (const boxes of ["012", "021", "102", "120", "201", "210"]) {
    const [top, middle, bottom] = [3 * Number(boxes[0]), 3 * Number(boxes[1]), 3 * Number(boxes[2])];
    const isPossible = (meetings >> top) & (meetings >> (middle + 1)) & (meetings >> (bottom + 2)) & 1;
    if (isPossible) cells |= (7 << top) | (7 << (middle + 9)) | (7 << (bottom + 18));
  }
  return cells;
});

const fitBand = (cells: number): number => {
  const meetings = (cells | (cells >> 1) | (cells >> 2)) & 0o111_111_111;
  return cells & BAND_CHOICES[(meetings | (meetings >> 8) | (meetings >> 16)) & 511];
};

/** The same for the three stacks at once, on nine bits of columns for each band. */
const fitStacks = (columns: number): number => {
  const next = ((columns >> 1) & 0o333_333_333) | ((columns << 2) & 0o444_444_444);
  const last = ((columns >> 2) & 0o111_111_111) | ((columns << 1) & 0o666_666_666);
  const oneWay = ((next >> 9) | (next << 18)) & ((last >> 18) | (last << 9));
  const otherWay = ((last >> 9) | (last << 18)) & ((next >> 18) | (next << 9));
  return columns & (oneWay | otherWay);
};

const columnsOf = (cells: number): number => (cells | (cells >> 9) | (cells >> 18)) & 511;

/** The whole of each row that holds one of the cells. */
const rowsOf = (cells: number): number => {
  const tops = (((cells & ROW_RESTS) + ROW_RESTS) | cells) & ROW_TOPS;
  return (tops << 1) - (tops >> 8);
};

/** The cells that are alone in their row. No row may be empty. */
const aloneInRow = (cells: number): number => cells & ~rowsOf(cells & (cells - COLUMN));

/** Sets board 0 up. False if a row holds a digit twice; `propagate` finds the other conflicts. */
export function load(grid: Grid): boolean {
  const words = WORDS;
  for (let word = 3; word < BOARD; word += 6) words[word] = words[word + 1] = words[word + 2] = 0;
  for (let bit = 0; bit < 27; bit++) {
    words[6 * grid[bit] + 3] |= 1 << bit;
    words[6 * grid[bit + 27] + 4] |= 1 << bit;
    words[6 * grid[bit + 54] + 5] |= 1 << bit;
  }
  let doubled = 0;
  for (let band = 0; band < 3; band++) {
    const open = words[band + 3];
    words[band] = open;
    for (let word = 6 + band; word < BOARD; word += 6) {
      const placed = words[word + 3];
      const rows = rowsOf(placed);
      doubled |= placed & (placed - (rows & COLUMN));
      words[word] = open & ~rows;
    }
  }
  return doubled === 0;
}

/** Leaves the digit no other cell in the row of this one. The next `propagate` places it. */
export function choose(board: number, digit: number, band: number, cell: number): void {
  WORDS[board + 6 * digit + band] &= cell | ~rowsOf(cell);
}

export function eliminate(board: number, digit: number, band: number, cell: number): void {
  WORDS[board + 6 * digit + band] &= ~cell;
}

/**
 * Constraint propagation by singles and locked candidates, starting from the digits (bit 1 to 9) whose candidates have
 * changed. False if that leads to a contradiction.
 */
export function propagate(offset: number, changedDigits: number): boolean {
  // The masks change nothing, but tell V8 that no sum overflows.
  const board = offset & 0xffff;
  const words = WORDS;
  let changed = changedDigits & ALL_DIGITS;
  let open0 = words[board];
  let open1 = words[board + 1];
  let open2 = words[board + 2];
  for (;;) {
    while (changed !== 0) {
      const digit = 31 - Math.clz32(changed);
      changed ^= 1 << digit;
      const at = board + 6 * digit;
      let cells0 = (words[at] & open0) | words[at + 3];
      let cells1 = (words[at + 1] & open1) | words[at + 4];
      let cells2 = (words[at + 2] & open2) | words[at + 5];
      for (let fitting = -1; ; ) {
        cells0 = fitBand(cells0);
        cells1 = fitBand(cells1);
        cells2 = fitBand(cells2);
        const columns = columnsOf(cells0) | (columnsOf(cells1) << 9) | (columnsOf(cells2) << 18);
        if (columns === fitting) break;
        fitting = fitStacks(columns);
        if (fitting === 0) return false;
        if (fitting === columns) break;
        cells0 &= Math.imul(fitting & 511, COLUMN);
        cells1 &= Math.imul((fitting >> 9) & 511, COLUMN);
        cells2 &= Math.imul(fitting >> 18, COLUMN);
      }
      // By now a digit with one place in a box or a column has one place in that row too.
      const placed0 = aloneInRow(cells0);
      const placed1 = aloneInRow(cells1);
      const placed2 = aloneInRow(cells2);
      open0 &= ~placed0;
      open1 &= ~placed1;
      open2 &= ~placed2;
      words[at] = cells0 ^ placed0;
      words[at + 1] = cells1 ^ placed1;
      words[at + 2] = cells2 ^ placed2;
      words[at + 3] = placed0;
      words[at + 4] = placed1;
      words[at + 5] = placed2;
    }
    // Other digits lose the cells that were filled, if any were.
    if (((open0 ^ words[board]) | (open1 ^ words[board + 1]) | (open2 ^ words[board + 2])) !== 0) {
      words[board] = open0;
      words[board + 1] = open1;
      words[board + 2] = open2;
      for (let digit = 1, at = board + 6; digit <= 9; digit++, at += 6) {
        const taken = (words[at] & ~open0) | (words[at + 1] & ~open1) | (words[at + 2] & ~open2);
        changed |= (-taken >>> 31) << digit;
      }
      if (changed !== 0) continue;
    }
    changed = chooseNakedSingles(board, 0) | chooseNakedSingles(board, 1) | chooseNakedSingles(board, 2);
    if (changed <= 0) return changed === 0;
  }
}

/** Counts the candidates of a band's cells. Gives the digits that it chose, or −1 if a cell has none. */
function chooseNakedSingles(board: number, band: number): number {
  const words = WORDS;
  let once = 0;
  let twice = 0;
  let thrice = 0;
  // Three digits at a time.
  for (let at = board + band + 6; at < board + BOARD; at += 18) {
    const first = words[at];
    const second = words[at + 6];
    const third = words[at + 12];
    const any = first | second | third;
    const two = (first & second) | ((first | second) & third);
    thrice |= (first & second & third) | (two & once) | (any & twice);
    twice |= two | (any & once);
    once |= any;
  }
  if (once !== words[board + band]) return -1;
  words[board + 3 + band] = twice ^ thrice;
  let chosen = 0;
  for (let singles = once ^ twice; singles !== 0; singles &= singles - 1) {
    const cell = singles & -singles;
    let digit = 1;
    while (digit <= 9 && (words[board + 6 * digit + band] & cell) === 0) digit++;
    if (digit > 9) return -1;
    choose(board, digit, band, cell);
    chosen |= 1 << digit;
  }
  return chosen;
}

/** How many of each four bits are set. */
const countByFours = (cells: number): number => {
  const twos = cells - ((cells >> 1) & 0x5555_5555);
  return (twos & 0x3333_3333) + ((twos >> 2) & 0x3333_3333);
};

/** The size of a set of cells, given as its three bands. */
export const countCells = (cells0: number, cells1: number, cells2: number): number => {
  const fours = countByFours(cells0) + countByFours(cells1) + countByFours(cells2);
  return Math.imul((fours & 0x0f0f_0f0f) + ((fours >> 4) & 0x0f0f_0f0f), 0x0101_0101) >> 24;
};

/** The cell's lowest candidate above this digit. It must have one. */
export function nextCandidate(board: number, band: number, cell: number, after: number): number {
  const words = WORDS;
  let digit = after + 1;
  while ((words[board + 6 * digit + band] & cell) === 0) digit++;
  return digit;
}

export const hasTwoCandidates = (board: number, band: number, cell: number): boolean =>
  (WORDS[board + 3 + band] & cell) !== 0;

export const isFull = (board: number): boolean => (WORDS[board] | WORDS[board + 1] | WORDS[board + 2]) === 0;

/** Copies the board to the next level, and gives that. */
export function descend(board: number): number {
  WORDS.copyWithin(board + BOARD, board, board + BOARD);
  return board + BOARD;
}

/** The digits that stand on a full board. */
export function gridAt(board: number): Grid {
  const words = WORDS;
  const grid = blankGrid();
  for (let digit = 1; digit <= 9; digit++) {
    for (let band = 0; band < 3; band++) {
      const cells = words[board + 6 * digit + 3 + band];
      grid[27 * band + 31 - Math.clz32(cells & 0o777)] = digit;
      grid[27 * band + 31 - Math.clz32(cells & 0o777_000)] = digit;
      grid[27 * band + 31 - Math.clz32(cells)] = digit;
    }
  }
  return grid;
}

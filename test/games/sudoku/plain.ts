// Sudoku done the slow, obvious way, with nothing taken from the product. A grid is any list of 81 numbers.
const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const DIGITS = NINE.map((index) => index + 1);
export const ALL_CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const ROWS = NINE.map((row) => NINE.map((column) => 9 * row + column));
const COLUMNS = NINE.map((column) => NINE.map((row) => 9 * row + column));
const BOXES = [0, 3, 6, 27, 30, 33, 54, 57, 60].map((corner) =>
  [0, 1, 2, 9, 10, 11, 18, 19, 20].map((step) => corner + step),
);
export const HOUSES = [...ROWS, ...COLUMNS, ...BOXES];
const NEIGHBOURS = ALL_CELLS.map((cell) =>
  ALL_CELLS.filter((other) => other !== cell && HOUSES.some((house) => house.includes(cell) && house.includes(other))),
);

export const digitsOf = (text) => [...text].map((mark) => Number(mark) || 0);

export const fits = (grid, cell, digit) => NEIGHBOURS[cell].every((other) => grid[other] !== digit);

export const clashes = (grid) => ALL_CELLS.filter((cell) => grid[cell] !== 0 && !fits(grid, cell, grid[cell]));

export const isSolutionOf = (givens, grid) =>
  HOUSES.every((house) => DIGITS.every((digit) => house.some((cell) => grid[cell] === digit))) &&
  ALL_CELLS.every((cell) => givens[cell] === 0 || givens[cell] === grid[cell]);

function candidatesOf(grid, cell) {
  const isSeen = new Array(10).fill(false);
  for (const other of NEIGHBOURS[cell]) isSeen[grid[other]] = true;
  return DIGITS.filter((digit) => !isSeen[digit]);
}

/** Counts by backtracking in the cell with the fewest candidates, and stops at the limit. */
export function countSolutions(givens, limit = 2) {
  const grid = [...givens];
  function count(wanted) {
    let best = null;
    for (const cell of ALL_CELLS) {
      if (grid[cell] !== 0) continue;
      const digits = candidatesOf(grid, cell);
      if (best === null || digits.length < best.digits.length) best = { cell, digits };
      if (digits.length < 2) break;
    }
    if (best === null) return 1;
    let total = 0;
    for (const digit of best.digits) {
      grid[best.cell] = digit;
      if (total < wanted) total += count(wanted - total);
    }
    grid[best.cell] = 0;
    return total;
  }
  return clashes(grid).length > 0 ? 0 : count(limit);
}

function hiddenSingles(houses) {
  return (grid) =>
    houses.flatMap((house) =>
      DIGITS.flatMap((digit) => {
        const places = house.filter((cell) => grid[cell] === 0 && fits(grid, cell, digit));
        return places.length === 1 ? [[places[0], digit]] : [];
      }),
    );
}

const onlyDigit = (grid, cell) => {
  const digits = grid[cell] === 0 ? candidatesOf(grid, cell) : [];
  return digits.length === 1 ? [[cell, digits[0]]] : [];
};
const nakedSingles = (grid) => ALL_CELLS.flatMap((cell) => onlyDigit(grid, cell));
const lastCells = (grid) =>
  HOUSES.map((house) => house.filter((cell) => grid[cell] === 0)).flatMap((blanks) =>
    blanks.length === 1 ? onlyDigit(grid, blanks[0]) : [],
  );

function solvedBy(...techniques) {
  return (givens) => {
    const grid = [...givens];
    for (;;) {
      const placements = techniques.flatMap((technique) => technique(grid));
      if (placements.length === 0) return !grid.includes(0);
      for (const [cell, digit] of placements) grid[cell] = digit;
    }
  };
}

export const easyStepsSolve = solvedBy(lastCells, hiddenSingles(BOXES));
export const singlesSolve = solvedBy(nakedSingles, hiddenSingles(HOUSES));

/** The blanks that remain after singles, and after removing each candidate that sees all its digit's places in a house. */
export function blanksLeftByBasics(givens) {
  const notes = ALL_CELLS.map((cell) => new Set(givens[cell] === 0 ? candidatesOf(givens, cell) : [givens[cell]]));
  const countNotes = () => notes.reduce((sum, digits) => sum + digits.size, 0);
  for (let before = 0; before !== countNotes(); ) {
    before = countNotes();
    for (const cell of ALL_CELLS) {
      if (notes[cell].size === 1) for (const other of NEIGHBOURS[cell]) notes[other].delete([...notes[cell]][0]);
    }
    for (const house of HOUSES) {
      for (const digit of DIGITS) {
        const places = house.filter((cell) => notes[cell].has(digit));
        if (places.length === 1) notes[places[0]] = new Set([digit]);
        for (const other of NEIGHBOURS[places[0]]) {
          if (places.every((place) => NEIGHBOURS[place].includes(other))) notes[other].delete(digit);
        }
      }
    }
  }
  return notes.filter((digits) => digits.size > 1).length;
}

/** An equivalent puzzle: digits renamed, lines and bands reordered, and perhaps transposed. */
export function disguise(grid, random) {
  const lines = () => random.shuffle([0, 3, 6]).flatMap((first) => random.shuffle([first, first + 1, first + 2]));
  const [rows, columns, names] = [lines(), lines(), [0, ...random.shuffle([...DIGITS])]];
  const [down, across] = random.shuffle([9, 1]);
  return Uint8Array.from(rows.flatMap((row) => columns.map((column) => names[grid[down * row + across * column]])));
}

// Sudoku of any shape, the slow and obvious way, from docs/sudoku-kinds.md. Marks are a list of digits for each cell,
// and a cell with one digit left counts as filled.

export const upTo = (count) => Array.from({ length: count }, (_, index) => index);
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** A view's houses by their names, and its cages, with cells as indexes. */
export function boardOf({ size, regions, diagonals, cages }) {
  const cellAt = (name) => (name[1] - 1) * size + (name[3] - 1);
  const where = (test) => upTo(size * size).filter((cell) => test(Math.floor(cell / size), cell % size, cell));
  const named = {};
  for (const at of upTo(size)) {
    named[`r${at + 1}`] = where((row) => row === at);
    named[`c${at + 1}`] = where((_, column) => column === at);
    named[`b${at + 1}`] = where((_, __, cell) => regions[cell] === String(at + 1));
  }
  if (diagonals) {
    named.d1 = where((row, column) => row === column);
    named.d2 = where((row, column) => row + column === size - 1);
  }
  const sums = cages.map(({ sum, cells }) => ({ sum, cells: cells.map(cellAt) }));
  const houses = Object.values(named);
  const groups = [...houses, ...sums.map(({ cells }) => cells)];
  const peers = upTo(size * size).map((cell) =>
    [...new Set(groups.filter((cells) => cells.includes(cell)).flat())].filter((other) => other !== cell),
  );
  const houseNamed = (name) => named[name.replace("j", "b")];
  return { size, digits: upTo(size).map((at) => at + 1), cellAt, houseNamed, houses, cages: sums, peers };
}

export const marksOf = ({ digits }, grid) => [...grid].map((digit) => (digit === "0" ? digits : [Number(digit)]));

export function choose(items, count) {
  if (count === 0) return [[]];
  return items.flatMap((item, at) => choose(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]));
}

/** Every way to take a different digit from each list, so that they have this sum. */
export function fillings([digits, ...others], sum, taken = []) {
  if (!digits) return sum === 0 ? [taken] : [];
  const free = digits.filter((digit) => digit <= sum && !taken.includes(digit));
  return free.flatMap((digit) => fillings(others, sum - digit, [...taken, digit]));
}

function keep(marks, cell, test) {
  if (!marks[cell].every(test)) marks[cell] = marks[cell].filter(test);
}

const homes = (marks, cells, digit) => cells.filter((cell) => marks[cell].includes(digit));

function singles({ houses, digits, peers }, marks) {
  marks.forEach((own, cell) => {
    if (own.length === 1) for (const peer of peers[cell]) keep(marks, peer, (digit) => digit !== own[0]);
  });
  for (const house of houses) {
    for (const digit of digits) {
      const places = homes(marks, house, digit);
      if (places.length === 1) keep(marks, places[0], (other) => other === digit);
      if (places.length === 0) marks[house[0]] = [];
    }
  }
}

function combinations({ cages, digits }, marks) {
  for (const cage of cages) {
    cage.sets ??= choose(digits, cage.cells.length).filter((set) => total(set) === cage.sum);
    const placed = cage.cells.flatMap((cell) => (marks[cell].length === 1 ? marks[cell] : []));
    const allowed = cage.sets.filter((set) => placed.every((digit) => set.includes(digit))).flat();
    for (const cell of cage.cells) keep(marks, cell, (digit) => allowed.includes(digit));
  }
}

function keepFillings(marks, cells, sum) {
  const ways = fillings(
    cells.map((cell) => marks[cell]),
    sum,
  );
  for (const [at, cell] of cells.entries()) keep(marks, cell, (digit) => ways.some((way) => way[at] === digit));
}

function candidates({ cages }, marks) {
  for (const cage of cages) {
    if (cage.cells.every((cell, at) => marks[cell] === cage.last?.[at])) continue;
    keepFillings(marks, cage.cells, cage.sum);
    cage.last = cage.cells.map((cell) => marks[cell]);
  }
}

function intersections({ houses, digits }, marks) {
  for (const house of houses) {
    for (const digit of digits) {
      const places = homes(marks, house, digit);
      for (const cover of houses.filter((other) => places.every((cell) => other.includes(cell)))) {
        for (const cell of cover) if (!places.includes(cell)) keep(marks, cell, (other) => other !== digit);
      }
    }
  }
}

function subsets({ houses }, marks) {
  for (const [house, count] of houses.flatMap((house) => [2, 3].map((count) => [house, count]))) {
    const open = house.filter((cell) => marks[cell].length > 1);
    const digitsIn = (cells) => [...new Set(cells.flatMap((cell) => marks[cell]))];
    for (const cells of choose(open, count)) {
      const digits = digitsIn(cells);
      if (digits.length !== count) continue;
      for (const cell of house) if (!cells.includes(cell)) keep(marks, cell, (digit) => !digits.includes(digit));
    }
    for (const digits of choose(digitsIn(open), count)) {
      const cells = house.filter((cell) => marks[cell].some((digit) => digits.includes(digit)));
      if (cells.length === count) for (const cell of cells) keep(marks, cell, (digit) => digits.includes(digit));
    }
  }
}

/** The innies and the outies of these houses, each with its sum. */
export function leftoversOf({ cages, digits, houseNamed }, names) {
  const area = names.flatMap(houseNamed);
  const inside = cages.filter(({ cells }) => cells.every((cell) => area.includes(cell)));
  const covering = cages.filter(({ cells }) => cells.some((cell) => area.includes(cell)));
  const [whole, sumOf] = [names.length * total(digits), (some) => total(some.map(({ sum }) => sum))];
  const innies = area.filter((cell) => !inside.some(({ cells }) => cells.includes(cell)));
  const outies = covering.flatMap(({ cells }) => cells).filter((cell) => !area.includes(cell));
  return [
    { cells: innies, sum: whole - sumOf(inside) },
    { cells: outies, sum: sumOf(covering) - whole },
  ];
}

function ruleOf45(board, marks) {
  const { size, houses } = board;
  const runs = (letter, count) => upTo(size - count + 1).map((at) => upTo(count).map((i) => letter + (at + i + 1)));
  const areas = [...runs("b", 1), ...[1, 2, 3].flatMap((count) => [...runs("r", count), ...runs("c", count)])];
  board.leftovers ??= areas.flatMap((names) => leftoversOf(board, names)).filter(({ cells }) => cells.length <= 5);
  for (const { cells, sum } of board.leftovers) {
    const open = cells.filter((cell) => marks[cell].length > 1);
    if (open.length > 3 || !houses.some((house) => open.every((cell) => house.includes(cell)))) continue;
    keepFillings(marks, open, sum - total(cells.filter((cell) => !open.includes(cell)).flatMap((cell) => marks[cell])));
  }
}

const BASICS = [singles, combinations];
const PATTERNS = [...BASICS, candidates, intersections, subsets];
export const TIERS = { basics: BASICS, patterns: PATTERNS, all: [...PATTERNS, ruleOf45] };

/** The marks when the rules can do no more. */
export function narrowed(board, start, rules) {
  const marks = [...start];
  for (let at = 0; at < rules.length && !marks.some(({ length }) => length === 0); ) {
    const before = [...marks];
    rules[at](board, marks);
    at = marks.every((digits, cell) => digits === before[cell]) ? at + 1 : 0;
  }
  return marks;
}

export const isSolvedBy = (board, grid, rules) =>
  narrowed(board, marksOf(board, grid), rules).every(({ length }) => length === 1);

/** At most two, by trial and error. It reasons only from what a house and a cage are. */
export function solutionsOf(board, grid) {
  const found = [];
  function tryFrom(start) {
    const marks = narrowed(board, start, [singles, combinations, candidates]);
    if (marks.some(({ length }) => length === 0)) return;
    const open = upTo(marks.length).filter((cell) => marks[cell].length > 1);
    const [cell] = open.sort((a, b) => marks[a].length - marks[b].length);
    if (cell === undefined) found.push(marks.join(""));
    else for (const digit of marks[cell]) if (found.length < 2) tryFrom(marks.with(cell, [digit]));
  }
  tryFrom(marksOf(board, grid));
  return found;
}

export function isConnected(size, cells) {
  const touch = (a, b) => Math.abs(a - b) === size || (Math.abs(a - b) === 1 && Math.max(a, b) % size !== 0);
  const reached = [cells[0]];
  for (const from of reached) reached.push(...cells.filter((cell) => touch(from, cell) && !reached.includes(cell)));
  return reached.length === cells.length;
}

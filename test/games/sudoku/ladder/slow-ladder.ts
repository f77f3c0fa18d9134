// The techniques by their definitions, with no regard for speed. Marks are 81 lists of digits, empty for a filled cell.
import { ALL_CELLS, DIGITS, fits } from "../plain.ts";

const keys = [
  (cell) => Math.floor(cell / 9),
  (cell) => cell % 9,
  (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
];
const [ROWS, COLUMNS, BOXES] = keys.map((key) => DIGITS.map((n) => ALL_CELLS.filter((cell) => key(cell) === n - 1)));
const LINES = [...ROWS, ...COLUMNS];
export const HOUSES = [...LINES, ...BOXES];

export const sees = (one, other) => one !== other && keys.some((key) => key(one) === key(other));
export const marksOf = (grid) =>
  ALL_CELLS.map((cell) => DIGITS.filter((digit) => !grid[cell] && fits(grid, cell, digit)));
export const homes = (marks, house, digit) => house.filter((cell) => marks[cell].includes(digit));
export const without = (items, others) => items.filter((item) => !others.includes(item));
export const union = (lists) => [...new Set(lists.flat())];

const within = (items, others) => items.filter((item) => others.includes(item));
const blanks = (marks, house) => house.filter((cell) => marks[cell].length > 0);
const seeingAll = (cells) => ALL_CELLS.filter((cell) => cells.every((other) => sees(cell, other)));
const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));

// A technique gives a list of findings: `{ place: [cell, digit] }`, or `{ cells, digits, extra }` to remove, where
// `extra` is in tenths above the technique's rating.
const lastCell = (marks) =>
  HOUSES.map((house) => blanks(marks, house))
    .filter((cells) => cells.length === 1)
    .map(([cell]) => ({ place: [cell, marks[cell][0]] }));

const onlyHome = (marks, house, digit, barred = []) => {
  const left = without(homes(marks, house, digit), barred);
  return left.length === 1 ? [{ place: [left[0], digit] }] : [];
};

const hiddenSingle = (houses) => (marks) =>
  houses.flatMap((house) => DIGITS.flatMap((digit) => onlyHome(marks, house, digit)));

const nakedSingle = (marks) =>
  ALL_CELLS.filter((cell) => marks[cell].length === 1).map((cell) => ({ place: [cell, marks[cell][0]] }));

const intersection = (bases, covers) => (marks) =>
  bases.flatMap((base) =>
    DIGITS.flatMap((digit) => {
      const places = homes(marks, base, digit);
      const cover = places.length > 1 && covers.find((house) => without(places, house).length === 0);
      return cover ? [{ base, cells: without(cover, base), digits: [digit] }] : [];
    }),
  );

const directIntersection = (bases, covers) => (marks) =>
  intersection(
    bases,
    covers,
  )(marks).flatMap(({ base, cells, digits }) =>
    [ROWS, COLUMNS, BOXES]
      .find((kind) => kind.includes(base))
      .flatMap((house) => onlyHome(marks, house, digits[0], cells)),
  );

const nakedSet = (size) => (marks) =>
  HOUSES.flatMap((house) =>
    subsets(blanks(marks, house), size)
      .map((set) => ({ cells: without(house, set), digits: union(set.map((cell) => marks[cell])) }))
      .filter(({ digits }) => digits.length === size),
  );

const hiddenSet = (size) => (marks) =>
  HOUSES.flatMap((house) =>
    subsets(union(house.map((cell) => marks[cell])), size)
      .map((set) => ({
        house,
        cells: union(set.map((digit) => homes(marks, house, digit))),
        digits: without(DIGITS, set),
      }))
      .filter(({ cells }) => cells.length === size),
  );

const directHiddenSet = (size) => (marks) =>
  hiddenSet(size)(marks).flatMap(({ house, cells, digits }) =>
    digits.flatMap((digit) => onlyHome(marks, house, digit, cells)),
  );

const fish = (size) => (marks) =>
  DIGITS.flatMap((digit) =>
    [ROWS, COLUMNS].flatMap((lines) =>
      subsets(
        lines.filter((line) => homes(marks, line, digit).length > 0),
        size,
      ).flatMap((bases) => {
        const covers = without(LINES, lines).filter(
          (line) => within(homes(marks, line, digit), bases.flat()).length > 0,
        );
        return covers.length === size ? [{ cells: without(covers.flat(), bases.flat()), digits: [digit] }] : [];
      }),
    ),
  );

/** A third house can take the digit of only one of two houses, so the other has it among its remaining places. */
const twoStrongLinks = (marks) =>
  DIGITS.flatMap((digit) =>
    subsets(
      HOUSES.filter((house) => homes(marks, house, digit).length > 0),
      2,
    ).flatMap((bases) => {
      const places = bases.map((house) => homes(marks, house, digit));
      if (within(...places).length > 0) return [];
      const parallel = [ROWS, COLUMNS].some((lines) => without(bases, lines).length === 0);
      const extra = places.flat().length > 4 ? 3 : parallel ? 0 : 1;
      return HOUSES.filter((bridge) => places.every((cells) => within(cells, bridge).length > 0)).map((bridge) => ({
        cells: without(seeingAll(without(places.flat(), bridge)), bases.flat()),
        digits: places.some((cells) => without(cells, bridge).length === 0) ? [] : [digit],
        extra,
      }));
    }),
  );

const wing = (pivotSize) => (marks) =>
  ALL_CELLS.filter((cell) => marks[cell].length === pivotSize).flatMap((pivot) =>
    subsets(
      seeingAll([pivot]).filter((cell) => marks[cell].length === 2),
      2,
    ).flatMap((wings) => {
      const three = [pivot, ...wings];
      const digits = within(marks[wings[0]], marks[wings[1]]);
      const isWing = union(three.map((cell) => marks[cell])).length === 3 && digits.length === 1;
      if (!isWing || without(marks[pivot], digits).length !== 2) return [];
      return [{ cells: seeingAll(homes(marks, three, digits[0])), digits }];
    }),
  );

/** Can the cells take two digits so that each house has both or neither, in just one way and its opposite? */
function isLoop(cells) {
  if (cells.length === 0 || HOUSES.some((house) => ![0, 2].includes(within(cells, house).length))) return false;
  const sides = new Map([[cells[0], true]]);
  for (const [cell, side] of sides) {
    for (const other of cells.filter((other) => sees(cell, other))) {
      if (sides.get(other) === side) return false;
      sides.set(other, !side);
    }
  }
  return sides.size === cells.length;
}

function loopsOf(marks, pair) {
  const exitsOf = (cells) => cells.filter((cell) => marks[cell].length > 2);
  const extrasOf = (cells) => without(union(cells.map((cell) => marks[cell])), pair);
  let sets = [[]];
  for (const row of ROWS) {
    const options = [[], ...subsets(homes(marks, homes(marks, row, pair[0]), pair[1]), 2)];
    sets = sets
      .flatMap((cells) => options.map((more) => [...cells, ...more]))
      .filter((cells) => exitsOf(cells).length <= 2 || extrasOf(cells).length === 1);
  }
  return sets
    .filter((cells) => exitsOf(cells).length < cells.length && isLoop(cells))
    .map((cells) => ({
      exits: exitsOf(cells),
      extras: extrasOf(cells),
      extra: { 4: 0, 6: 1, 8: 2 }[cells.length] ?? 5,
    }));
}

function setsWithExtras(marks, house, pair, { exits, extras, extra }) {
  const others = without(blanks(marks, house), exits);
  const open = others.length + 2;
  return DIGITS.flatMap((size) => subsets(others, size)).flatMap((set) => {
    const digits = union([extras, ...set.map((cell) => marks[cell])]);
    const isSmall = 2 * digits.length <= open;
    if (digits.length !== set.length + 1 || (!isSmall && within(digits, pair).length > 0)) return [];
    return [
      { cells: without(others, set), digits, extra: extra + (isSmall ? digits.length - 1 : open - digits.length - 2) },
    ];
  });
}

const uniqueLoop = (marks) =>
  subsets(DIGITS, 2).flatMap((pair) =>
    loopsOf(marks, pair).flatMap((loop) => {
      const { exits, extras, extra } = loop;
      if (exits.length === 1) return [{ cells: exits, digits: pair, extra }];
      const found = extras.length === 1 ? [{ cells: seeingAll(exits), digits: extras, extra }] : [];
      for (const house of HOUSES.filter((house) => without(exits, house).length === 0)) {
        if (extras.length > 1) found.push(...setsWithExtras(marks, house, pair, loop));
        const locked = pair.filter((digit) => homes(marks, house, digit).length === 2);
        found.push(...locked.map((digit) => ({ cells: exits, digits: without(pair, [digit]), extra })));
      }
      return found;
    }),
  );

const LADDER = [
  [10, lastCell],
  [12, hiddenSingle(BOXES)],
  [15, hiddenSingle(LINES)],
  [17, directIntersection(BOXES, LINES)],
  [19, directIntersection(LINES, BOXES)],
  [20, directHiddenSet(2)],
  [23, nakedSingle],
  [25, directHiddenSet(3)],
  [26, intersection(BOXES, LINES)],
  [28, intersection(LINES, BOXES)],
  [30, nakedSet(2)],
  [32, fish(2)],
  [34, hiddenSet(2)],
  [36, nakedSet(3)],
  [38, fish(3)],
  [40, hiddenSet(3)],
  [40, twoStrongLinks],
  [42, wing(2)],
  [44, wing(3)],
  [45, uniqueLoop],
];

/** Applies the lowest-rated findings of the first technique that has any below 5.0. Gives their rating in tenths. */
function step(marks) {
  const eliminate = ({ cells, digits }) => {
    for (const cell of cells) marks[cell] = without(marks[cell], digits);
  };
  const bites = ({ place, cells, digits }) => place || cells.some((cell) => within(marks[cell], digits).length > 0);
  for (const [base, technique] of LADDER) {
    const findings = technique(marks).filter(bites);
    const least = Math.min(...findings.map(({ extra = 0 }) => extra));
    if (base + least >= 50) continue;
    for (const finding of findings.filter(({ extra = 0 }) => extra === least)) {
      if (finding.place) marks[finding.place[0]] = [];
      eliminate(finding.place ? { cells: seeingAll([finding.place[0]]), digits: [finding.place[1]] } : finding);
    }
    return base + least;
  }
  return 0;
}

/** The hardest rating below 5.0 that comes up, and the marks that remain when those techniques are spent. */
export function applySlowly(grid) {
  const marks = marksOf(grid);
  let hardest = 0;
  for (let rating = step(marks); rating > 0; rating = step(marks)) hardest = Math.max(hardest, rating);
  return { rating: hardest / 10, marks };
}

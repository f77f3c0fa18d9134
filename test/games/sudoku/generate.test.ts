import { expect, test } from "vitest";
import { fillGrid } from "../../../worker/games/sudoku/generate/fill.ts";
import { generate } from "../../../worker/games/sudoku/generate/generate.ts";
import { rateUpTo } from "../../../worker/games/sudoku/ladder/grade.ts";
import { Random, streamsOf } from "../../../worker/kit/random.ts";
import { seeds } from "../../support.ts";
import { checkGuarantees, levelSets } from "./guarantees.ts";
import { ALL_CELLS, blanksLeftByBasics, countSolutions, DIGITS } from "./plain.ts";

const streamsFor = (seed) => streamsOf({ game: "sudoku", edition: 1, seed });
const boxOf = (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
const countGivens = (grid) => grid.filter(Boolean).length;

// The two definitions of docs/generators.md, on a solver that shares nothing with the product's.
function fillByDefinition(random) {
  const orders = ALL_CELLS.map(() => random.shuffle([...DIGITS]));
  const diagonal = ALL_CELLS.filter((cell) => [0, 4, 8].includes(boxOf(cell)));
  const grid = ALL_CELLS.map(() => 0);
  for (const cell of new Set([...diagonal, ...ALL_CELLS])) {
    grid[cell] = orders[cell].find((digit) => countSolutions(grid.with(cell, digit), 1) === 1);
  }
  return grid;
}

function digByDefinition(solution, { level, symmetry }, random) {
  const [floor, ceiling] = { easy: [1, 1.5], medium: [1.5, 2.5], hard: [2.5, 4.5], diabolical: [5, 5] }[level];
  const twin = (cell) => (symmetry === "none" ? cell : 80 - cell);
  const without = (grid, cell) => grid.with(cell, 0).with(twin(cell), 0);
  const including = (grid, cell) => grid.with(cell, solution[cell]).with(twin(cell), solution[twin(cell)]);
  const isInLine = (a, b) => a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9);
  const crowding = (grid, cell) =>
    floor < 2.5
      ? 0
      : ALL_CELLS.filter((other) => grid[other] && boxOf(other) === boxOf(cell) && isInLine(other, cell)).length;
  const rating = (grid) => rateUpTo(Uint8Array.from(grid), ceiling);
  const isTooHard = (grid) => level !== "diabolical" && rating(grid) >= ceiling;

  for (;;) {
    const order = random.shuffle(ALL_CELLS.filter((cell) => cell <= twin(cell)));
    let grid = solution;
    for (let untried = order; untried.length > 0 && !(level === "easy" && countGivens(grid) <= 34); ) {
      const [cell, ...rest] = untried.toSorted((a, b) => crowding(grid, b) - crowding(grid, a));
      untried = untried.filter((other) => rest.includes(other));
      if (countSolutions(without(grid, cell)) === 1) grid = without(grid, cell);
    }
    for (const cell of order.filter((cell) => grid[cell] === 0)) {
      if (!isTooHard(grid)) break;
      const [eased, stuck] = [including(grid, cell), blanksLeftByBasics(grid)];
      if ((stuck === 0 || blanksLeftByBasics(eased) < stuck) && rating(eased) >= floor) grid = eased;
    }
    if (rating(grid) >= floor && !isTooHard(grid) && countGivens(grid) <= (level === "easy" ? 38 : 34)) return grid;
  }
}

test.each(levelSets)("$level, $symmetry: every puzzle keeps its promises", (options) => {
  for (const seed of seeds("promise", 20)) checkGuarantees(seed, options);
});

test.each(levelSets)("$level, $symmetry: the puzzle is the one that the definition gives", (options) => {
  for (const streams of seeds("definition", 2).map(streamsFor)) {
    const label = `${options.level}/${options.symmetry}`;
    const solution = fillByDefinition(streams(`solution/${label}`));
    const made = generate(options, streams);
    expect([...made.solution]).toEqual(solution);
    expect([...made.givens]).toEqual(digByDefinition(solution, options, streams(`dig/${label}`)));
  }
});

test.each(levelSets)("$level, $symmetry: the streams of last resort give a puzzle", (options) => {
  expect(countSolutions(generate(options, Random.from).givens)).toBe(1);
});

test("streams that never succeed end in the puzzle of last resort", () => {
  // If shuffling leaves no cell to dig, no attempt can succeed.
  const barren = Object.assign(Random.from(""), { shuffle: () => [] });
  const [options] = levelSets;
  const made = generate(options, (label) => (label.startsWith("dig") ? barren : Random.from("any")));
  expect(made).toEqual(generate(options, Random.from));
});

test("one seed's levels and symmetries share no solution", () => {
  const solutions = levelSets.map((options) => generate(options, streamsFor("banana")).solution.join(""));
  expect(new Set(solutions).size).toBe(levelSets.length);
});

test("every digit is as likely as any other in every cell", () => {
  const random = Random.from("fair");
  const counts = new Array(81 * 9).fill(0);
  for (let round = 0; round < 1800; round++) {
    for (const [cell, digit] of fillGrid(random).entries()) counts[9 * cell + digit - 1]++;
  }
  // 200 are expected, and 65 is five standard deviations.
  expect(Math.max(...counts.map((count) => Math.abs(count - 200)))).toBeLessThan(65);
});

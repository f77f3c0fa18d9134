import fc from "fast-check";
import { expect, test } from "vitest";
import { fillGrid } from "../../../worker/games/sudoku/generate/fill.ts";
import { generate } from "../../../worker/games/sudoku/generate/generate.ts";
import { gridOf } from "../../../worker/games/sudoku/rules/grid.ts";
import { ALL_DIGITS, boards, load } from "../../../worker/games/sudoku/solver/bit-board.ts";
import { propagateWithMatchings } from "../../../worker/games/sudoku/solver/matching.ts";
import { blanksAfterBasics, isForced, solve, solveWithin } from "../../../worker/games/sudoku/solver/solve.ts";
import { Random } from "../../../worker/kit/random.ts";
import {
  ALL_CELLS,
  blanksLeftByBasics,
  countSolutions,
  DIGITS,
  disguise,
  fits,
  HOUSES,
  isSolutionOf,
} from "./plain.ts";

/** Peter Norvig's grid without a solution: 1, 5 and 6 have two cells between them in the bottom middle box. */
const IMPOSSIBLE = gridOf(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
/** His grid with a great many solutions, all of them far from where a simple search starts. */
const ELUSIVE = gridOf(".....6....59.....82....8....45........3........6..3.54...325..6..................");
/** Found by changing random grids for as long as that made the first pass slower. */
const STUBBORN = gridOf(".......8........46.....6.....................1.....9.........68.6..8...4.........");
/** 1, 5 and 6 have two cells in the bottom middle box again, and other givens keep a search on cells away from it. */
const HIDDEN = gridOf("000005000000601003980000000040500000000106007002000005501000060000000000000000000");
/** It has many solutions, and the first pass finds none of them. */
const SLOW_TO_FILL = gridOf("000800000000000000000000000000060085000058061000000000000000000000000000000000000");

/** A full grid with this many of its cells kept. */
function sample(random, kept) {
  const solution = fillGrid(random);
  const cells = random.shuffle([...ALL_CELLS]).slice(0, kept);
  return { solution, grid: solution.map((digit, cell) => (cells.includes(cell) ? digit : 0)) };
}

const anyRandom = fc.nat().map((number) => Random.from(String(number)));
const anyPuzzle = anyRandom.map((random) =>
  generate({ level: random.pick(["hard", "diabolical"]), symmetry: "none" }, () => random),
);

function expectCounted(grid, count = countSolutions(grid), solutions = solve(grid)) {
  expect(solutions).toHaveLength(count);
  expect(new Set(solutions.map(String)).size).toBe(count);
  for (const solution of solutions) expect(isSolutionOf(grid, solution)).toBe(true);
}

test("counts as a plain search does, with and without a wrong digit", () => {
  fc.assert(
    fc.property(anyRandom, fc.integer({ min: 26, max: 81 }), (random, kept) => {
      const { grid } = sample(random, kept);
      expectCounted(grid);
      expectCounted(grid.with(random.below(81), random.pick(DIGITS)));
    }),
    { numRuns: 300 },
  );
});

test("counts as a plain search does on hard puzzles, and on what is one given away from them", () => {
  fc.assert(
    fc.property(anyPuzzle, anyRandom, ({ givens }, random) => {
      const cell = random.pick(ALL_CELLS.filter((cell) => givens[cell] !== 0));
      expectCounted(givens, 1);
      for (const digit of [0, random.pick(DIGITS.filter((digit) => fits(givens, cell, digit)))]) {
        expectCounted(givens.with(cell, digit));
      }
    }),
    { numRuns: 40 },
  );
});

test("a digit twice in any house is seen at the first step", () => {
  for (const cell of ALL_CELLS) {
    const single = new Uint8Array(81).with(cell, 7);
    for (const other of ALL_CELLS.filter((other) => !fits(single, other, 7))) {
      expect(solveWithin(single.with(other, 7), 1)).toEqual([]);
    }
  }
});

test("sparse grids are settled within the budget, in any disguise", () => {
  const random = Random.from("sparse");
  for (const [grid, count] of [
    [new Uint8Array(81), 2],
    [IMPOSSIBLE, 0],
    [ELUSIVE, 2],
    [STUBBORN, 0],
    [HIDDEN, 0],
    [SLOW_TO_FILL, 2],
  ]) {
    for (let round = 0; round < 50; round++) {
      const disguised = disguise(grid, random);
      expectCounted(disguised, count, solveWithin(disguised));
    }
  }
});

test("three digits with two cells in a box are seen one step after the first pass, whatever else is given", () => {
  const core = gridOf("000005000000601000000000000000500000000106000000000000501000060000000000000000000");
  fc.assert(
    fc.property(anyRandom, fc.nat(12), (random, extras) => {
      const grid = core.slice();
      for (const cell of random.shuffle(ALL_CELLS.filter((cell) => core[cell] === 0)).slice(0, extras)) {
        grid[cell] = random.pick([0, ...DIGITS.filter((digit) => fits(grid, cell, digit))]);
      }
      expect(solveWithin(disguise(grid, random), 1001)).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test("matchings keep the solution, and leave only candidates with which each house can be filled", () => {
  const canFill = ([digits, ...rest], used = []) =>
    !digits || digits.some((digit) => !used.includes(digit) && canFill(rest, [...used, digit]));
  fc.assert(
    fc.property(anyPuzzle, ({ givens, solution }) => {
      load(givens);
      expect(propagateWithMatchings(0, ALL_DIGITS)).toBe(true);
      const notes = ALL_CELLS.map((cell) => {
        const has = (word) => (boards[word + Math.floor(cell / 27)] >> (cell % 27)) & 1;
        return DIGITS.filter((digit) => has(6 * digit) || has(6 * digit + 3));
      });
      expect(ALL_CELLS.filter((cell) => !notes[cell].includes(solution[cell]))).toEqual([]);
      for (const house of HOUSES) {
        for (const cell of house) {
          const others = house.filter((other) => other !== cell).map((other) => notes[other]);
          expect(notes[cell].filter((digit) => !canFill(others, [digit]))).toEqual([]);
        }
      }
    }),
    { numRuns: 40 },
  );
});

test("a search that runs out of steps says so, and never gives a count", () => {
  expect(solveWithin(STUBBORN, 1000)).toBeNull();
  const { givens, solution } = generate({ level: "diabolical", symmetry: "none" }, Random.from);
  const answers = Array.from({ length: 60 }, (_, steps) => String(solveWithin(givens, steps)));
  expect([...new Set(answers)]).toEqual(["null", String(solution)]);
});

test("a digit is forced when no other leaves a solution", () => {
  fc.assert(
    fc.property(anyRandom, (random) => {
      const { grid, solution } = sample(random, 30);
      const cell = random.pick(ALL_CELLS.filter((cell) => grid[cell] === 0));
      const possible = DIGITS.filter((digit) => countSolutions(grid.with(cell, digit), 1) === 1);
      expect(isForced(grid, cell, solution[cell])).toBe(possible.length === 1);
    }),
  );
});

test("the bit boards get exactly as far as singles, pointing and claiming", () => {
  const grids = fc.oneof(
    anyPuzzle.map(({ givens }) => givens),
    anyRandom.map((random) => sample(random, 28).grid),
  );
  fc.assert(fc.property(grids, (grid) => blanksAfterBasics(grid) === blanksLeftByBasics(grid)));
});

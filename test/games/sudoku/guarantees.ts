import assert from "node:assert/strict";
import { sudoku } from "../../../worker/games/sudoku/game.ts";
import { rate } from "../../../worker/games/sudoku/ladder/grade.ts";
import { blanksLeftByBasics, countSolutions, digitsOf, easyStepsSolve, isSolutionOf, singlesSolve } from "./plain.ts";

export const optionSets = ["easy", "medium", "hard", "diabolical"].flatMap((level) =>
  ["rotational", "none"].map((symmetry) => ({ level, symmetry })),
);

/** Each level's ratings and givens, and what the plain techniques must say about it. */
const PROMISES = {
  easy: { ratings: [1, 1.2], givens: [30, 38], holds: easyStepsSolve },
  medium: {
    ratings: [1.5, 2.3],
    givens: [17, 34],
    holds: (grid) => !easyStepsSolve(grid),
  },
  hard: { ratings: [2.5, 4.4], givens: [17, 34], holds: (grid) => !singlesSolve(grid) },
  diabolical: { ratings: [5, Infinity], givens: [17, 34], holds: (grid) => blanksLeftByBasics(grid) > 0 },
};

const isWithin = (value, [least, most]) => least <= value && value <= most;

export function checkGuarantees(seed, options) {
  const solved = sudoku.operations.solution.call({ seed, ...options });
  const position = sudoku.operations.position.call({ seed, ...options });
  assert.ok(solved.ok && position.ok);
  const { givens } = position.value.view;
  const about = `${seed} ${JSON.stringify(options)} ${givens}`;
  const [grid, solution] = [digitsOf(givens), digitsOf(solved.value.grid)];
  const promise = PROMISES[options.level];

  assert.equal(countSolutions(grid), 1, `not one solution: ${about}`);
  assert.ok(isSolutionOf(grid, solution), `a wrong solution: ${about}`);
  assert.ok(isWithin(grid.filter(Boolean).length, promise.givens), `too few or too many givens: ${about}`);
  const isSymmetric = grid.every((digit, cell) => (digit === 0) === (grid[80 - cell] === 0));
  assert.equal(isSymmetric, options.symmetry === "rotational", `the wrong symmetry: ${about}`);
  const rating = rate(Uint8Array.from(grid), Uint8Array.from(solution));
  assert.ok(promise.holds(grid) && isWithin(rating, promise.ratings), `rated ${rating}: ${about}`);
}

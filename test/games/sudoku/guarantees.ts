import assert from "node:assert/strict";
import { sudoku } from "../../../worker/games/sudoku/game.ts";
import { explain } from "../../../worker/games/sudoku/ladder/explain.ts";
import { rate } from "../../../worker/games/sudoku/ladder/grade.ts";
import { checkKind, kindSets } from "./kind-guarantees.ts";
import { blanksLeftByBasics, countSolutions, digitsOf, easyStepsSolve, isSolutionOf, singlesSolve } from "./plain.ts";

export const levelSets = ["easy", "medium", "hard", "diabolical"].flatMap((level) =>
  ["rotational", "none"].map((symmetry) => ({ level, symmetry })),
);

export const RATINGS = {
  pointing: 2.6,
  claiming: 2.8,
  naked_pair: 3,
  x_wing: 3.2,
  hidden_pair: 3.4,
  naked_triple: 3.6,
  swordfish: 3.8,
  skyscraper: 4,
  kite: 4.1,
  xy_wing: 4.2,
  empty_rectangle: 4.3,
  xyz_wing: 4.4,
};

const classicSets = [...levelSets, ...Object.keys(RATINGS).map((technique) => ({ technique }))];

/** The other kinds take far longer to check, so they get a tenth as many seeds. */
export const optionSets = [...kindSets, ...Array(10).fill(classicSets).flat()];

/** Does following hints meet the technique at its rating? With `known`, each hint knows what the others removed. */
export function hintsTeach(technique, { givens, solution }, known) {
  for (const grid = givens.slice(); grid.includes(0); ) {
    const { steps } = explain(grid, solution, known);
    if (steps.some(({ pattern, rating }) => pattern.technique === technique && rating === RATINGS[technique]))
      return true;
    known?.push(...steps.flatMap((step) => step.eliminations));
    const cell = Math.floor(steps.at(-1).places / 9);
    grid[cell] = solution[cell];
  }
  return false;
}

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
  if (options.size || options.variant) return checkKind(seed, options);
  const solved = sudoku.operations.solution.call({ seed, ...options });
  const position = sudoku.operations.position.call({ seed, ...options });
  assert.ok(solved.ok && position.ok);
  const { givens } = position.value.view;
  const about = `${seed} ${JSON.stringify(options)} ${givens}`;
  const [grid, solution] = [digitsOf(givens), digitsOf(solved.value.grid)];
  const { level, symmetry, technique } = options;
  const promise = technique ? { ...PROMISES.hard, ratings: [RATINGS[technique], RATINGS[technique]] } : PROMISES[level];

  assert.equal(countSolutions(grid), 1, `not one solution: ${about}`);
  assert.ok(isSolutionOf(grid, solution), `a wrong solution: ${about}`);
  assert.ok(isWithin(grid.filter(Boolean).length, promise.givens), `too few or too many givens: ${about}`);
  const isSymmetric = grid.every((digit, cell) => (digit === 0) === (grid[80 - cell] === 0));
  if (symmetry) assert.equal(isSymmetric, symmetry === "rotational", `the wrong symmetry: ${about}`);
  const rating = rate(Uint8Array.from(grid), Uint8Array.from(solution));
  assert.ok(promise.holds(grid) && isWithin(rating, promise.ratings), `rated ${rating}: ${about}`);
  if (!technique) return;
  const puzzle = { givens: Uint8Array.from(grid), solution: Uint8Array.from(solution) };
  assert.ok(hintsTeach(technique, puzzle) && hintsTeach(technique, puzzle, []), `hints do not teach it: ${about}`);
  assert.ok(sudoku.operations.lesson.call({ seed, technique }).ok, `no lesson: ${about}`);
}

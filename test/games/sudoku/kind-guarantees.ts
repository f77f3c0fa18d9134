import assert from "node:assert/strict";
import { sudoku } from "../../../worker/games/sudoku/game.ts";
import { boardOf, isConnected, isSolvedBy, solutionsOf, TIERS, upTo } from "./plain-kinds.ts";

const VARIANTS = ["diagonal", "jigsaw", "killer"];
export const KINDS = [{ size: 4 }, { size: 6 }, ...VARIANTS.flatMap((variant) => [{ size: 6, variant }, { variant }])];
export const kindSets = KINDS.flatMap((kind) => ["easy", "medium", "hard"].map((level) => ({ level, ...kind })));

const BOXES = {
  4: "1122".repeat(2) + "3344".repeat(2),
  6: ["111222", "333444", "555666"].map((row) => row.repeat(2)).join(""),
  9: ["111222333", "444555666", "777888999"].map((row) => row.repeat(3)).join(""),
};

function checkShape(view, board, variant, about) {
  const { size, cages } = board;
  const regions = upTo(size).map((at) => board.houseNamed(`b${at + 1}`));
  const span = (cells, lineOf) => new Set(cells.map(lineOf)).size;
  const area = (cells) => span(cells, (cell) => cell % size) * span(cells, (cell) => Math.floor(cell / size));
  const isBent = (cells) => cells.length === size && isConnected(size, cells) && area(cells) > size;
  assert.ok(variant === "jigsaw" ? regions.every(isBent) : view.regions === BOXES[size], `wrong regions: ${about}`);
  assert.equal(view.diagonals, variant === "diagonal", about);
  const caged = cages.flatMap(({ cells }) => cells).sort((a, b) => a - b);
  assert.deepEqual(caged, variant === "killer" ? upTo(size * size) : [], `cages do not cover it: ${about}`);
  const isNeat = cages.every(({ cells }) => cells.length <= 5 && isConnected(size, cells));
  assert.ok(isNeat && cages.filter(({ cells }) => cells.length === 1).length <= 3, `wrong cages: ${about}`);
}

/** Follows `explain` to the end, and gives its hints. */
export function hintsFor(puzzle, givens, lang = "en") {
  const all = [];
  for (let rest = { grid: givens, known: [] }; rest.grid.includes("0"); ) {
    const { hints, ...reached } = sudoku.operations.explain.call({ lang }, { ...rest, puzzle }).value;
    all.push(...hints);
    rest = reached;
  }
  return all;
}

export function checkKind(seed, options) {
  const { level, size = 9, variant } = options;
  const { view } = sudoku.operations.position.call({ seed, ...options }).value;
  const { grid } = sudoku.operations.solution.call({ seed, ...options }).value;
  const { givens } = view;
  const [board, about] = [boardOf(view), `${seed} ${JSON.stringify(options)}`];
  assert.equal(givens.length, size * size, about);
  checkShape(view, board, variant, about);
  assert.deepEqual(solutionsOf(board, givens), [grid], `not one solution: ${about}`);

  const count = givens.replaceAll("0", "").length;
  const isKiller = variant === "killer";
  if (level === "easy") assert.ok(5 * count >= (isKiller ? 1 : 2) * givens.length, `too few givens: ${about}`);
  assert.ok(count <= (isKiller && level !== "easy" ? 0 : 40), `too many givens: ${about}`);
  const tiers = isKiller ? ["basics", "patterns", "all"] : ["basics", "basics", "patterns"];
  const [easy, medium, hard] = tiers.map((name) => TIERS[name]);
  assert.ok(isSolvedBy(board, givens, { easy, medium, hard }[level]), `too hard: ${about}`);
  if (level === "hard" && (isKiller || size === 9)) assert.ok(!isSolvedBy(board, givens, medium), `too easy: ${about}`);
  if (variant === "diagonal") {
    const without = solutionsOf(boardOf({ ...view, diagonals: false }), givens);
    assert.equal(without.length, 2, `the diagonals are not needed: ${about}`);
  }

  for (const { move, steps } of hintsFor({ seed, ...options }, givens)) {
    assert.ok(steps.length > 0 && grid[board.cellAt(move)] === move[5], `a wrong hint, or none, ${move}: ${about}`);
  }
}

import { expect, test } from "vitest";
import { sudoku } from "../../../worker/games/sudoku/game.ts";
import { en } from "../../../worker/games/sudoku/messages/steps-en.ts";
import { zh } from "../../../worker/games/sudoku/messages/steps-zh.ts";
import { Random } from "../../../worker/kit/random.ts";
import { ask } from "../../support.ts";
import { hintsFor, KINDS } from "./kind-guarantees.ts";
import { boardOf, choose, fillings, leftoversOf, total, upTo } from "./plain-kinds.ts";

const { position, hint, solution } = sudoku.operations;

/** Checks all that a step says against the grid and the candidates that the player sees, which it then changes. */
function follow(board, grid, marks, { technique, args, eliminations }) {
  const { cellAt, houseNamed, digits } = board;
  const [cells, house] = [args.cells.map(cellAt), args.house && houseNamed(args.house)];
  const empty = (some) => some.filter((cell) => grid[cell] === 0);
  const homes = (wanted) => house.filter((cell) => marks[cell].some((digit) => wanted.includes(digit)));
  const sets = (ways) => [...new Set(ways.map((way) => way.toSorted().join("")))].sort();
  let isGone = () => false;

  if (args.cage || args.houses) {
    const group = args.cage
      ? board.cages.find(
          ({ sum, cells: own }) => sum === args.cage.sum && `${own}` === `${args.cage.cells.map(cellAt)}`,
        )
      : leftoversOf(board, args.houses)[technique.startsWith("innie") ? 0 : 1];
    const placed = group.cells.map((cell) => grid[cell]);
    expect([cells, args.sum ?? args.digit]).toEqual([
      empty(group.cells).sort((a, b) => a - b),
      group.sum - total(placed),
    ]);
    if (args.houses) expect(Math.abs(args.total - total(args.cages.map(({ sum }) => sum)))).toBe(group.sum);
    if (args.cell) expect(args.digit).toBe(group.sum - total(placed));
    else {
      expect(cells.every((cell) => cells.every((other) => other === cell || board.peers[cell].includes(other)))).toBe(
        true,
      );
      const unplaced = digits.filter((digit) => !placed.includes(digit));
      const offers = cells.map((cell) => (technique === "cage_combinations" ? unplaced : marks[cell]));
      const ways = fillings(offers, args.sum);
      expect(sets(args.combinations)).toEqual(sets(ways));
      if (args.arrangements?.length) expect(args.arrangements).toEqual(ways);
      isGone = (cell, digit) => cells.includes(cell) && ways.every((way) => way[cells.indexOf(cell)] !== digit);
    }
  } else if (technique === "naked_single") expect(marks[cells[0]]).toEqual([args.digit]);
  else if (args.digit) {
    expect(homes([args.digit])).toEqual(cells);
    if (technique === "last_cell") expect(empty(house)).toEqual(cells);
    const cover = args.covers ? houseNamed(args.covers[0]) : cells;
    expect(cells.filter((cell) => cover.includes(cell))).toEqual(args.covers ? cells : [cellAt(args.cell)]);
    isGone = (cell, digit) => digit === args.digit && cover.includes(cell) && !cells.includes(cell);
  } else {
    const isNaked = technique.startsWith("naked");
    const isLocked = (cell) => marks[cell].every((digit) => args.digits.includes(digit));
    expect([cells.length, isNaked ? cells.filter(isLocked) : homes(args.digits)]).toEqual([args.digits.length, cells]);
    isGone = (cell, digit) => house.includes(cell) && cells.includes(cell) !== args.digits.includes(digit);
  }

  const gone = marks.flatMap((own, cell) => own.filter((digit) => isGone(cell, digit)).map((digit) => [cell, digit]));
  expect(eliminations.map(({ cell, digit }) => [cellAt(cell), digit])).toEqual(gone);
  expect(gone.length > 0).toBe(!args.cell);
  for (const [cell, digit] of gone) marks[cell] = marks[cell].filter((other) => other !== digit);
}

const marksIn = ({ digits, peers }, grid) =>
  grid.map((own, cell) => digits.filter((digit) => own === 0 && peers[cell].every((peer) => grid[peer] !== digit)));

/** Every step of a hard puzzle's hints, each checked. */
function stepsOf(puzzle) {
  const { view } = ask(position, puzzle);
  const [board, grid] = [boardOf(view), [...view.givens].map(Number)];
  const marks = marksIn(board, grid);
  return hintsFor(puzzle, view.givens).flatMap(({ move, steps }) => {
    for (const step of steps) follow(board, grid, marks, step);
    const [cell, digit] = [board.cellAt(move), Number(move[5])];
    grid[cell] = digit;
    marks[cell] = [];
    for (const peer of board.peers[cell]) marks[peer] = marks[peer].filter((other) => other !== digit);
    return steps;
  });
}

const hardOnes = (kind, count) => upTo(count).map((seed) => ({ seed: String(seed), level: "hard", ...kind }));

test.each([
  [9, ["naked_triple", "hidden_triple"]],
  [6, []],
])("at size %d every step holds, and can be said from its args alone", (size, rare) => {
  const kinds = KINDS.filter((kind) => (kind.size ?? 9) === size);
  const steps = kinds.flatMap((kind) => hardOnes(kind, 1)).flatMap(stepsOf);
  const common = "last_cell hidden_single naked_single pointing claiming naked_pair hidden_pair last_in_cage";
  const wanted = [...`${common} cage_combinations cage_candidates innie outie innies outies`.split(" "), ...rare];
  const unmet = () => wanted.filter((name) => !steps.some(({ technique }) => technique === name));
  // Checking is slow, so of further puzzles it takes only those that show something new.
  for (const puzzle of hardOnes({ size, variant: "killer" }, 100)) {
    if (unmet().length === 0) break;
    const own = hintsFor(puzzle, "0".repeat(size * size)).flatMap((one) => one.steps);
    if (own.some(({ technique }) => unmet().includes(technique))) steps.push(...stepsOf(puzzle));
  }
  expect(unmet()).toEqual([]);
  for (const { technique, text, args } of steps) {
    const words = [en, zh].map((templates) => templates[technique](JSON.parse(JSON.stringify(args))));
    expect(words[0]).toBe(text);
    expect(words.join()).not.toMatch(size < 9 ? /undefined|NaN|r\dc\d|cell|candidate|候选|宫区块/ : /undefined|NaN/);
  }
});

test.each(KINDS)("on %j a hint holds from any position that is right so far, with nothing known", (kind) => {
  const random = Random.from("positions");
  for (const puzzle of hardOnes(kind, 4)) {
    const board = boardOf(ask(position, puzzle).view);
    const moves = random.shuffle(ask(solution, puzzle).moves).slice(0, random.below(board.size));
    const grid = [...ask(position, { ...puzzle, moves }).view.grid].map(Number);
    const [marks, { steps }] = [marksIn(board, grid), ask(hint, { ...puzzle, moves })];
    for (const step of steps) follow(board, grid, marks, step);
    expect(steps.at(-1).args.cell).toBeDefined();
  }
});

test("a child is told of a mistake, and notes that are wrong or off the grid mislead no hint", () => {
  const puzzle = { size: 4, givens: "3012023000202140" };
  expect(ask(hint, { ...puzzle, moves: ["r1c2=1"] }).reason.text).toBe(
    "The 1 in row 1, column 2 is not right. Rub it out and try again.",
  );
  const killer = { seed: "a", size: 6, variant: "killer" };
  const truth = ask(solution, killer).moves.map((move) => ({ cell: move.slice(0, 4), digit: Number(move[5]) }));
  const offGrid = choose([1, 2, 3, 4, 5, 6, 7, 8, 9], 2).flatMap(([digit, column]) =>
    column > 6 ? upTo(6).map((row) => ({ cell: `r${row + 1}c${column}`, digit })) : [],
  );
  expect(ask(hint, { ...killer, moves: [], known: [...truth, ...offGrid] })).toEqual(
    ask(hint, { ...killer, moves: [] }),
  );
});

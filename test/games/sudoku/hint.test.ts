import { expect, test } from "vitest";
import { sudoku } from "../../../worker/games/sudoku/game.ts";
import { hintFor } from "../../../worker/games/sudoku/hints/hint.ts";
import { en } from "../../../worker/games/sudoku/messages/steps-en.ts";
import { reference } from "../../../worker/games/sudoku/reference.ts";
import { CLASSIC_TECHNIQUES } from "../../../worker/games/sudoku/rules/steps.ts";
import { ask, attempt } from "../../support.ts";
import { allFollow, cellAt } from "./ladder/check-step.ts";
import { BY_TECHNIQUE, generated, INKALA, puzzleOf } from "./ladder/puzzles.ts";
import { HOUSES, homes, marksOf } from "./ladder/slow-ladder.ts";

function firstHint(text) {
  const { givens, solution } = puzzleOf(text);
  return hintFor(givens, givens, solution, "en");
}

/** Every hint on the way to the end, each with the grid that it was for. */
function playByHints({ givens, solution }) {
  const turns = [];
  for (let grid = givens; grid.includes(0); ) {
    const hint = hintFor(givens, grid, solution, "en");
    turns.push({ grid, solution, ...hint });
    expect([grid[cellAt(hint.move)], Number(hint.move[5])]).toEqual([0, solution[cellAt(hint.move)]]);
    grid = grid.with(cellAt(hint.move), Number(hint.move[5]));
  }
  return turns;
}

const marksLeft = (grid, known = []) =>
  marksOf(grid).map((digits, at) =>
    digits.filter((one) => !known.some(({ cell, digit }) => cellAt(cell) === at && digit === one)),
  );

const hasSingle = (marks) =>
  marks.some((digits) => digits.length === 1) ||
  HOUSES.some((house) => [1, 2, 3, 4, 5, 6, 7, 8, 9].some((digit) => homes(marks, house, digit).length === 1));

function expectSound({ grid, solution, known, move, reason, steps }) {
  const about = `${grid.join("")} ${steps.map(({ text }) => text).join(" ")}`;
  expect(allFollow(marksLeft(grid, known), steps), about).toBe(true);
  const wrong = steps
    .flatMap((step) => step.eliminations)
    .filter(({ cell, digit }) => solution[cellAt(cell)] === digit);
  expect(wrong, about).toEqual([]);
  const { technique, text, args } = steps.at(-1);
  expect([`${args.cell}=${args.digit}`, reason]).toEqual([move, { code: technique, text, args }]);
}

test.each(CLASSIC_TECHNIQUES)("%s is found, holds, and can be said from its args alone", (technique) => {
  const { givens, solution } = puzzleOf(BY_TECHNIQUE[technique]);
  const hint = hintFor(givens, givens, solution, "en");
  expect(reference.hint.answer.parse(hint)).toEqual(hint);
  expectSound({ grid: givens, solution, ...hint });
  const step = hint.steps.find((step) => step.technique === technique);
  expect(en[technique](JSON.parse(JSON.stringify(step.args)))).toBe(step.text);
  expect(step.text).not.toMatch(/undefined|null|NaN|object| {2}| [,.]/);
  expect(step).toMatchObject({ cells: step.args.cells, eliminations: step.args.eliminations });
  for (const { cell } of step.eliminations) expect(step.text).toContain(cell);
});

test.each([
  ["easy", 1.5, 10],
  ["medium", 2.5, 20],
  ["hard", 4.5, 40],
])("hints finish %s puzzles with steps below %d, none of them idle", (level, ceiling, count) => {
  for (const turn of generated(level, count).flatMap(playByHints)) {
    expectSound(turn);
    expect(Math.max(...turn.steps.map(({ rating }) => rating))).toBeLessThan(ceiling);
    for (let idle = 0; idle < turn.steps.length - 1; idle++) {
      expect(allFollow(marksOf(turn.grid), turn.steps.toSpliced(idle, 1)), turn.grid.join("")).toBe(false);
    }
  }
});

test("hints explain nearly all diabolical puzzles to the end", () => {
  const games = generated("diabolical", 60).map(playByHints);
  for (const turn of games.flat()) if (turn.steps.length > 1) expectSound(turn);
  expect(games.filter((turns) => turns.some(({ reason }) => reason.code === "too_deep")).length).toBeLessThan(2);
});

test("hints that know the notes remove nothing twice, and take a plain single first", () => {
  for (const { givens, solution } of [...generated("hard", 10), ...generated("diabolical", 10)]) {
    const known = [];
    for (let grid = givens; grid.includes(0); ) {
      const hint = hintFor(givens, grid, solution, "en", known);
      expectSound({ grid, solution, known, ...hint });
      expect(hint.steps.length === 1, grid.join("")).toBe(hasSingle(marksLeft(grid, known)));
      known.push(...hint.steps.flatMap((step) => step.eliminations));
      grid = grid.with(cellAt(hint.move), Number(hint.move[5]));
    }
  }
});

test("a wrong entry of known is ignored, and one off the board refused", () => {
  const { givens, solution } = puzzleOf(BY_TECHNIQUE.x_wing);
  const request = (known) => ({ givens: givens.join(""), moves: [], known });
  const wrong = [...solution].map((digit, at) => ({ cell: `r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`, digit }));
  const { hint } = sudoku.operations;
  expect(ask(hint, request(wrong))).toEqual(ask(hint, request([])));
  expect(attempt(hint, request([{ cell: "r0c1", digit: 1 }]))).toMatchObject({ code: "bad_body" });
});

test.each([
  "975010836380500100140038950421905083569083010837140509258300001793051208614827395",
  "670500400032084005504000000245701098003045100060090054050400030420050900310009547",
])("no step names a candidate that the step before it removed: %s", (text) => {
  const { givens, solution } = puzzleOf(text);
  expectSound({ grid: givens, solution, ...firstHint(text) });
});

test("explain gives the hints that know the notes, in as many requests as it takes", () => {
  const { givens, solution } = puzzleOf(BY_TECHNIQUE.contradiction_in_house);
  const hints = [];
  let requests = 0;
  for (let answer = { grid: givens.join("") }; answer.grid.includes("0"); requests++) {
    answer = ask(sudoku.operations.explain, { grid: answer.grid, known: answer.known });
    hints.push(...answer.hints);
  }
  expect(requests).toBeGreaterThan(1);
  let grid = givens;
  for (const [at, hint] of hints.entries()) {
    const known = hints.slice(0, at).flatMap(({ steps }) => steps.flatMap((step) => step.eliminations));
    expect(hint).toEqual(hintFor(givens, grid, solution, "en", known));
    grid = grid.with(cellAt(hint.move), Number(hint.move[5]));
  }
  expect(grid).toEqual(solution);
  expect(attempt(sudoku.operations.explain, { grid: "0".repeat(81) })).toMatchObject({ code: "many_solutions" });
});

test("a hidden single names the digits that shut it in", () => {
  const { text, args } = firstHint(
    "050800031804020009006007000072040050000000070000003000007050000100300005040000910",
  ).reason;
  expect(text).toBe(
    "In box 1, only r1c1 can hold a 7. See how the 7s in r3c6, r4c2 and r7c3 keep it out of other cells.",
  );
  expect(args).toMatchObject({ cell: "r1c1", digit: 7, house: "b1", blockers: ["r3c6", "r4c2", "r7c3"] });
});

test("a wrong digit is cleared before anything else", () => {
  const { givens, solution } = puzzleOf(INKALA);
  expect(hintFor(givens, givens.with(1, solution[1]).with(2, 9), solution, "en")).toEqual({
    move: "r1c3=0",
    reason: {
      code: "mistake",
      text: "The 9 in r1c3 is wrong. Clear it before you go on.",
      args: { cell: "r1c3", digit: 9 },
    },
    steps: [],
  });
});

test("past the ladder, a hint says so and fills the cell with the fewest candidates", () => {
  expect(firstHint(INKALA)).toMatchObject({
    move: "r8c7=9",
    reason: { code: "too_deep", args: { cell: "r8c7", digit: 9 } },
    steps: [],
  });
});

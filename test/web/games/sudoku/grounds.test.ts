import { expect, test } from "vitest";
import { filledIn, marksIn, without } from "../../../../web/games/sudoku/board/notes.ts";
import { groundsOf } from "../../../../web/games/sudoku/hint/grounds.ts";
import { knownFrom } from "../../../../web/games/sudoku/hint/known.ts";
import { objectionTo } from "../../../../web/games/sudoku/school/verdict.ts";
import { sudoku } from "../../../../worker/games/sudoku/game.ts";
import { PRACTICE_TECHNIQUES } from "../../../../worker/games/sudoku/rules/steps.ts";
import { allFollow, cellAt } from "../../../games/sudoku/ladder/check-step.ts";
import { marksOf, sees } from "../../../games/sudoku/ladder/slow-ladder.ts";
import { ask, seeds } from "../../../support.ts";

const { position, hint, lesson } = sudoku.operations;
const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
const marksLeft = (grid, gone) =>
  marksOf([...grid].map(Number)).map((digits, at) =>
    digits.filter((one) => !gone.some(({ cell, digit }) => cellAt(cell) === at && digit === one)),
  );

const puzzles = [{ seed: "qa2", level: "hard" }, ...seeds("grounds", 2).map((seed) => ({ seed, level: "diabolical" }))];

test.each([
  ["no notes", () => ({}), "pointing"],
  ["All notes", (grid) => filledIn({}, { grid }), "pointing"],
  ["notes struck by hand", (grid) => filledIn({}, { grid }), "hand"],
])("with %s, each step follows from the grid and the removals that it shows, and none comes twice", (_, first, by) => {
  let rested = 0;
  for (const puzzle of puzzles) {
    const { givens } = ask(position, puzzle).view;
    const removed = new Set();
    for (let [grid, notes] = [givens, first(givens)]; grid.includes("0"); ) {
      const known = knownFrom(notes, { givens, grid });
      const { steps, move } = ask(hint, {
        givens,
        moves: [grid],
        known: known.map(({ cell, digit }) => ({ cell, digit })),
      });
      for (const step of steps) {
        const grounds = groundsOf(step.technique, step.args, { grid, known: knownFrom(notes, { givens, grid }) });
        // A BUG rests on the whole grid's candidates, which its stage draws.
        if (!step.technique.startsWith("bug"))
          expect(allFollow(marksLeft(grid, grounds), [step]), step.text).toBe(true);
        rested += grounds.length;
        for (const { cell, digit } of step.eliminations) {
          expect(removed.has(cell + digit), step.text).toBe(false);
          removed.add(cell + digit);
        }
        notes = without(notes, step.eliminations, by);
      }
      grid = grid.slice(0, cellAt(move)) + move[5] + grid.slice(cellAt(move) + 1);
    }
  }
  expect(rested).toBeGreaterThan(20);
});

test.each(PRACTICE_TECHNIQUES)(
  "the school's reason against a wrong removal is true of a pattern of %s",
  (technique) => {
    const { grid, known, steps } = ask(lesson, { seed: "reasons", technique });
    const notes = without(filledIn({}, { grid }), known);
    const met = new Set();
    for (let at = 0; at < 81; at++) {
      for (const digit of [...marksIn(notes, nameOf(at))].map(Number)) {
        const cell = nameOf(at);
        if (steps.some((step) => step.eliminations.some((one) => one.cell === cell && one.digit === digit))) continue;
        const missesOne = (cells) => cells.some((other) => !sees(at, cellAt(other)));
        const forDigit = steps.filter((step) =>
          (step.args.digit ? [step.args.digit] : step.args.digits).includes(digit),
        );
        const isTrue = {
          inPattern: () => steps.some((step) => step.cells.includes(cell)),
          otherDigit: () => forDigit.length === 0,
          outsidePair: () => steps.every((step) => !step.cells.includes(cell)),
          uncovered: () => forDigit.some(({ args }) => args.covers.every((line) => !cell.includes(line))),
          seesNotAll: () => forDigit.some((step) => missesOne(step.cells)),
          seesNotWings: () => forDigit.some((step) => missesOne(step.cells.slice(1))),
          seesNotEnds: () => forDigit.some(({ args }) => missesOne([...args.chain[0].cells, ...args.chain[3].cells])),
        };
        const objection = objectionTo({ cell, digit }, technique, steps);
        expect(isTrue[objection](), `${cell} ${digit} ${objection}`).toBe(true);
        met.add(objection);
      }
    }
    expect(met.size).toBeGreaterThan(1);
  },
);

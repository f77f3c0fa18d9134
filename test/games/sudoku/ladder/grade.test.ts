import { describe, expect, test } from "vitest";
import { applyTechniques } from "../../../../worker/games/sudoku/ladder/apply-techniques.ts";
import { rate, rateUpTo } from "../../../../worker/games/sudoku/ladder/grade.ts";
import { levelOf } from "../../../../worker/games/sudoku/ladder/levels.ts";
import { Round, UNLIMITED } from "../../../../worker/games/sudoku/ladder/round.ts";
import { ALL_CELLS, countSolutions, DIGITS, disguise } from "../plain.ts";
import { BY_RATING, BY_TECHNIQUE, generated, INKALA, puzzleOf, streamsFor } from "./puzzles.ts";
import { applySlowly } from "./slow-ladder.ts";

const hard = generated("hard", 60);
const diabolical = generated("diabolical", 80);
const examples = Object.values(BY_TECHNIQUE).map(puzzleOf);

function applyQuickly(grid, ceiling) {
  const round = new Round();
  round.load(grid);
  applyTechniques(round, ceiling);
  return ALL_CELLS.map((cell) => DIGITS.filter((digit) => round.marks.notes[cell] & (1 << (digit - 1))));
}

describe("below 5.0, where the edition is frozen", () => {
  test.each(BY_RATING)("a puzzle rates %d, as it does by the slow definitions", (rating, text) => {
    const { givens, solution } = puzzleOf(text);
    expect([rate(givens, solution), rateUpTo(givens, 5), applySlowly(givens).rating]).toEqual([rating, rating, rating]);
  });

  test("the ladder stops at the very marks at which the slow definitions do", () => {
    for (const { givens } of [...examples, ...diabolical.slice(0, 6)]) {
      const { rating, marks } = applySlowly(givens);
      expect(applyQuickly(givens, 50), givens.join("")).toEqual(marks);
      expect(rateUpTo(givens, 5)).toBe(marks.flat().length === 0 ? rating : Infinity);
    }
  });

  test("a rating does not depend on how the puzzle is turned or its digits named", () => {
    const random = streamsFor("disguise")("disguise");
    for (const { givens } of [...hard, ...diabolical, ...BY_RATING.map(([, text]) => puzzleOf(text))]) {
      const other = disguise(givens, random);
      expect(rateUpTo(other, 5)).toBe(rateUpTo(givens, 5));
      expect(applyQuickly(other, 50).flat().length).toBe(applyQuickly(givens, 50).flat().length);
    }
  });

  test("a ceiling bars the techniques from that rating up", () => {
    for (const [rating, text] of BY_RATING) {
      const { givens } = puzzleOf(text);
      for (const ceiling of [1.5, 2.5, 4.5, 5])
        expect(rateUpTo(givens, ceiling)).toBe(rating < ceiling ? rating : Infinity);
    }
  });

  test("up to 4.5, a grid with several solutions is never filled", () => {
    const loosened = hard.map(({ givens }) => givens.with(givens.findIndex(Boolean), 0));
    const ambiguous = loosened.filter((grid) => countSolutions([...grid]) > 1);
    expect(ambiguous.length).toBeGreaterThan(10);
    for (const grid of [...ambiguous, new Uint8Array(81)]) expect(rateUpTo(grid, 4.5)).toBe(Infinity);
  });
});

describe("the whole ladder", () => {
  test("keeps every true digit, though it is not told the solution", () => {
    for (const { givens, solution } of [...examples, ...diabolical]) {
      const marks = applyQuickly(givens, UNLIMITED);
      const lost = ALL_CELLS.filter((cell) => marks[cell].length > 0 && !marks[cell].includes(solution[cell]));
      expect(lost, givens.join("")).toEqual([]);
    }
  });

  test("rates from 5 up what the frozen techniques cannot finish", () => {
    for (const { givens, solution } of diabolical) expect(rate(givens, solution)).toBeGreaterThanOrEqual(5);
  });

  test("gives a lower bound where it is stuck, and 0 for a full grid", () => {
    const { givens, solution } = puzzleOf(INKALA);
    expect(rate(givens, solution)).toBeGreaterThanOrEqual(9);
    expect(rate(solution, solution)).toBe(0);
  });

  test("carries nothing over from one puzzle to the next", () => {
    const some = diabolical.slice(0, 30);
    const ratings = (puzzles) => puzzles.map(({ givens, solution }) => rate(givens, solution));
    expect(ratings(some.toReversed())).toEqual(ratings(some).toReversed());
  });
});

test("levels change at 1.5, 2.5 and 5.0", () => {
  expect([0, 1.2, 1.5, 2.3, 2.5, 4.9, 5, 9].map(levelOf).join(" ")).toBe(
    "easy easy medium medium hard hard diabolical diabolical",
  );
});

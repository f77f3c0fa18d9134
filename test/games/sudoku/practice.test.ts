import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { sudoku } from "../../../worker/games/sudoku/game.ts";
import { disguise, numberedPuzzle } from "../../../worker/games/sudoku/generate/practice.ts";
import { PRACTICE_TABLE } from "../../../worker/games/sudoku/generate/practice-table.ts";
import { Random } from "../../../worker/kit/random.ts";
import { ask, attempt, seeds } from "../../support.ts";
import { checkGuarantees, hintsTeach, RATINGS } from "./guarantees.ts";
import { allFollow, cellAt } from "./ladder/check-step.ts";
import { marksOf } from "./ladder/slow-ladder.ts";
import { digitsOf } from "./plain.ts";

const { position, lesson, solution } = sudoku.operations;
const techniques = Object.keys(RATINGS);

test.each(techniques)("%s: a seed's puzzle keeps its promises", (technique) => {
  for (const seed of seeds("practice", 3)) checkGuarantees(seed, { technique });
});

test("the table is edition 1's, to the last entry", () => {
  const numbers = techniques.flatMap((technique) => PRACTICE_TABLE[technique]);
  expect(createHash("sha256").update(String(numbers)).digest("hex").slice(0, 16)).toBe("37b9de01c39efbb3");
});

// The table cannot change, so if this fails, the change to the hints has to go.
test.each(techniques)("%s: hints still teach every puzzle of the table", (technique) => {
  const numbers = PRACTICE_TABLE[technique];
  expect(new Set(numbers).size).toBe(200);
  const random = Random.from(technique);
  const untaught = numbers.filter(
    (number) => !hintsTeach(technique, disguise(numberedPuzzle(number), random), number % 2 ? [] : undefined),
  );
  expect(untaught).toEqual([]);
});

test.each(techniques)("%s: a lesson is a true position of its puzzle, in which each step holds", (technique) => {
  for (const seed of seeds("lesson", 4)) {
    const { link, givens, grid, known, steps } = ask(lesson, { seed, technique });
    expect(ask(position, { seed, technique })).toMatchObject({ link, view: { givens } });
    const solved = ask(solution, { seed, technique }).grid;
    expect(solved).toMatch(new RegExp(grid.replaceAll("0", ".")));
    expect(grid).toMatch(new RegExp(givens.replaceAll("0", ".")));
    const marks = marksOf(digitsOf(grid)).map((digits, at) =>
      digits.filter((one) => !known.some(({ cell, digit }) => cellAt(cell) === at && digit === one)),
    );
    expect(marks.every((digits, at) => grid[at] !== "0" || (digits.length > 1 && digits.includes(+solved[at])))).toBe(
      true,
    );
    expect(steps.length).toBeGreaterThan(0);
    for (const step of steps) expect([step.technique, allFollow(marks, [step])]).toEqual([technique, true]);
  }
});

test("technique stands alone in options and link, and goes with no other option", () => {
  const puzzle = { seed: "banana", technique: "kite" };
  const { options, link } = ask(position, puzzle);
  expect([options, link]).toEqual([{ technique: "kite" }, "/sudoku?seed=banana&edition=1&technique=kite"]);
  for (const other of [{ level: "hard" }, { symmetry: "none" }, { seed: null, givens: "0".repeat(81) }]) {
    expect(attempt(position, { ...puzzle, ...other })).toMatchObject({ args: { cause: "cannot_go_together" } });
  }
});

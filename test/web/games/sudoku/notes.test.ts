import fc from "fast-check";
import { expect, test } from "vitest";
import { areNotes, filledIn, shown, toggled } from "../../../../web/games/sudoku/board/notes.ts";
import { knownFrom, without } from "../../../../web/games/sudoku/hint/known.ts";

const givens = "009000003000710020020803900008200150001000400076004800002508090040027000700000200";
const start = { givens, grid: givens };

test("saved notes are cells with their digits in order, and nothing else passes", () => {
  expect([{}, { r1c2: "135", r9c9: "7" }, { "-r1c2": "4" }].map(areNotes)).toEqual([true, true, true]);
  const damaged = [
    null,
    undefined,
    "",
    5,
    [],
    { r0c1: "1" },
    { r1c1: 1 },
    { r1c1: "31" },
    { r1c1: "11" },
    { r1c1: "0" },
  ];
  expect(damaged.filter(areNotes)).toEqual([]);
  fc.assert(
    fc.property(fc.jsonValue(), (value) => typeof areNotes(value) === "boolean"),
    { seed: 1 },
  );
});

test("marks keep their order, and a cell without any is left out", () => {
  const marked = [5, 1, 3].reduce((notes, digit) => toggled(notes, { cell: 1, digit }), {});
  expect(marked).toEqual({ r1c2: "135" });
  expect(toggled({ r1c2: "3" }, { cell: 1, digit: 3 })).toEqual({});
});

test("a digit hides its own cell's marks, and itself in its row, column and box", () => {
  const notes = { r1c1: "12", r1c9: "12", r9c1: "1", r3c3: "13", r4c4: "1" };
  const view = { givens: "0".repeat(81), grid: "1".padEnd(81, "0") };
  expect(shown(notes, view)).toEqual({ r1c9: "2", r3c3: "3", r4c4: "1" });
});

test("what is struck out of full notes is known, and sparse notes rule nothing out", () => {
  const full = filledIn({}, givens);
  expect(knownFrom(full, start)).toEqual([]);
  expect(knownFrom(toggled(full, { cell: 0, digit: 4 }), start)).toEqual([{ cell: "r1c1", digit: 4 }]);
  expect(knownFrom({ r1c1: "18", r1c2: "8" }, start)).toEqual([]);
  const oneEach = Object.fromEntries(Object.entries(full).map(([cell, marks]) => [cell, marks[0]]));
  expect(knownFrom(oneEach, start)).toEqual([]);
});

test("what a hint removed stays known and out of All notes, until the player marks it again", () => {
  const gone = [{ cell: "r1c1", digit: 4 }];
  const notes = without({}, gone);
  expect(knownFrom(notes, start)).toEqual(gone);
  expect(filledIn(notes, givens).r1c1).toBe("1568");
  expect(knownFrom(toggled(notes, { cell: 0, digit: 4 }), start)).toEqual([]);
});

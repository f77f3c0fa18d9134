import fc from "fast-check";
import { expect, test } from "vitest";
import { areNotes, filledIn, marked, shown, without } from "../../../../web/games/sudoku/board/notes.ts";
import { knownFrom, lostDigits } from "../../../../web/games/sudoku/hint/known.ts";

const givens = "009000003000710020020803900008200150001000400076004800002508090040027000700000200";
const start = { givens, grid: givens };

test("saved notes are cells with their digits in order, and nothing else passes", () => {
  expect([{}, { r1c2: "135", r9c9: "7" }, { "-r1c2": "4", "x_wing-r1c2": "6" }].every(areNotes)).toBe(true);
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
  const marks = [5, 1, 3].map((digit) => ({ cell: "r1c2", digit }));
  expect(marked({}, marks)).toEqual({ r1c2: "135" });
  expect(without({ r1c2: "3" }, marks)).toEqual({});
});

test("a digit hides its own cell's marks, and itself in its row, column and box", () => {
  const notes = { r1c1: "12", r1c9: "12", r9c1: "1", r3c3: "13", r4c4: "1" };
  const view = { givens: "0".repeat(81), grid: "1".padEnd(81, "0") };
  expect(shown(notes, view)).toEqual({ r1c9: "2", r3c3: "3", r4c4: "1" });
});

const four = { cell: "r1c1", digit: 4 };
const rowOne = (notes) => Object.fromEntries(Object.entries(notes).filter(([cell]) => cell.startsWith("r1")));

test("what a fully noted house leaves out is known, and sparser notes rule nothing out by omission", () => {
  const full = filledIn({}, start);
  const known = [{ ...four, by: "hand", isVisible: true }];
  expect(knownFrom(full, start)).toEqual([]);
  expect(knownFrom(without(full, [four]), start)).toEqual(known);
  expect(knownFrom(without(rowOne(full), [four]), start)).toEqual(known);
  // Erasing another cell's notes takes nothing away.
  expect(knownFrom({ ...without(full, [four]), r1c2: undefined }, start)).toEqual(known);
  expect(knownFrom({ r1c1: "18", r1c2: "8" }, start)).toEqual([]);
  const oneEach = Object.fromEntries(Object.entries(full).map(([cell, marks]) => [cell, marks[0]]));
  expect(knownFrom(oneEach, start)).toEqual([]);
});

test("what is struck out by hand is known in sparse notes too, until All notes brings it back", () => {
  const notes = without({ r1c1: "148" }, [four], "hand");
  expect(knownFrom(notes, start)).toMatchObject([four]);
  expect(lostDigits(notes, start, "4".padEnd(81, "0"))).toEqual([four]);
  expect(filledIn(notes, start)).toEqual(filledIn({}, start));
});

test.each([without({}, [four], "pointing"), { "-r1c1": "4" }])(
  "what a hint removed stays known and out of All notes, until the player marks it again: %j",
  (notes) => {
    expect(knownFrom(notes, start)).toMatchObject([four]);
    expect(filledIn(notes, start).r1c1).toBe("1568");
    expect(knownFrom(marked(notes, [four]), start)).toEqual([]);
  },
);

import fc from "fast-check";
import { expect, test } from "vitest";
import { afterMove, areNotes, toggled } from "../../../../web/games/sudoku/board/notes.ts";

test("saved notes are cells with their digits in order, and nothing else passes", () => {
  expect([{}, { r1c2: "135", r9c9: "7" }].map(areNotes)).toEqual([true, true]);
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

test("a digit clears its own cell, and itself from its row, column and box", () => {
  const notes = { r1c1: "12", r1c9: "12", r9c1: "1", r3c3: "13", r4c4: "1" };
  expect(afterMove(notes, { cell: 0, digit: 1 })).toEqual({ r1c9: "2", r3c3: "3", r4c4: "1" });
});

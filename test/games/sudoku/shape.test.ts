import { expect, test } from "vitest";
import { CELL, outlineOf, pathOf, regionOutlines } from "../../../worker/games/sudoku/picture/art.ts";
import { HOUSES, PEERS } from "../../../worker/games/sudoku/rules/grid.ts";
import { candidatesOf, conflictsIn, play } from "../../../worker/games/sudoku/rules/moves.ts";
import { boxesOf, CLASSIC, combinationsOf, shapeOf } from "../../../worker/games/sudoku/rules/shape.ts";

test("the classic shape has the houses and peers of the 9 × 9 solver", () => {
  expect([CLASSIC.houses, CLASSIC.peers]).toEqual([HOUSES, PEERS]);
});

test("boxes are 2 × 2, or two rows of three", () => {
  expect(boxesOf(4)).toBe("1122112233443344");
  expect(boxesOf(6)).toBe("111222111222333444333444555666555666");
});

test("houses and cells have names that lead back to them", () => {
  const shape = shapeOf({ size: 4, regions: "1112132233423444", diagonals: true });
  const names = shape.houses.map((_, house) => shape.houseName(house));
  expect(names.join(" ")).toBe("r1 r2 r3 r4 c1 c2 c3 c4 j1 j2 j3 j4 d1 d2");
  expect(shape.houses[shape.houseNamed("d2")].map(shape.cellName)).toEqual(["r1c4", "r2c3", "r3c2", "r4c1"]);
  expect(shape.cells.map(shape.cellName).map(shape.cellNamed)).toEqual(shape.cells);
});

test("a digit twice on a diagonal or in a cage conflicts, and so does a full cage with a wrong sum", () => {
  expect(conflictsIn("1000000000000001", shapeOf({ size: 4, diagonals: true }))).toEqual(["r1c1", "r4c4"]);
  const killer = shapeOf({ size: 4, cages: [{ sum: 6, cells: ["r1c2", "r1c3", "r2c3"] }] });
  expect(conflictsIn("0100001000000000", killer)).toEqual(["r1c2", "r2c3"]);
  expect(conflictsIn("0140000000000000", killer)).toEqual([]);
  expect(conflictsIn("0140002000000000", killer)).toEqual(["r1c2", "r1c3", "r2c3"]);
  expect(conflictsIn("0130002000000000", killer)).toEqual([]);
  expect(candidatesOf("0100000000000000", 6, killer)).toBe("234");
});

test("a small grid takes only its own cells and digits", () => {
  const blank = "0".repeat(16);
  const codeOf = (move) => play({ size: 4, givens: blank, grid: blank }, move).code;
  const moves = ["r4c4=4", "r5c1=1", "r1c1=5", `5${blank.slice(1)}`, "0".repeat(81)];
  expect(moves.map(codeOf)).toEqual([undefined, "off_board", "unknown_digit", "unknown_digit", "bad_move"]);
});

test("the combinations of every count and sum are each set of digits, once", () => {
  expect(combinationsOf(3, 8, CLASSIC.digits).join(" ")).toBe("1,2,5 1,3,4");
  const all = CLASSIC.digits.flatMap((count) =>
    CLASSIC.cells.flatMap((sum) => combinationsOf(count, sum, CLASSIC.digits)),
  );
  expect([all.length, new Set(all.map(String)).size]).toEqual([511, 511]);
});

test("an outline turns at each corner, keeps its inset, and goes round a hole", () => {
  expect(pathOf(outlineOf([0, 1, 4], 4, 3))).toBe("M69 3L69 33L33 33L33 69L3 69L3 3z");
  expect(outlineOf([0, 1, 2, 4, 6, 8, 9, 10], 4).map((loop) => loop.length)).toEqual([4, 4]);
  expect(outlineOf([3, 4], 4)).toHaveLength(2);
  expect(regionOutlines(shapeOf({ size: 6 }))[5]).toContainEqual({ x: 6 * CELL, y: 6 * CELL });
});

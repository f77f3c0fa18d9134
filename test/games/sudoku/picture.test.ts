import { expect, test } from "vitest";
import { sudoku } from "../../../worker/games/sudoku/game.ts";
import { readGrid } from "../../../worker/games/sudoku/tools/read-grid.ts";
import { PALETTE } from "../../../worker/kit/picture/scene.ts";
import { ask, unwrap } from "../../support.ts";

const { svg, text } = sudoku.operations;
const givens = "009000003000710020020803900008200150001000400076004800002508090040027000700000200";

/** The grid that a picture shows, read from where its digits stand. */
function gridIn(picture) {
  const cells = Array(81).fill("0");
  for (const [, x, y, digit] of picture.matchAll(/<text x="(\d+)" y="(\d+)"[^>]*>(\d)</g)) {
    cells[9 * Math.floor(y / 36) + Math.floor(x / 36)] = digit;
  }
  return cells.join("");
}

test("the picture is square, and shows each digit of the view in its cell and no other", () => {
  const picture = ask(svg, { givens, moves: ["r1c2=8"] });
  expect(picture).toMatch(/viewBox="0 0 (\d+) \1"/);
  expect(picture).toContain("<title>Sudoku, 29 of 81 cells filled</title>");
  expect(gridIn(picture)).toBe(`08${givens.slice(2)}`);
});

test("givens and conflicts can be told without colour", () => {
  const picture = ask(svg, { givens, moves: ["r1c1=3", "r1c2=8"] });
  expect(picture.match(/font-weight="600"/g)).toHaveLength(28);
  expect(picture.match(/href="#flag"/g)).toHaveLength(2);
  expect(ask(svg, { givens })).not.toContain("#flag");
});

test("every colour follows the theme", () => {
  const colours = ask(svg, { givens, moves: ["r1c1=3", "r1c2=8"] }).matchAll(/ (?:fill|stroke)="(#\w+)"/g);
  expect(new Set(Array.from(colours, ([, colour]) => colour))).toEqual(new Set(Object.values(PALETTE)));
});

test("the text is a boxed grid that can be pasted back, and lists conflicts", () => {
  const plain = ask(text, { givens });
  expect(plain.split("\n").slice(0, 2)).toEqual(["+-------+-------+-------+", "| . . 9 | . . . | . . 3 |"]);
  expect(unwrap(readGrid(plain)).join("")).toBe(givens);
  expect(ask(text, { givens, moves: ["r1c1=3"] })).toMatch(/\nConflicts: r1c1 r1c9\n$/);
});

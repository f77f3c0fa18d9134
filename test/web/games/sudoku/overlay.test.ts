import { expect, test } from "vitest";
import { zh } from "../../../../web/games/sudoku/hint/locales/zh.ts";
import { overlayOfPlacement, overlayOfRemoval, whereToLook } from "../../../../web/games/sudoku/hint/overlay.ts";
import { sudoku } from "../../../../worker/games/sudoku/game.ts";
import { CLASSIC } from "../../../../worker/games/sudoku/rules/shape.ts";
import { ask, seeds } from "../../../support.ts";

const { position, hint, solution } = sudoku.operations;
const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** Every hint on the way through some diabolical puzzles, with the grid that it was given for. */
const walkthroughs = seeds("overlay", 25).flatMap((seed) => {
  const { givens } = ask(position, { seed, level: "diabolical" }).view;
  const solved = ask(solution, { givens }).grid;
  const [grid, moves, found] = [[...givens], [], []];
  while (grid.includes("0")) {
    const given = ask(hint, { givens, moves });
    found.push({ given, grid: grid.join(""), solved });
    moves.push(given.move);
    grid[9 * (given.move[1] - 1) + (given.move[3] - 1)] = given.move[5];
  }
  return found;
});

test("the first stage always points somewhere, and draws no more than that", () => {
  for (const { given } of walkthroughs) {
    const { houses, ...rest } = whereToLook((given.steps[0] ?? given.reason).args, CLASSIC);
    expect(houses.length > 0 && houses.every((house) => house >= 0 && house < 27)).toBe(true);
    expect(rest).toEqual({});
  }
});

test("a step strikes exactly what it rules out, draws each link of its chain, and ends on the right digit", () => {
  const techniques = new Set();
  for (const { given, grid, solved } of walkthroughs) {
    for (const [at, { technique, eliminations, args }] of given.steps.slice(0, -1).entries()) {
      const known = given.steps.slice(0, at).flatMap((step) => step.eliminations);
      const { emphases, links = [] } = overlayOfRemoval(args, { grid, known });
      const struck = emphases.filter(({ style }) => style === "struck");
      expect(new Set(struck.map(({ cell, digit }) => ({ cell: nameOf(cell), digit })))).toEqual(new Set(eliminations));
      expect(links).toHaveLength(args.chain ? args.chain.length - 1 : 0);
      techniques.add(technique);
    }
    const { answer } = overlayOfPlacement(given.reason, { grid, known: [] });
    expect(`${nameOf(answer.cell)}=${solved[answer.cell]}`).toBe(given.move);
    expect(String(answer.digit)).toBe(solved[answer.cell]);
  }
  expect(techniques.size).toBeGreaterThan(12);
});

test("a step in Chinese names the same cells as in English", () => {
  const cellsIn = (text) => new Set(text.match(/r\dc\d/g));
  for (const { technique, args, text } of walkthroughs.flatMap(({ given }) => given.steps)) {
    const chinese = zh.templates[technique](args);
    expect(cellsIn(chinese)).toEqual(cellsIn(text));
    expect(chinese).not.toMatch(/[a-z]{3}/);
  }
});

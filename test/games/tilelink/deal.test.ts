import { expect, test } from "vitest";
import { clearsAtRandom, rateOf } from "../../../bench/tilelink.ts";
import { presets } from "../../../web/games/tilelink/presets.ts";
import { tilelink } from "../../../worker/games/tilelink/game.ts";
import { firstDeal, redeal } from "../../../worker/games/tilelink/generate.ts";
import { boardOf, gridOf } from "../../../worker/games/tilelink/rules/board.ts";
import { Random } from "../../../worker/kit/random.ts";
import { ask, seeds } from "../../support.ts";
import { checkGuarantees, optionSets } from "./guarantees.ts";
import { cellsOf, clearable, GRAVITIES, legalPairs, written } from "./slow.ts";

const { play } = tilelink.operations;

test("boards and shuffles keep their promises, from the smallest to the largest", () => {
  const edges = optionSets.filter(({ rows, cols }) => ["2,2", "2,30", "30,2"].includes(`${rows},${cols}`));
  const largest = GRAVITIES.map((gravity, i) => ({ gravity, rows: i % 2 ? 16 : 30, cols: i % 2 ? 30 : 16 }));
  const layouts = optionSets.filter(({ layout }) => layout).slice(0, 60);
  const others = Random.from("options")
    .shuffle([...optionSets])
    .slice(0, 60);
  for (const [i, options] of [...edges, ...largest, ...layouts, ...others].entries())
    checkGuarantees(`promise-${i}`, options);
  expect(edges).toHaveLength(130);
});

test("any tiles on any cells of 3 × 3 can be shuffled into another board that clears", () => {
  const random = Random.from("shapes");
  for (let shape = 0; shape < 512; shape++) {
    const filled = [...shape.toString(2).padStart(9, "0")].map(Number);
    const count = filled.filter(Boolean).length;
    if (count < 4 || count % 2 !== 0) continue;
    const kinds = random.shuffle(Array.from({ length: count }, (_, i) => 1 + (i >> 1)));
    const grid = [0, 3, 6].map((start) => filled.slice(start, start + 3).map((bit) => bit && kinds.pop()));
    const after = gridOf(redeal(boardOf(grid, "none"), random).board);
    expect(cellsOf(after)).toEqual(cellsOf(grid));
    expect(after).not.toEqual(grid);
    expect(clearable(after, "none")).toBe(true);
  }
});

test("a shuffle depends on the board and the shuffles so far, not on the way there or the shuffles allowed", () => {
  const puzzle = { seed: "two ways", rows: 6, cols: 6, kinds: 4 };
  const boardAfter = (moves, shuffles) => ask(play, { ...puzzle, shuffles, moves }).view.board;
  const [first, ...others] = legalPairs(boardAfter([], 0)).map(written);
  const second = others.find((move) => move.split("-").every((cell) => !first.includes(cell)));
  expect(boardAfter([first, second, "shuffle"], 1)).toEqual(boardAfter([second, first, "shuffle"], 5));
});

test.each([
  [6, 6, 18, 600],
  [10, 8, 3, 40],
  [10, 8, 20, 200],
  [10, 8, 40, 500],
  [10, 14, 42, 150],
  [16, 30, 42, 40],
])("on %i × %i with %i kinds, equal tiles touch as often as after a fair shuffle", (rows, cols, kinds, boards) => {
  for (const gravity of ["none", "down", "left", "meet_vertical", "inward"]) {
    const grids = seeds(gravity, boards).map((seed) =>
      gridOf(firstDeal({ rows, cols, kinds, gravity }, Random.from(seed)).board),
    );
    let touching = 0;
    for (const grid of grids) {
      for (const [r, line] of grid.entries()) {
        for (const [c, kind] of line.entries())
          touching += Number(line[c + 1] === kind) + Number(grid[r + 1]?.[c] === kind);
      }
    }
    const tiles = grids[0].flat();
    const equals = tiles.reduce((sum, kind) => sum + tiles.filter((other) => other === kind).length - 1, 0);
    const fair = ((2 * rows * cols - rows - cols) * equals) / (tiles.length * (tiles.length - 1));
    expect(Math.abs(touching / boards / fair - 1), gravity).toBeLessThan(0.12);
  }
});

test.each([
  ["easy", 0.85, 1],
  ["medium", 0.4, 0.85],
  ["hard", 0, 0.4],
])("random play clears the share of %s boards that the name says", (name, least, most) => {
  const [rate] = rateOf(presets[name], 200, clearsAtRandom);
  expect(rate).toBeGreaterThanOrEqual(least);
  expect(rate).toBeLessThanOrEqual(most);
});

import { expect, test } from "vitest";
import { boardOf, cellAt, gridOf, putBack, take } from "../../../worker/games/tilelink/rules/board.ts";
import { takePair } from "../../../worker/games/tilelink/rules/judge.ts";
import { anyPair, links, pathBetween } from "../../../worker/games/tilelink/rules/links.ts";
import { Random } from "../../../worker/kit/random.ts";
import { cellsOf, fewestTurns, GRAVITIES, gridFrom, legalPairs, pairsOf, without } from "./slow.ts";

const random = Random.from("links");
const scattered = (rows, cols, percent, kinds) =>
  Array.from({ length: rows }, () =>
    Array.from({ length: cols }, () => (random.below(100) < percent ? 1 + random.below(kinds) : 0)),
  );

test.each([
  [2, 2],
  [5, 6],
  [2, 30],
  [16, 30],
  [30, 16],
])("on %i × %i, tiles link by the fewest turns exactly where a walk joins them", (rows, cols) => {
  const seen = new Set();
  for (const percent of [10, 25, 40, 60, 80, 100]) {
    const grid = scattered(rows, cols, percent, 1);
    const board = boardOf(grid, "none");
    for (const [from, to] of random.shuffle(pairsOf(cellsOf(grid))).slice(0, 800)) {
      const [a, b] = [from, to].map((point) => board.tileAt[cellAt(point)]);
      const turns = fewestTurns(grid, from, to);
      seen.add(turns);
      expect(links(board, a, b)).toBe(turns !== undefined);
      if (turns === undefined) continue;
      const path = pathBetween(board, a, b);
      expect([path[0], path.at(-1), path.length, takePair(board, path).ok]).toEqual([from, to, turns + 2, true]);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining([0, undefined]));
});

test("of paths with equally few turns, the shortest is chosen", () => {
  const board = boardOf(gridFrom("222", "...", "...", ".2.", "121", ".2.", "..."), "none");
  const [a, b] = [board.tileAt[cellAt([5, 1])], board.tileAt[cellAt([5, 3])]];
  expect(Math.abs(pathBetween(board, a, b)[1][0] - 5)).toBe(2);
});

test("a pair is found exactly when there is one", () => {
  const found = Array.from({ length: 300 }, () => {
    const grid = scattered(5, 5, 85, 42);
    const expected = legalPairs(grid).length > 0;
    expect(anyPair(boardOf(grid, "none")) !== null).toBe(expected);
    return expected;
  });
  expect(new Set(found).size).toBe(2);
});

test.each(GRAVITIES)("under gravity %s, tiles slide as they should, and go back to where they were", (gravity) => {
  for (const [rows, cols] of [
    [7, 6],
    [6, 7],
    [2, 30],
    [30, 3],
  ]) {
    let grid = scattered(rows, cols, 100, 42);
    const board = boardOf(grid, gravity);
    const [history, trail] = [[], []];
    while (board.tilesLeft > 0) {
      const points = random.shuffle(cellsOf(grid)).slice(0, 2);
      const pair = points.map((point) => board.tileAt[cellAt(point)]);
      history.unshift({ pair, before: [board.tileAt, board.cellOf, board.lines].join() });
      take(board, ...pair, trail);
      grid = without(grid, points, gravity);
      expect([gridOf(board), board.lines].join()).toBe([grid, boardOf(grid, gravity).lines].join());
    }
    for (const { pair, before } of history) {
      putBack(board, ...pair, trail);
      expect([board.tileAt, board.cellOf, board.lines].join()).toBe(before);
    }
  }
});

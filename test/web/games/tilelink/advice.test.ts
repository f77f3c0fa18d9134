import fc from "fast-check";
import { expect, test } from "vitest";
import { obstacleBetween } from "../../../../web/games/tilelink/board/obstacle.ts";
import { findRewindPoint } from "../../../../web/games/tilelink/hint.ts";
import { playPair } from "../../../../worker/games/tilelink/rules/play-pair.ts";

test("the way back stops on a proven board after the last shuffle, and is called the latest only on proof", async () => {
  const games = fc.tuple(
    fc.nat(5),
    fc.nat(100),
    fc.array(fc.boolean(), { minLength: 240, maxLength: 240 }),
    fc.nat(100),
  );
  const property = fc.asyncProperty(games, async ([dealtAt, goodMoves, givesUp, badMoves]) => {
    const latest = dealtAt + goodMoves;
    const moves = Array.from({ length: latest + badMoves + 1 }, (_, i) => (i === dealtAt - 1 ? "shuffle" : "pair"));
    for (const isSure of [true, false]) {
      const outlookAt = (count) =>
        !isSure && count > dealtAt && givesUp[count] ? "unknown" : count <= latest ? "winnable" : "dead_end";
      const asked = [];
      const { keep, isLatest } = await findRewindPoint(moves, outlookAt(moves.length), async ({ length }) => {
        asked.push(length);
        return { outlook: outlookAt(length) };
      });
      expect(outlookAt(keep)).toBe("winnable");
      expect(Math.min(keep, ...asked)).toBeGreaterThanOrEqual(dealtAt);
      expect(asked.length).toBeLessThanOrEqual(8);
      if (isSure) expect(isLatest).toBe(true);
      if (isLatest) expect(keep).toBe(latest);
    }
  });
  await fc.assert(property, { seed: 1 });
});

test("what is shown for a refused pair is true by the rules", () => {
  const row = fc.array(fc.constantFrom(0, 1, 2), { minLength: 6, maxLength: 6 });
  const shown = { turns: 0, tiles: 0 };
  for (const board of fc.sample(fc.array(row, { minLength: 5, maxLength: 5 }), { seed: 1, numRuns: 15 })) {
    const judge = (grid, points) => playPair({ board: grid, shufflesLeft: 0 }, "none", points);
    const without = (cells) =>
      board.map((kinds, r) => kinds.map((kind, c) => (cells.some(([y, x]) => y === r + 1 && x === c + 1) ? 0 : kind)));
    const points = board.flatMap((kinds, r) => kinds.map((_, c) => [r + 1, c + 1]));
    for (const pair of points.flatMap((from) => points.map((to) => [from, to]))) {
      if (judge(board, pair).code !== "no_path") continue;
      const { path, crossed } = obstacleBetween(board, ...pair);
      shown[crossed.length > 0 ? "tiles" : "turns"]++;
      if (crossed.length === 0) {
        expect(judge(board, path)).toMatchObject({ code: "too_many_turns", args: { turns: path.length - 2 } });
      } else {
        expect(judge(without(crossed), path).ok).toBe(true);
        expect(judge(without(crossed.slice(1)), pair).code).toBe("no_path");
      }
    }
  }
  expect(Math.min(shown.turns, shown.tiles)).toBeGreaterThan(100);
});

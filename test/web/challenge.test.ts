import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { tilelink } from "../../package/index.ts";
import {
  challengeLink,
  cleanName,
  compareResults,
  mergeResults,
  receiveResults,
  rivalsIn,
} from "../../web/shell/sharing/challenge.ts";
import { readFragment } from "../../web/shell/sharing/fragment.ts";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

vi.stubGlobal("location", { origin: "https://example.com" });
vi.stubGlobal("localStorage", {
  getItem: () => null,
  setItem: () => {
    throw new Error("Blocked");
  },
});

const won = { status: "won", seconds: 60, hints: 0, score: 60, firstTry: true };

test("results rank by first try, win, hints, score and time", () => {
  const ranked = [
    { ...won, score: 3 },
    { ...won, score: 3, seconds: 61 },
    { ...won, score: 4, seconds: 1 },
    { ...won, score: 1, hints: 1 },
    { ...won, status: "lost", score: 1 },
    { ...won, status: "lost", gaveUp: true, score: 0 },
    { ...won, score: 1, firstTry: false },
  ];
  expect(ranked.toReversed().sort((a, b) => compareResults({}, a, b))).toEqual(ranked);
  expect(compareResults({ highScoreWins: true }, ranked[2], ranked[0])).toBeLessThan(0);
});

test("branches merge to the same results in any order", () => {
  const copies = fc.record({
    id: fc.constantFrom("a", "b", "c"),
    status: fc.constantFrom("won", "lost"),
    cut: fc.boolean(),
  });
  const branch = fc.array(
    copies.map(({ id, status, cut }) => ({ ...won, id, name: id, status, ...(!cut && { moves: [status] }) })),
  );
  const byId = (results) => Object.fromEntries(results.map((result) => [result.id, result]));
  fc.assert(
    fc.property(branch, branch, (a, b) => void expect(byId(mergeResults(a, b))).toEqual(byId(mergeResults(b, a)))),
  );
});

test("a link holds the player and the best seven others in 2,000 characters, with the moves that fit", async () => {
  const games = Array.from({ length: 10 }, (_, i) => tilelink.solution({ seed: String(i), rows: 12, cols: 12 }).moves);
  const contest = { link: "/tilelink?seed=a&edition=1", own: { ...won, score: 999, moves: games[9] } };
  receiveResults(
    contest,
    games.slice(0, 9).map((moves, i) => ({ ...won, id: `p${i}`, name: "二十个字".repeat(5), score: 9 - i, moves })),
  );
  const address = await challengeLink(contest, "Me", rivalsIn(contest));
  const { results } = await readFragment(contest.link, new URL(address).hash);
  expect(address.length).toBeLessThanOrEqual(2000);
  expect(results.map(({ score }) => score)).toEqual([999, 1, 2, 3, 4, 5, 6, 7]);
  expect([results[0].moves, results[1].moves, results[7].moves]).toEqual([games[9], games[8], undefined]);
});

test("a nickname is one line of twenty characters that cannot turn the text around it", () => {
  expect(cleanName(" \u202eAnn\n ")).toBe("Ann");
  expect(cleanName("👵".repeat(30))).toBe("👵".repeat(20));
});

test("an old challenge keeps its results, however many come after it", () => {
  const contests = Array.from({ length: 300 }, (_, seed) => ({ link: `/bulls?seed=${seed}&edition=1` }));
  for (const contest of contests) receiveResults(contest, [{ ...won, id: "a", name: "" }]);
  expect(contests.map((contest) => rivalsIn(contest).length)).toEqual(Array(300).fill(1));
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "../../package/index.ts";
import { VERSION } from "../../worker/version.ts";

const { bulls, sudoku, tilelink, doudizhu, games, randomSeed } = library;
const refusal = (fields) => expect.objectContaining({ name: "SameseedError", ...fields });

test("these exports are kept forever: add to the lists, and never take away", async () => {
  const namesIn = async (path) => Object.keys(await import(path)).sort();
  // A game's id is held by its golden vectors.
  expect(await namesIn("sameseed")).toEqual(["SameseedError", "games", "randomSeed", ...Object.keys(games)].sort());
  expect(await namesIn("sameseed/app")).toEqual(["app", "createApp"]);
  expect(await namesIn("sameseed/client")).toEqual(["SameseedError", "createClient"]);
  expect(Object.keys(bulls)).toEqual(["position", "play", "hint", "solution", "svg", "png", "text", "solve"]);
  expect(Object.keys(tilelink)).toEqual(["position", "play", "hint", "solution", "svg", "png", "text"]);
  expect(Object.keys(sudoku)).toEqual([
    "position",
    "play",
    "hint",
    "solution",
    "svg",
    "png",
    "text",
    "solve",
    "explain",
    "lesson",
  ]);
  expect(Object.keys(doudizhu)).toEqual(["position", "play", "hint", "svg", "png", "text", "deal", "advise"]);
});

test("the version in the code is the package's", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});

test.each(Object.keys(games))("%s is pure: a changed answer does not change the next", (id) => {
  const wipe = (value) => {
    if (typeof value !== "object" || value === null) return;
    for (const key of Object.keys(value)) {
      wipe(value[key]);
      value[key] = 0;
    }
  };
  for (const name of ["play", "hint"].filter((name) => name in games[id])) {
    const input = Object.freeze({ seed: "fig", moves: Object.freeze([]) });
    const first = games[id][name](input);
    const copy = structuredClone(first);
    wipe(first);
    expect(games[id][name](input)).toEqual(copy);
  }
});

test("a position's seed and options can be sent back, even when the seed is null", () => {
  const { givens } = sudoku.position({ seed: randomSeed() }).view;
  const own = sudoku.position({ givens });
  expect(own.seed).toBeNull();
  expect(sudoku.position({ seed: own.seed, ...own.options })).toEqual(own);
});

test("wrong input is refused as the API would refuse it", () => {
  expect(() => bulls.position()).toThrow(refusal({ code: "bad_parameter", parameter: "seed" }));
  expect(() => bulls.position({ seed: 7 })).toThrow(refusal({ code: "bad_parameter", parameter: "seed" }));
  expect(() => bulls.position({ seed: "fig", length: 9 })).toThrow(
    refusal({ code: "bad_parameter", parameter: "length" }),
  );
  expect(() => bulls.play({ seed: "fig", move: [] })).toThrow('The nearest is "moves"');
});

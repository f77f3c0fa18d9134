import { describe, expect, test } from "vitest";
import { app } from "../../package/app.ts";
import { FIXED } from "./cases.ts";
import { ADVICE, changedVectors, readFrom, vectorFor } from "./check.ts";
import vectors from "./vectors.json";

test("every seed gives the puzzle that it always gave", async () => {
  expect(await changedVectors(vectors, readFrom(app)), ADVICE).toEqual([]);
});

test("every case has its vector", () => {
  expect(Object.keys(vectors)).toEqual(expect.arrayContaining(FIXED));
});

describe("a daily's vector", () => {
  const url = "/v1/daily?date=2026-12-25";
  const addOption = ([bulls]) => Object.assign(bulls, { options: { added: true, ...bulls.options } });
  const addGame = (puzzles) => puzzles.push({ link: "/nim?seed=daily-2026-12-25&edition=1", options: { heap: 9 } });

  /** Reads the real dailies, and edits them as a later release might. */
  const readEdited = (edit) => async (urls) => {
    const answers = await readFrom(app)(urls);
    for (const { puzzles } of answers) edit(puzzles);
    return answers;
  };
  const changesAfter = (edit, pinned = vectors[url]) => changedVectors({ [url]: pinned }, readEdited(edit));

  test.each([
    ["option", addOption],
    ["game", addGame],
  ])("allows an added %s, which a new vector pins", async (_, add) => {
    expect(await changesAfter(add)).toEqual([]);
    expect(await changesAfter(() => {}, await vectorFor(url, readEdited(add)))).toHaveLength(1);
  });

  test.each([
    ["a changed option", ([bulls]) => bulls.options.guesses++],
    ["a changed option of the last game", (puzzles) => puzzles[3].options.seat++],
    ["a removed option", ([bulls]) => delete bulls.options.repeats],
    ["a changed link", ([bulls]) => Object.assign(bulls, { link: `${bulls.link}&added=true` })],
    ["a removed game", (puzzles) => puzzles.splice(3)],
  ])("catches %s", async (_, edit) => {
    expect(await changesAfter(edit)).toHaveLength(1);
  });
});

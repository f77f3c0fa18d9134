import { createHash } from "node:crypto";
import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { unfinishedIn } from "../../web/shell/history/records.ts";
import { resultAt } from "../../web/shell/history/results.ts";
import { nameRun, stageSeed } from "../../web/shell/runs/link.ts";
import { newProfile, newTab } from "./browser.ts";

const entry = { id: "cards", settings: { bot: ["expert", "easy"] } };

/** So many deals that count. One that scores null is dealt again. */
const match = {
  name: "match",
  choices: { deals: ["2", "6"] },
  next({ results, choices }) {
    const counted = results.filter((score) => score !== null).length;
    return counted >= Number(choices.deals) ? "won" : { label: `${counted}.${results.length}`, options: {} };
  },
  isResult: (saved) => saved === null || typeof saved === "number",
  total: ({ results }) => results.reduce((sum, score) => sum + score, 0),
};

const named = (query) => nameRun(entry, match, new URLSearchParams(query));

/** Opens the run's stage, and gives a function that ends it with a result and moves on. */
function openStage(tab, name) {
  const current = new tab.CurrentStage({ ...match, resultOf: ({ result }) => result }, name);
  const finish = (result) => {
    const attempt = signal({ began: {}, end: { seconds: 10, hints: 1 } });
    current.watch({ attempt, status: "won", isConfirmed: true, result })();
    if (!current.outcome) current.moveOn();
    return current;
  };
  return { current, finish };
}

const play = (tab, name, ...results) => results.map((result) => openStage(tab, name).finish(result)).at(-1);

async function inNewProfile() {
  newProfile();
  return newTab();
}

test("a run has one link, with its edition and without its defaults", () => {
  expect(named("bot=EASY&from=chat&deals=2&seed= Ｆig*").link).toBe("/cards/match?seed=fig%2A&edition=1&bot=easy");
  expect(named("").link).toMatch(/^\/cards\/match\?seed=[a-z-]{20}&edition=1$/);
});

test.each([
  ["seed=a&edition=2", "not_a_choice"],
  ["seed=a&deals=4", "not_a_choice"],
  ["seed=", "seed_length"],
])("%s is refused", (query, cause) => {
  expect(() => named(query)).toThrow(expect.objectContaining({ args: expect.objectContaining({ cause }) }));
});

test("a stage's seed is the start of a SHA-256, whatever the choices", () => {
  const digest = createHash("sha256").update("/cards/match\n2.1\n斗地主").digest("hex");
  expect(stageSeed(named("seed=斗地主&deals=6"), "2.1")).toBe(digest.slice(0, 16));
});

test("a run adds up its stages, its first result outlasts a second try, and that is unfinished meanwhile", async () => {
  const [tab, name] = [await inNewProfile(), named("seed=total")];
  const first = { status: "won", seconds: 30, hints: 3, score: 2, firstTry: true };
  const last = play(tab, name, 3, null, -1);
  expect([last.outcome, unfinishedIn(await tab.history())]).toEqual([first, []]);
  last.restart();
  play(tab, name, 9);
  expect(unfinishedIn(await tab.history())).toMatchObject([{ link: name.link, stagesPlayed: 1 }]);
  expect(play(tab, name, 9).outcome).toMatchObject({ score: 18, firstTry: false });
  expect(resultAt(await tab.history(), name.link).outcome).toEqual(first);
});

test("a run that is only looked at is the same run at the next visit, and is not unfinished", async () => {
  const [tab, name] = [await inNewProfile(), named("seed=look")];
  expect(openStage(tab, name).current.attempt.origin).toBe(openStage(tab, name).current.attempt.origin);
  expect(unfinishedIn(await tab.history())).toEqual([]);
});

test("a tab that has fallen behind changes nothing", async () => {
  const [tab, name] = [await inNewProfile(), named("seed=tabs&deals=6")];
  const behind = openStage(tab, name);
  play(tab, name, 1, 2);
  const ahead = await tab.history();
  expect([behind.finish(50).after.results, await tab.history()]).toEqual([[1], ahead]);
});

const stage = (result) => ({ label: "x", seconds: 10, hints: 1, result });

test.each([
  { at: 3, played: [stage(1)] },
  { at: 2, played: [stage(1), stage(1)] },
  { at: 1, played: [stage("many")] },
])("a run with the notes %j is damaged, and starts from the beginning", async (notes) => {
  const [tab, name] = [await inNewProfile(), named("seed=damaged")];
  const { attempt } = openStage(tab, name).current;
  await tab.record([{ ...attempt, revision: 1, board: { moves: [], undone: [], notes } }]);
  expect(openStage(tab, name).current).toMatchObject({ isDamaged: true, before: { results: [] } });
  expect(play(tab, name, 1, 2).outcome.score).toBe(3);
});

import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { nameRun, stageSeed } from "../../web/shell/runs/link.ts";
import { SavedPlace, startOf } from "../../web/shell/runs/place.ts";
import { readSave, writeSave } from "../../web/shell/saves/saves.ts";
import { itemKeys } from "../../web/shell/store/storage.ts";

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
const stage = (result) => ({ label: "x", seconds: 10, hints: 1, firstTry: true, result });

function play(saved, ...results) {
  for (const result of results) {
    const place = saved.finish(saved.read() ?? startOf(1), stage(result));
    if (!saved.outcomeOf(place)) saved.moveOn(place);
  }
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

test("a run adds up its stages, and its first outcome outlasts a second try", () => {
  const name = named("seed=total");
  const saved = new SavedPlace(match, name);
  play(saved, 3, null, -1);
  const first = { status: "won", seconds: 30, hints: 3, score: 2, firstTry: true };
  expect([readSave(name.link).outcome, saved.read().at]).toEqual([first, 2]);
  saved.restart(saved.read());
  play(saved, 9, 9);
  expect(saved.outcomeOf(saved.read())).toMatchObject({ score: 18, firstTry: false });
  expect(readSave(name.link).outcome).toEqual(first);
});

test("a finished run that came without its place is not damaged, and keeps its result", () => {
  const name = named("seed=abridged");
  const saved = new SavedPlace(match, name);
  play(saved, 1, 2);
  writeSave(name.link, { ...readSave(name.link), moves: [], notes: null });
  expect(saved.isDamaged).toBe(false);
  play(saved, 9, 9);
  expect(readSave(name.link).outcome.score).toBe(3);
});

test("a tab that has fallen behind changes nothing", () => {
  const saved = new SavedPlace(match, named("seed=tabs&deals=6"));
  const behind = startOf(1);
  play(saved, 1, 2);
  const ahead = saved.read();
  const late = saved.finish(behind, stage(50));
  saved.moveOn(late);
  expect([late.played, saved.read()]).toEqual([[stage(1)], ahead]);
});

test.each([
  { run: 2, tries: 1, at: 0, played: [] },
  { run: 1, tries: 1, at: 3, played: [stage(1)] },
  { run: 1, tries: 1, at: 2, played: [stage(1), stage(1)] },
  { run: 1, tries: 1, at: 1, played: [stage("many")] },
])("the place %j is backed up before it is replaced", (notes) => {
  const name = named(`seed=damaged ${JSON.stringify(notes).length} ${notes.at}`);
  const saved = new SavedPlace(match, name);
  saved.begin(startOf(1));
  writeSave(name.link, { ...readSave(name.link), notes });
  expect([saved.isDamaged, saved.read()]).toEqual([true, null]);
  play(saved, 1);
  expect(itemKeys()).toContain(`unreadable:1:${name.link}`);
});

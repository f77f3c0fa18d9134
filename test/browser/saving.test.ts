import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { api, button, fromMenu, newPhone, open, outcomeOf, savedGame, visit } from "./support.ts";

const link = "/bulls?seed=orchard&edition=1";
const key = `sameseed:game:${link}`;
const [secret] = (await api.bulls.solution({ seed: "orchard" })).moves;
const [first, second, third] = [1, 2, 3].map((turn) => secret.slice(turn) + secret.slice(0, turn));
const guesses = (page) => page.locator("li.scored .bulls-tiles").allTextContents();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function withStorage(items, options) {
  const page = await open("/archive", options);
  await page.evaluate((all) => Object.assign(localStorage, all), items);
  return page;
}

test("moves, notes and the clock survive a reload and the back button", async () => {
  const phone = await newPhone();
  await phone.clock.install();
  const page = await visit(await phone.newPage(), link);
  await page.keyboard.type(`${first}\nn5n`);
  await phone.clock.runFor(125_000);
  for (const leave of [
    () => page.reload(),
    () =>
      page
        .getByLabel("Sameseed home")
        .click()
        .then(() => page.getByText("Pick up where").waitFor())
        .then(() => page.goBack()),
  ]) {
    await leave();
    await button(page, "5, struck out").waitFor();
    expect(await guesses(page)).toEqual([first]);
    expect(await page.getByRole("timer").textContent()).toMatch(/^2:\d\d$/);
  }
});

test("two tabs play one game, and neither overwrites the other", async () => {
  const phone = await newPhone();
  const [one, other] = [await visit(await phone.newPage(), link), await visit(await phone.newPage(), link)];
  await one.keyboard.type(`${first}\n`);
  await expect.poll(() => guesses(other)).toEqual([first]);
  await other.keyboard.type(`${second}\n`);
  await expect.poll(() => guesses(one)).toEqual([first, second]);
  await one.close({ runBeforeUnload: true });
  expect((await savedGame(other)).moves).toEqual([first, second]);
});

const whole = {
  format: 1,
  moves: [first],
  undone: [],
  notes: {},
  seconds: 5,
  hints: 0,
  startedOn: "2026-12-25",
  changedAt: 1,
  outcome: null,
};

test.each([
  ["cut short", JSON.stringify(whole).slice(0, 30), []],
  ["of a later format", JSON.stringify({ ...whole, format: 2 }), []],
  ["with bad notes", JSON.stringify({ ...whole, notes: { 5: 7 } }), [first]],
  ["with an illegal move", JSON.stringify({ ...whole, moves: [first, "11", third] }), [first]],
])("a save that is %s is kept aside, and play goes on", async (_, text, kept) => {
  const page = await visit(await withStorage({ [key]: text }), link);
  await page.getByText("A copy of it has been kept").waitFor();
  await page.keyboard.type(`${second}\n`);
  await expect.poll(() => guesses(page)).toEqual([...kept, second]);
  expect((await stored(page))[`sameseed:unreadable:1:${link}`]).toBe(text);
  expect((await savedGame(page)).moves).toEqual([...kept, second]);
});

test("full storage does not stop play, and a damaged save is then left where it is", async () => {
  const page = await withStorage({ [key]: "damaged" });
  await page.evaluate(() => {
    for (let size = 2 ** 22, item = 0; size >= 1; ) {
      try {
        localStorage.setItem(`ballast${item++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await visit(page, link);
  await page.keyboard.type(`${secret}\n`);
  expect(await outcomeOf(page)).toBe("You won!");
  await page.getByText("not saving your game").waitFor();
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe("damaged");
});

test("starting again asks first, and keeps the first outcome", async () => {
  const page = await open(link);
  await page.keyboard.type(`${first}\n${secret}\n`);
  await outcomeOf(page);
  await fromMenu(page, "Start again");
  await button(page.getByRole("dialog"), "Start again").click();
  await page.locator(".keypad").waitFor();
  await page.keyboard.type(`${secret}\n`);
  await outcomeOf(page);
  expect(await savedGame(page)).toMatchObject({ moves: [secret], outcome: { score: 2 } });
});

const FORMAT_1 = JSON.parse(readFileSync("test/golden/saves-format-1.json", "utf8"));

test.each(Object.keys(FORMAT_1))("a saved game of format 1 opens whole: %s", async (name) => {
  const save = FORMAT_1[name];
  const page = await visit(await withStorage({ [name]: JSON.stringify(save) }), name.replace("sameseed:game:", ""));
  const clock = (await page.getByRole("timer").textContent())
    .split(":")
    .reduce((sum, part) => 60 * sum + Number(part), 0);
  expect(clock).toBeGreaterThanOrEqual(save.seconds);
  if (save.outcome) expect(await outcomeOf(page)).toBe("You won!");
  await page.getByLabel("Sameseed home").click();
  await page.locator(".dailies").waitFor();
  const after = await stored(page);
  expect(Object.keys(after).filter((other) => !/^sameseed:(tries|player)$/.test(other))).toEqual([name]);
  expect(JSON.parse(after[name])).toEqual({ ...save, seconds: expect.any(Number), changedAt: expect.any(Number) });
});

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

test("two tabs play one game, and the home page in a third follows", async () => {
  const phone = await newPhone();
  const [one, other] = [await visit(await phone.newPage(), link), await visit(await phone.newPage(), link)];
  const home = await visit(await phone.newPage(), "/");
  await one.keyboard.type(`${first}\n`);
  await home.getByRole("link", { name: "orchard" }).waitFor();
  await expect.poll(() => guesses(other)).toEqual([first]);
  await other.keyboard.type(`${second}\n`);
  await expect.poll(() => guesses(one)).toEqual([first, second]);
  await one.keyboard.type(`${third}\n`);
  await one.close();
  expect((await savedGame(other)).moves).toEqual([first, second, third]);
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
  ["with bad notes", { ...whole, notes: { 5: 7 } }],
  ["with an illegal move", { ...whole, moves: [first, "11", third] }],
])("a save %s is kept aside, and play goes on", async (_, save) => {
  const page = await visit(await withStorage({ [key]: JSON.stringify(save) }), link);
  await page.getByText("A copy of it has been kept").waitFor();
  await page.keyboard.type(`${second}\n`);
  await expect.poll(() => guesses(page)).toEqual([first, second]);
  const copies = Object.entries(await stored(page)).filter(([name]) => name.startsWith("sameseed:unreadable:"));
  expect(copies.map(([, text]) => JSON.parse(text).board)).toMatchObject([{ moves: save.moves, notes: save.notes }]);
  expect((await savedGame(page)).moves).toEqual([first, second]);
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
  expect(await savedGame(page)).toMatchObject({
    moves: save.moves,
    undone: save.undone,
    notes: save.notes,
    hints: save.hints,
  });
});

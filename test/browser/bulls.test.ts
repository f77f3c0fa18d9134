import { expect, test } from "vitest";
import {
  api,
  button,
  expectAccessible,
  fromMenu,
  giveUp,
  intercept,
  isInView,
  open,
  outcomeOf,
  savedGame,
  visit,
} from "./support.ts";

const seed = "pasture";
const link = `/bulls?seed=${seed}&edition=1`;
const [secret] = (await api.bulls.solution({ seed })).moves;
const wrong = secret.slice(1) + secret[0];
const alsoWrong = secret.slice(2) + secret.slice(0, 2);
const scored = (page) => page.locator(".history li.scored");
const typed = async (page) => (await page.locator(".typing .bulls-tiles").textContent()).trim();

test("taps win a game, and the review sets each guess beside the solver's", async () => {
  const page = await open(link);
  await expectAccessible(page);
  for (const guess of [wrong, alsoWrong, secret]) {
    for (const digit of guess) await button(page, digit).click();
    await button(page, "Guess").click();
  }
  expect(await outcomeOf(page)).toBe("You won!");
  expect(await page.locator(".bulls-score b").allTextContents()).toEqual(["0A4B", "0A4B", "4A0B"]);
  const second = page.locator(".review tbody tr").nth(1);
  await expect.poll(() => second.locator("b").allTextContents()).toEqual([alsoWrong, "✓"]);
  expect(await second.locator("td").first().textContent()).toBe("9");
  await expectAccessible(page);
});

test("the keyboard alone loses a game, and only then does the secret show", async () => {
  const page = await open(`${link}&guesses=2`);
  await page.keyboard.type(`${wrong}\n`);
  await scored(page).waitFor();
  expect(await page.locator(".secret .bulls-tiles").textContent()).toBe("????");
  await expect.poll(() => page.getByRole("log").textContent()).toContain("0 bulls, 4 cows. 1 guess left.");
  await page.keyboard.type(`${wrong}\n`);
  await page.getByText("You have tried that already").first().waitFor();
  for (const _ of wrong) await page.keyboard.press("Backspace");
  await page.keyboard.type(`${alsoWrong}\n`);
  expect(await outcomeOf(page)).toBe("Not this time");
  expect(await page.locator(".secret .bulls-tiles").textContent()).toBe(secret);
});

test("hints alone win", async () => {
  const page = await open(link);
  let guesses = 0;
  for (let guess = ""; guess !== secret; guesses++) {
    await button(page, "Hint").click();
    await expect.poll(() => typed(page)).toHaveLength(4);
    guess = await typed(page);
    await button(page, "Guess").click();
    await scored(page).nth(guesses).waitFor();
  }
  expect(await outcomeOf(page)).toBe("You won!");
  expect(guesses).toBeLessThanOrEqual(7);
  expect((await savedGame(page)).outcome).toMatchObject({ status: "won", hints: guesses, score: guesses });
});

test("the keypad prevents repeats, and a short guess is refused in the player's language", async () => {
  const page = await open(link, { locale: "zh-CN" });
  await page.keyboard.type("11");
  expect(await button(page, "1").getAttribute("aria-disabled")).toBe("true");
  await page.getByText("1 重复了").waitFor();
  await page.keyboard.type("2\n");
  await page.getByText("要猜 4 位数字，现在是 2 位。").waitFor();
  expect(await typed(page)).toBe("12");
  await expectAccessible(page);
});

test("marks on digits last, and the count shows only when asked for", async () => {
  const page = await open(link);
  await page.keyboard.type(`n377n${wrong}\n`);
  await scored(page).waitFor();
  expect(await page.getByText("still fit").count()).toBe(0);
  await button(page, "Count").click();
  await page.reload();
  await page.getByText("9 secrets still fit.").waitFor();
  await button(page, "3, struck out").waitFor();
  await button(page, "7, ringed").waitFor();
});

test("a half-typed guess outlives a reload, and stays out of other games", async () => {
  const page = await open(link);
  await page.keyboard.type(wrong.slice(0, 2));
  await expect.poll(() => page.evaluate(() => localStorage["sameseed:draft:bulls"])).toContain(wrong.slice(0, 2));
  expect(await typed(await visit(page, "/bulls?seed=other"))).toBe("");
  expect(await typed(await visit(page, link))).toBe(wrong.slice(0, 2));
});

test("a result card or a dialog that cannot be loaded offers a reload, which brings it", async () => {
  const page = await open(link);
  await intercept(page, "**/assets/*", (route) => route.fulfill({ status: 404 }));
  await button(page, "Share").click();
  await button(page.getByRole("dialog"), "Try again").waitFor();
  await button(page, "Close").click();
  await page.keyboard.type(`${secret}\n`);
  await button(page, "Try again").waitFor();
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, "Try again").click();
  expect(await outcomeOf(page)).toBe("You won!");
});

async function startAgain(page) {
  await fromMenu(page, "Start again");
  await button(page.getByRole("dialog"), "Start again").click();
}

test("starting again clears a guess that was half typed", async () => {
  const page = await open(link);
  await page.keyboard.type(`${wrong}\n12`);
  await scored(page).waitFor();
  await startAgain(page);
  await expect.poll(() => scored(page).count()).toBe(0);
  expect(await typed(page)).toBe("");
});

test("a puzzle that is played again says so, is no personal best, and shares its first result", async () => {
  const page = await open(link);
  const facts = () => page.locator(".result p").textContent();
  await page.keyboard.type(`${wrong}\n${secret}\n`);
  expect(await facts()).toMatch(/no hints · A personal best$/);
  await startAgain(page);
  await page.keyboard.type(`${secret}\n`);
  expect(await facts()).toMatch(/no hints · not the first try$/);
  await button(page, "Share result").click();
  expect(await page.locator(".share-text").textContent()).toContain("2 guesses, no hints");
});

test("the keyboard that starts a replay can step through it", async () => {
  const page = await open(`${link}&moves=${wrong},${secret}`);
  await button(page, "Watch the replay").press("Enter");
  await page.getByRole("slider").waitFor();
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await button(page, "Play").waitFor();
  expect(await page.locator(".stepper p").textContent()).toContain("Move 1 of 2");
});

test("the secret that Give up shows keeps no streak after Start again, and the records open on this game", async () => {
  const page = await open("/bulls/daily");
  const daily = new URL(page.url());
  const [secret] = (await api.bulls.solution({ seed: daily.searchParams.get("seed") })).moves;
  const shown = () => page.locator(".secret .bulls-tiles").textContent();
  await giveUp(page);
  await expect.poll(shown).toBe(secret);
  expect(await page.getByText("Watch the solution").count()).toBe(0);
  await fromMenu(page, "Start again");
  await button(page.getByRole("dialog", { name: "Start again" }), "Start again").click();
  await expect.poll(shown).toBe("????");
  await page.keyboard.type(`${secret}\n`);
  await page.getByText("You won!").waitFor();
  expect(await page.locator(".result").textContent()).not.toContain("personal best");
  await visit(page, "/archive");
  expect(await button(page, "Bulls and Cows").getAttribute("aria-pressed")).toBe("true");
  const [streak] = await page.getByRole("row", { name: "Bulls and Cows" }).getByRole("cell").allTextContents();
  expect(streak).toBe("0");
  expect(await (await visit(page, "/")).locator(".daily .state.won").textContent()).toBe("Won");
});

test("on a small phone the secret and the last eight guesses stay in view beside the result", async () => {
  const page = await open("/bulls?seed=fig&guesses=9", { viewport: { width: 375, height: 553 } });
  await page.keyboard.type("0123 0124 0125 0126 0127 0128 0129 2103 2104 ".replaceAll(" ", "\n"));
  expect(await outcomeOf(page)).toBe("Not this time");
  const rows = page.locator(".history li");
  const parts = [page.locator(".history .secret"), rows.nth(1), rows.last(), button(page, "Share result")];
  await expect.poll(() => Promise.all(parts.map(isInView))).toEqual([true, true, true, true]);
});

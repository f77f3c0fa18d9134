import { expect, test } from "vitest";
import { formatScore } from "../../worker/games/bulls/rules/guess.ts";
import { scoreOf } from "../../worker/games/bulls/rules/score.ts";
import {
  api,
  button,
  expectAccessible,
  fromMenu,
  intercept,
  isInView,
  open,
  origin,
  outcomeOf,
  visit,
} from "./support.ts";

const SLIP = "0123-0A2B,4567-1A1B,8901-1A1B,2345-0A1B,6789-0A2B,1357-0A1B,2468-2A0B";
const rows = (page, kind = "") => page.locator(`.bulls-solver li${kind} .bulls-tiles`).allTextContents();
const verdict = (page) => page.locator(".bulls-solver .card").textContent();

async function enter(page, guess, score) {
  await page.getByLabel("Guess", { exact: true }).fill(guess);
  await page.locator("form select").selectOption(score);
}

test("the solver marks the score that slipped, gives the secret, and lets the score be corrected in place", async () => {
  const page = await open(`/bulls/solver?scores=${SLIP}`);
  await page.getByText("should be 0A1B").waitFor();
  expect(await rows(page, ".wrong")).toEqual(["0123"]);
  expect(await verdict(page)).toContain("the secret is 9461");
  await expectAccessible(page);
  await page.getByLabel("Score of 0123").selectOption("0A1B");
  await page.reload();
  await page.getByText("Only 9461 fits").waitFor();
});

test("after a wrong score the solver goes on to the secret, with each answer in view on a small phone", async () => {
  const scores = "0123-0A2B,1245-1A1B,4260-0A0B,7315-2A2B,3715-0A4B";
  const secret = "1537";
  const page = await open(`/bulls/solver?scores=${scores}`, { viewport: { width: 375, height: 553 } });
  const advised = page.locator(".card .secret");
  for (let guess = ""; guess !== secret; ) {
    await expect.poll(() => advised.textContent()).not.toBe(guess);
    guess = await advised.textContent();
    expect([await isInView(advised), await isInView(button(page, "Add"))]).toEqual([true, true]);
    await enter(page, "", formatScore(scoreOf(secret, guess)));
    await button(page, "Add").press("Space");
  }
  await page.getByText(`the secret is ${secret}`).waitFor();
});

test("the solver marks every suspect, and a second Enter adds nothing", async () => {
  const page = await open("/bulls/solver");
  for (const guess of ["0123", "4567"]) {
    await enter(page, guess, "0A0B");
    await page.getByLabel("Guess", { exact: true }).press("Enter");
    await page.keyboard.press("Enter");
  }
  await expect.poll(() => rows(page, ".wrong")).toEqual(["0123", "4567"]);
  expect(await rows(page)).toHaveLength(2);
  await button(page, "Remove 4567").click();
  await page.getByText("360 secrets fit").waitFor();
});

test("the review ticks a guess that is as good as the solver's, by the measure that it shows", async () => {
  const puzzle = { seed: "m1", symbols: 6, repeats: true };
  const [secret] = (await api.bulls.solution(puzzle)).moves;
  const page = await open(`/bulls?${new URLSearchParams(puzzle)}`);
  await page.keyboard.type(`2115\n${secret}\n`);
  await outcomeOf(page);
  const first = page.locator(".review tbody tr").first();
  await expect
    .poll(() => first.locator("td").allTextContents())
    .toEqual(["1296", "2115leaves 185", "✓yours is as good"]);
});

test("a request that failed, in the solver or the review, can be tried again", async () => {
  const [secret] = (await api.bulls.solution({ seed: "fig" })).moves;
  const page = await open("/bulls?seed=fig");
  const failOnce = () => intercept(page, "**/v1/bulls/solve*", (route) => route.abort(), { times: 1 });
  await failOnce();
  await page.keyboard.type(`${secret}\n`);
  await button(page, "Try again").click();
  await page.getByText("yours is as good").waitFor();
  await failOnce();
  await page.goto("/bulls/solver");
  await button(page, "Try again").click();
  await page.getByText("5040 secrets fit").waitFor();
});

test("a number set for a friend gives an ordinary link, which is no first try for whoever set it", async () => {
  const page = await open("/bulls?seed=fig&guesses=5", { permissions: ["clipboard-read", "clipboard-write"] });
  await fromMenu(page, "New game");
  await page.getByRole("link", { name: "Set a number for a friend" }).click();
  await page.getByLabel("Your secret number").fill("1123");
  await page.keyboard.press("Enter");
  await page.getByText("1 comes more than once").waitFor();
  await page.getByLabel("Your secret number").fill("０５２７");
  await page.keyboard.press("Enter");
  await page.getByText("The link is ready").waitFor();
  await expectAccessible(page);
  await button(page, "Share").click();
  await button(page, /^Copy/).first().click();
  await page.getByText("Copied").waitFor();
  const link = (await page.evaluate(() => navigator.clipboard.readText())).replace(origin, "");
  expect(link).toMatch(/^\/bulls\?seed=[a-z-]{20}&edition=1&guesses=5$/);
  await visit(page, link);
  await page.keyboard.type("0527\n");
  expect(await outcomeOf(page)).toBe("You won!");
  await page.getByText("not the first try").waitFor();
});

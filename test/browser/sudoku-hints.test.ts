import { expect, test } from "vitest";
import { drawn, key, label, link, nearlySolved, notice, solution, tap } from "./sudoku-support.ts";
import { api, button, expectAccessible, open, outcomeOf, savedGame } from "./support.ts";

const X_WING = "760002008009700300320050076090500080007000200030004010682015007953007801471800050";
const CHAIN = "186200004297054160453601200500140600019500420604030001005410970961020845740005310";
const CONTRADICTION = "000690008300408700060702094100060400006307100003080005680500040005006001200070000";

async function openAtFirstStep(givens) {
  const page = await open(`/sudoku?givens=${givens}`);
  await page.keyboard.press("h");
  await button(page, "Show me").click();
  return [page, (await api.sudoku.hint({ givens, moves: [] })).steps[0]];
}

test("hints alone win, and each counts once", async () => {
  const page = await open(`/sudoku?givens=${nearlySolved(10)}`);
  for (let hints = 0; hints < 10; hints++) {
    await button(page, "Hint").click();
    await button(page, "Show me").click();
    await button(page, /^Place \d$/).click();
  }
  expect(await outcomeOf(page)).toBe("You won!");
  expect(await page.locator(".result p").textContent()).toContain("10 hints");
});

test("a hint says where to look, then draws each step, then places the digit", async () => {
  const { steps, move } = await api.sudoku.hint({ givens: X_WING, moves: [] });
  const page = await open(`/sudoku?givens=${X_WING}`);
  await page.keyboard.type("fh");
  await expect.poll(() => notice(page)).toMatch(/^Look at \w+ \d and \w+ \d\. Can you find an X-wing\?$/);
  expect([await drawn(page, ".house"), await drawn(page, ".emphasis"), await drawn(page, ".answer")]).toEqual([
    18, 0, 0,
  ]);
  await expectAccessible(page);

  await button(page, "Show me").click();
  expect(await notice(page)).toBe(steps[0].text);
  const parts = await Promise.all([".base", ".cover", ".solid", ".struck"].map((part) => drawn(page, part)));
  expect(parts).toEqual([2, 2, 4, steps[0].eliminations.length]);
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  expect(await notice(page)).toBe(steps[1].text);
  expect(await page.locator(".answer").textContent()).toBe(move[5]);
  await button(page, "Previous step").click();
  expect(await page.locator(".walkthrough-bar b").textContent()).toBe("Step 1 of 2");

  await page.keyboard.type("hh");
  const { moves, notes, hints } = await savedGame(page);
  expect([moves, hints]).toEqual([[move], 1]);
  expect(steps[0].eliminations.filter(({ cell, digit }) => notes[cell]?.includes(digit))).toEqual([]);
  expect(await page.locator(":focus").getAttribute("id")).toBe(move.slice(0, 4));
});

test("a chain is drawn link by link, strong and weak in turn", async () => {
  const [page, { args }] = await openAtFirstStep(CHAIN);
  const links = await page.locator(".grid .link").evaluateAll((all) => all.map((one) => one.classList[1]));
  expect(links).toEqual(args.chain.slice(1).map((_, at) => (at % 2 === 0 ? "strong" : "weak")));
  await page.keyboard.press("Escape");
  expect(await drawn(page, ".overlay")).toBe(0);
});

test("in Chinese too, each link of a chain says why it holds", async () => {
  const { chain } = (await api.sudoku.hint({ givens: CHAIN, moves: [] })).steps[0].args;
  const page = await open(`/sudoku?givens=${CHAIN}`, { locale: "zh-CN" });
  await page.keyboard.press("h");
  await button(page, "看讲解").click();
  const kinds = { r: "行", c: "列", b: "宫" };
  const reasons = chain
    .filter(({ holds }) => holds)
    .map(({ house, digit }) => (house ? `第 ${house[1]} ${kinds[house[0]]}的 ${digit} 只能在` : `它只能是 ${digit}`));
  expect(reasons.length).toBeGreaterThan(1);
  expect(await notice(page)).toMatch(new RegExp(reasons.join(".*")));
});

test("a contradiction shows the digits that would follow, in order", async () => {
  const [page, { args }] = await openAtFirstStep(CONTRADICTION);
  expect(await page.locator(".forced").allTextContents()).toEqual(
    args.forced.map(({ digit }, at) => `${digit}${at + 1}`),
  );
  expect(await drawn(page, ".error")).toBeGreaterThan(0);
});

test("the last step selects its cell, so that the keypad can place the digit", async () => {
  const { move } = await api.sudoku.hint({ givens: nearlySolved(40), moves: [] });
  const [page] = await openAtFirstStep(nearlySolved(40));
  await key(page, move[5]).click();
  expect((await savedGame(page)).moves).toEqual([move]);
});

test("a hint points out a wrong digit, and offers to erase it or to go back", async () => {
  const page = await open(link);
  const wrong = (solution.grid[0] % 9) + 1;
  for (const move of [`r1c1=${wrong}`, solution.moves[1]]) await tap(page, move);
  await button(page, "Hint").click();
  await expect.poll(() => notice(page)).toBe("Look at box 1. A digit there is wrong.");
  await button(page, "Show me").click();
  await expectAccessible(page);
  await button(page.locator(".notice"), "Erase").click();
  expect(await label(page, "r1c1")).toBe("Empty, row 1, column 1");

  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await button(page.locator(".notice"), "Back to the first mistake").click();
  await expect.poll(() => drawn(page, ".written")).toBe(0);
});

test("a hint that cannot be had says so, and is not counted", async () => {
  const page = await open(link);
  await page.route("**/hint?*", (route) => route.abort());
  await page.keyboard.type("fh");
  await expect.poll(() => notice(page)).toContain("cannot be reached");
  expect((await savedGame(page)).hints).toBe(0);
});

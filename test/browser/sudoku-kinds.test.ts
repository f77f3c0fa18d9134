import { expect, test } from "vitest";
import { cell, drawn, key, label, notice } from "./sudoku-support.ts";
import { api, button, expectAccessible, fromMenu, isInView, open, outcomeOf, visit } from "./support.ts";

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

test("a child picks the smallest grid by its picture, and wins it with its four keys and a plain hint", async () => {
  const page = await open("/sudoku?seed=fig&level=diabolical&symmetry=none", SMALL_PHONE);
  await fromMenu(page, "New game");
  expect(await button(page, "4×4").isVisible()).toBe(false);
  await page.getByText("Kind and more options").click();
  await button(page, "4×4").click();
  expect(await page.locator(".presets button").allTextContents()).toEqual(["Easy", "Medium", "Hard"]);
  expect(await isInView(button(page, "Start"))).toBe(true);
  await button(page, "Easy").click();
  await page.getByLabel("Seed", { exact: true }).fill("plum");
  await button(page, "Start").click();
  await page.getByText("plum · 4×4 · Easy").waitFor();
  expect(await page.locator(".keypad b").allTextContents()).toEqual(["1", "2", "3", "4"]);
  await page.keyboard.press("5");
  expect(await drawn(page, ".written")).toBe(0);

  await button(page, "Hint").click();
  await button(page, "Show me").click();
  expect(await notice(page)).not.toMatch(/r\dc\d|cell|candidate/);
  await button(page, "Close").click();
  for (const move of (await api.sudoku.solution({ seed: "plum", size: 4, level: "easy" })).moves) {
    await cell(page, move.slice(0, 4)).click();
    await key(page, move[5]).click();
  }
  expect(await outcomeOf(page)).toBe("You won!");
  await fromMenu(page, "New game");
  expect(await button(page, "4×4").getAttribute("aria-pressed")).toBe("true");
});

test("a killer's cage is drawn, spoken and summed, and its sum is clear of the notes at 320 px", async () => {
  const { cages } = (await api.sudoku.position({ seed: "fig", variant: "killer" })).view;
  const page = await open("/sudoku?seed=fig&variant=killer", SMALL_PHONE);
  expect(await page.locator(".cage text").allTextContents()).toEqual(cages.map(({ sum }) => String(sum)));
  const { sum, cells } = cages.find((cage) => cage.cells.length === 2 && cage.sum > 6 && cage.sum < 14);
  await cell(page, cells[0]).click();
  expect(await label(page, cells[0])).toContain(`cage of ${sum}: ${cells.join(" ")}`);
  await button(page, "Sums").click();
  const pairs = [1, 2, 3, 4, 5, 6]
    .filter((low) => low < sum - low && sum - low < 10)
    .map((low) => `${low}+${sum - low} `);
  expect(await page.locator(".combinations b").allTextContents()).toEqual(pairs);
  await page.keyboard.press(pairs[0][0]);
  expect(await page.locator(".combinations b").allTextContents()).toEqual([pairs[0]]);

  await page.keyboard.type("0f");
  const { gap, smallest } = await page.evaluate(() => {
    const [sum, note] = [".cage text", ".mark text"].map((part) => document.querySelector(part));
    const sizeOf = (text) => Number.parseFloat(getComputedStyle(text).fontSize);
    // A digit stands about three quarters of its font's size above its baseline.
    const noteTop = Number(note.getAttribute("y")) + (0.36 - 0.75) * sizeOf(note);
    return {
      gap: noteTop - sum.getAttribute("y"),
      smallest: Math.min(sizeOf(sum), sizeOf(note)) * note.getScreenCTM().a,
    };
  });
  expect(gap).toBeGreaterThan(0);
  expect(smallest).toBeGreaterThan(8);
  await expectAccessible(page);
  await fromMenu(page, "How to play");
  await page.getByRole("img", { name: /A cage of 3/ }).waitFor();
});

test("a screen reader hears regions and diagonals, and a variant's solution is watched with its reasons", async () => {
  const puzzle = { seed: "fig", size: 6, variant: "jigsaw" };
  const { regions } = (await api.sudoku.position(puzzle)).view;
  const page = await open("/sudoku?seed=fig&size=6&variant=jigsaw");
  expect((await page.locator(".grid td").allTextContents()).map((text) => text.match(/region (\d)/)[1]).join("")).toBe(
    regions,
  );
  await visit(page, "/sudoku?seed=fig&variant=diagonal");
  expect(await page.locator(".grid td", { hasText: "diagonal" }).count()).toBe(17);

  await visit(page, "/sudoku?seed=fig&size=6&variant=jigsaw&show=solution");
  await button(page, "Watch the replay").click();
  await button(page, "Pause").click();
  await page.getByRole("slider").fill("0");
  expect(await notice(page)).toBe((await api.sudoku.hint({ ...puzzle, moves: [], known: [] })).steps[0].text);
});

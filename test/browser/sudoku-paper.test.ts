import { expect, test } from "vitest";
import { drawn, givens, link, solution } from "./sudoku-support.ts";
import { api, button, expectAccessible, fromMenu, open, visit } from "./support.ts";

const pagesOf = async (page, options) => (await page.pdf(options)).toString("latin1").match(/\/Type \/Page\b/g).length;
const digitsOf = (page, sheet) => page.locator(`${sheet} .sudoku-diagram`).allTextContents();

test("a pasted puzzle is checked, with a clear word for each way to be wrong, and then played", async () => {
  const page = await open("/sudoku?seed=banana");
  await fromMenu(page, "New game");
  await button(page, "Paste a puzzle").click();
  const verdicts = [
    ["", "No grid was found."],
    [givens.slice(1), "Line 1 has 80 cells."],
    [solution.grid, "nothing left to solve"],
    [`9${givens.slice(1)}`, "no solution: a digit comes twice in a row, column or box. Check r1c1, r1c3."],
    [givens.replace("71", "00"), "more than one solution"],
    [givens.replaceAll("0", ".").replace(/.{9}/g, "$&\n"), "It has one solution. Level: Hard"],
  ];
  for (const [text, verdict] of verdicts) {
    await page.getByLabel("Your puzzle").fill(text);
    await button(page, "Check").click();
    await expect.poll(() => page.locator("dialog [role=status]").textContent()).toContain(verdict);
    if (verdict.startsWith("more")) await expectAccessible(page);
  }
  expect(await digitsOf(page, "dialog")).toEqual([givens.replaceAll("0", "")]);
  await button(page, "Play it").click();
  await page.getByText("Your own puzzle").waitFor();
  expect(new URL(page.url()).searchParams.get("givens")).toBe(givens);
  expect(await drawn(page, ".given")).toBe(28);
});

test("one puzzle or four print on one sheet, with the solutions on a second that the screen does not show", async () => {
  const page = await open("/sudoku?seed=banana&level=easy");
  await fromMenu(page, "New game");
  await page.getByRole("link", { name: "Print" }).click();
  await page.locator(".sudoku-print").waitFor();
  await expectAccessible(page);
  expect(await pagesOf(page, { format: "A4" })).toBe(2);

  await button(page, "4").click();
  await page.waitForURL(/count=4/);
  await visit(page, page.url());
  const puzzles = ["banana", "banana-2", "banana-3", "banana-4"].map((seed) => ({ seed, level: "easy" }));
  const views = await Promise.all(puzzles.map(async (puzzle) => (await api.sudoku.position(puzzle)).view));
  const grids = await Promise.all(puzzles.map(async (puzzle) => (await api.sudoku.solution(puzzle)).grid));
  expect(await digitsOf(page, ".four:not(.solved)")).toEqual(views.map(({ givens }) => givens.replaceAll("0", "")));
  expect(await digitsOf(page, ".solved")).toEqual(grids);
  expect(await page.locator(".solved").isVisible()).toBe(false);
  expect(await pagesOf(page, { format: "Letter" })).toBe(2);
  expect(await pagesOf(page, { format: "A4", landscape: true })).toBe(2);

  await button(page, "No").click();
  await button(page, "Hard").click();
  await button(page, "Other puzzles").click();
  await page.waitForURL(/seed=(?!banana).*level=hard.*count=4&solutions=false/);
  expect(await pagesOf(page, { format: "A4" })).toBe(1);
});

test("a puzzle of one's own prints alone, and a broken link says why", async () => {
  const page = await open(`${link.replace("?", "/print?")}&count=4`);
  expect(await digitsOf(page, ".solved")).toEqual([solution.grid]);
  await visit(page, "/sudoku/print?level=impossible");
  expect(await page.locator(".message p").textContent()).toContain("impossible");
});

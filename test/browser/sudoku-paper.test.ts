import { expect, test } from "vitest";
import { drawn, givens, link, solution } from "./sudoku-support.ts";
import { api, button, expectAccessible, fromMenu, intercept, open, visit } from "./support.ts";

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
  // A tap beside the sheet closes it, and loses nothing.
  await page.mouse.click(5, 5);
  await fromMenu(page, "New game");
  await button(page, "Paste a puzzle").click();
  expect(await page.getByLabel("Your puzzle").inputValue()).toBe(verdicts.at(-1)[0]);
  await button(page, "Check").click();
  await button(page, "Play it").waitFor();
  expect(await digitsOf(page, "dialog")).toEqual([givens.replaceAll("0", "")]);
  await button(page, "Play it").click();
  await page.getByText("Your own puzzle").waitFor();
  expect(new URL(page.url()).searchParams.get("givens")).toBe(givens);
  expect(await drawn(page, ".given")).toBe(28);
});

const ready = (page, pages) => button(page, `Print ${pages} page${pages > 1 ? "s" : ""}`).waitFor();

test("a link for four puzzles keeps its seeds, with the solutions on a page that the screen does not show", async () => {
  const page = await open("/sudoku/print?seed=banana&edition=1&level=easy&count=4&solutions=true");
  await ready(page, 2);
  await expectAccessible(page);
  const puzzles = ["banana", "banana-2", "banana-3", "banana-4"].map((seed) => ({ seed, level: "easy" }));
  const views = await Promise.all(puzzles.map(async (puzzle) => (await api.sudoku.position(puzzle)).view));
  const grids = await Promise.all(puzzles.map(async (puzzle) => (await api.sudoku.solution(puzzle)).grid));
  expect(await digitsOf(page, ".per-4")).toEqual(views.map(({ givens }) => givens.replaceAll("0", "")));
  expect(await digitsOf(page, ".solved")).toEqual(grids);
  expect(await page.locator(".solved").isVisible()).toBe(false);
  expect(await pagesOf(page, { format: "A4" })).toBe(2);

  await page.getByLabel("Solutions at the back").uncheck();
  await button(page, "Hard").click();
  await button(page, "Other puzzles").click();
  await page.waitForURL(/seed=(?!banana).*level=hard.*count=4&per=4&solutions=false/);
  await ready(page, 1);
  expect(await pagesOf(page, { format: "A4" })).toBe(1);
});

test("a booklet rises through the levels, shows its progress, survives a failure, and fills whole pages", async () => {
  const page = await open("/sudoku?seed=fig");
  await fromMenu(page, "New game");
  const print = page.getByRole("link", { name: "Print" });
  await button(page, "Hard").click();
  await expect.poll(() => print.getAttribute("href")).toBe("/sudoku/print?level=hard");
  await button(page, "Medium").click();
  await print.click();
  await button(page, "Rising").click();
  await ready(page, 2);
  await intercept(page, /seed=fig-10&/, (route) => route.abort(), { times: 1 });
  await page.getByLabel("How many").fill("12");
  await button(page, "Try again").waitFor();
  expect(await page.getByRole("progressbar").getAttribute("value")).toBe("6");
  await button(page, "Try again").click();
  for (const [size, pages] of [
    [1, 13],
    [2, 7],
    [4, 4],
    [6, 3],
  ]) {
    await button(page, String(size)).click();
    await ready(page, pages);
    expect(await pagesOf(page, { format: size === 2 ? "A4" : "Letter" })).toBe(pages);
  }
  const captions = await page.locator(".per-6 figcaption p").allTextContents();
  expect([0, 3, 6, 11].map((index) => captions[index])).toEqual([
    "1 Easyfig",
    "4 Mediumfig-4",
    "7 Hardfig-7",
    "12 Diabolicalfig-12",
  ]);
  expect(await page.locator(".per-6 .qr").count()).toBe(12);
});

test("a teacher's sheet has a title, a first number and a line for the name, and nothing of ours", async () => {
  const page = await open("/sudoku/print?seed=fig&level=diabolical&count=4");
  await button(page, "4×4").click();
  await page.getByText("Title, numbers and more").click();
  await page.getByLabel("Title").fill("Class <b>1</b>");
  await page.getByLabel("First number").fill("21");
  for (const part of ["Solutions at the back", "Seeds", "QR codes", "This site’s name"])
    await page.getByLabel(part).uncheck();
  await ready(page, 1);
  await expectAccessible(page);
  await visit(page, page.url());
  await ready(page, 1);
  const words = await page.locator(".paper-sheet :is(h2, p, .qr)").allTextContents();
  const rule = "Write 1 to 4 once in every row, every column and every box.";
  expect(words).toEqual(["Class <b>1</b>", "Name", rule, "21 Hard", "22 Hard", "23 Hard", "24 Hard", ""]);

  const address = page.url();
  await page.evaluate(() => addEventListener("beforeprint", () => Object.assign(window, { printedAt: location.href })));
  await page.pdf();
  expect([await page.evaluate("printedAt"), page.url()]).toEqual([address.split("?")[0], address]);

  // The fullest page there is.
  await visit(page, "/sudoku/print?seed=fig&size=6&variant=killer&count=4&solutions=false");
  await ready(page, 1);
  expect(await pagesOf(page, { format: "Letter" })).toBe(1);
});

test("a count out of range is refused beside its field, and a sheet is as wide in any window", async () => {
  const page = await open("/sudoku/print?seed=fig", { viewport: { width: 1000, height: 400 } });
  await ready(page, 2);
  for (const count of ["0", "9999", ""]) {
    await page.getByLabel("How many").fill(count);
    expect(await page.locator(".print-options .error").first().textContent()).toMatch(
      /^Enter a whole number from 1 to/,
    );
    expect(await button(page, "Print").getAttribute("aria-disabled")).toBe("true");
  }
  await page.emulateMedia({ media: "print" });
  expect((await page.locator(".paper-sheet").first().boundingBox()).width).toBeCloseTo((180 / 25.4) * 96, 0);
});

test("printed lines are solid black and no hairlines, in the dark theme too", async () => {
  const page = await open("/sudoku/print?seed=fig", { colorScheme: "dark" });
  await ready(page, 2);
  await page.emulateMedia({ media: "print" });
  const line = await page
    .locator(".rule")
    .first()
    .evaluate((rule) => {
      const { stroke, strokeWidth, shapeRendering } = getComputedStyle(rule);
      return [stroke, strokeWidth, shapeRendering];
    });
  expect(line).toEqual(["rgb(0, 0, 0)", "1px", "auto"]);
});

test("a puzzle of one's own prints alone, and a broken link says why", async () => {
  const page = await open(`${link.replace("?", "/print?")}&count=4`);
  await ready(page, 2);
  expect(await digitsOf(page, ".solved")).toEqual([solution.grid]);
  for (const [query, words] of [
    ["level=impossible", "impossible"],
    ["count=501", "from 1 to 500"],
    ["per=3", "1, 2, 4 or 6"],
  ]) {
    await visit(page, `/sudoku/print?${query}`);
    expect(await page.locator(".message p").textContent()).toContain(words);
  }
});

import { expect, test } from "vitest";
import { cell, drawn, givens, key, label, link, nearlySolved, notice, solution, tap } from "./sudoku-support.ts";
import { api, button, expectAccessible, fromMenu, intercept, open, outcomeOf, savedGame, visit } from "./support.ts";

const savedNotes = async (page) => (await savedGame(page)).notes;

test("taps win a game, on a phone that shows it all without scrolling", async () => {
  const givens = nearlySolved(8);
  const page = await open(`/sudoku?givens=${givens}`);
  const { y, height } = await page.locator(".controls").boundingBox();
  expect(y + height).toBeLessThanOrEqual(740);
  await expectAccessible(page);
  for (const move of (await api.sudoku.solution({ givens })).moves) await tap(page, move);
  expect(await outcomeOf(page)).toBe("You won!");
  await expectAccessible(page);
});

test("the keyboard alone wins a whole game, typing ahead of the network", async () => {
  const page = await open(link);
  let connect = () => {};
  const connected = new Promise((resolve) => {
    connect = resolve;
  });
  await intercept(page, "**/play?*", (route) => connected.then(() => route.continue()));
  for (let at = 0; at < 81; at++) {
    if (givens[at] === "0") await page.keyboard.press(solution.grid[at]);
    for (const step of at % 9 < 8 ? ["ArrowRight"] : ["Home", "ArrowDown"]) await page.keyboard.press(step);
  }
  expect(await drawn(page, ".written")).toBe(53);
  connect();
  expect(await outcomeOf(page)).toBe("You won!");
  expect((await savedGame(page)).moves).toEqual(solution.moves);
});

test("the board shows the selection's houses, its digit, conflicts, and how many of each digit are left", async () => {
  const page = await open(link);
  expect([await drawn(page, ".near"), await drawn(page, ".same")]).toEqual([20, 0]);
  await cell(page, "r1c3").click();
  expect(await drawn(page, ".same")).toBe(3);
  await key(page, 1).click();
  expect(await notice(page)).toBe("The 9 in r1c3 is part of the puzzle, so it cannot change.");

  expect(await key(page, 3).getAttribute("aria-label")).toBe("3, 7 left");
  await tap(page, "r1c1=3");
  await key(page, 3).click();
  expect(await key(page, 3).getAttribute("aria-label")).toBe("3, 6 left");
  expect(await drawn(page, ".flag")).toBe(2);
  expect(await label(page, "r1c9")).toBe("3, given, clashes, row 1, column 9");
  expect(await page.getByRole("log").textContent()).toContain("3, clashes, row 1, column 1");
  await expectAccessible(page);

  await button(page, "Erase").click();
  expect(await drawn(page, ".flag")).toBe(0);
  expect((await savedGame(page)).moves).toEqual(["r1c1=3", "r1c1=0"]);
});

test("pencil marks are made, cleared by a digit, undone with it, and kept over a reload", async () => {
  const page = await open(link);
  await page.keyboard.press("Shift+Digit8");
  await button(page, "Notes").click();
  for (const move of ["r1c1=1", "r1c2=8", "r1c2=5", "r5c5=8", "r1c3=1"]) await tap(page, move);
  expect(await notice(page)).toBe("Notes go in empty cells.");
  const notes = { r1c1: "18", r1c2: "58", r5c5: "8" };
  expect(await savedNotes(page)).toEqual(notes);
  await cell(page, "r1c1").click();
  await expectAccessible(page);

  await page.keyboard.type("n8");
  expect([await label(page, "r1c2"), await drawn(page, ".mark")]).toEqual(["Notes 5, row 1, column 2", 2]);
  await cell(page, "r9c9").click();
  await page.keyboard.press("Control+z");
  expect(await savedNotes(page)).toEqual(notes);
  await expect.poll(() => page.locator(":focus").textContent()).toBe("Notes 1 8, row 1, column 1");

  await visit(page, page.url());
  expect(await drawn(page, ".mark")).toBe(5);
  await page.keyboard.press("Backspace");
  expect(await savedNotes(page)).toEqual({ r1c2: "58", r5c5: "8" });
  await button(page, "All notes").click();
  await button(page, "Replace").click();
  expect(Object.keys(await savedNotes(page))).toHaveLength(53);
  expect(await savedNotes(page)).toMatchObject({ r1c1: "14568", r9c9: "14568" });
  await button(page, "No notes").click();
  expect(await drawn(page, ".mark")).toBe(0);
});

test("going back to the first mistake ignores a mistake that was corrected", async () => {
  const page = await open(link);
  const [first, second, third] = solution.moves;
  const spoil = (move) => move.slice(0, 5) + ((move[5] % 9) + 1);
  for (const move of [spoil(first), first]) await tap(page, move);
  await fromMenu(page, "Back to the first mistake");
  await expect.poll(() => notice(page)).toBe("No mistakes so far.");
  for (const move of [spoil(second), third]) await tap(page, move);
  await fromMenu(page, "Back to the first mistake");
  await expect.poll(() => notice(page)).toBe("Went back 2 moves. Every digit here is right.");
  expect(await savedGame(page)).toMatchObject({
    moves: [spoil(first), first],
    undone: [spoil(second), third],
    hints: 2,
  });
});

test("colour mode gives each digit its own colour and its own shape, and is remembered", async () => {
  const page = await open(link);
  await fromMenu(page, "Colours");
  await visit(page, link);
  expect([await drawn(page, ".shape"), await drawn(page, "text")]).toEqual([28, 0]);
  const looks = await page
    .locator(".grid .shape")
    .evaluateAll((shapes) => shapes.map((shape) => [shape.getAttribute("d"), getComputedStyle(shape).fill]));
  expect([0, 1].map((part) => new Set(looks.map((look) => look[part])).size)).toEqual([9, 9]);
  await expectAccessible(page);
});

test("the rules open, and a level is chosen for a new game", async () => {
  const page = await open(link);
  await fromMenu(page, "How to play");
  await page.getByRole("img", { name: /top three rows/ }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await fromMenu(page, "New game");
  await button(page, "Hard").click();
  await page.getByLabel("Seed", { exact: true }).fill("quince");
  await expectAccessible(page);
  await button(page, "Start").click();
  await page.getByText("quince · Hard").waitFor();
  const { view } = await api.sudoku.position({ seed: "quince", level: "hard" });
  expect((await page.locator(".grid .given").allTextContents()).join("")).toBe(view.givens.replaceAll("0", ""));
});

test("in New game, a technique and a level or pattern unset each other", async () => {
  const page = await open("/sudoku?seed=quince&level=hard&symmetry=none");
  await fromMenu(page, "New game");
  await page.locator("dialog summary").click();
  await page.getByLabel("Technique").selectOption("x_wing");
  await button(page, "Start").click();
  await page.waitForURL(/edition=1&technique=x_wing$/);
  await fromMenu(page, "New game");
  await page.locator("dialog summary").click();
  await page.getByLabel("Pattern").selectOption("none");
  await button(page, "Start").click();
  await page.waitForURL(/edition=1&symmetry=none$/);
});

test("a replay can be jumped through, and takes no move", async () => {
  const page = await open(`${link}&moves=${solution.moves.map(encodeURIComponent)}`);
  await button(page, "Watch the replay").click();
  await page.getByRole("slider").fill("20");
  await expect.poll(() => drawn(page, ".written")).toBe(20);
  expect(await page.locator("td[aria-selected=true]").getAttribute("id")).toBe(solution.moves[19].slice(0, 4));
  await cell(page, "r9c9").click();
  await page.keyboard.type("5f");
  expect(await label(page, "r9c9")).toBe("Empty, row 9, column 9");
  await expectAccessible(page);
});

test("the board, its refusals and its hints speak Chinese", async () => {
  const page = await open(link, { locale: "zh-CN" });
  await tap(page, "r1c3=1");
  expect(await notice(page)).toBe("r1c3 的 9 是题目给出的，不能修改。");
  expect(await label(page, "r1c3")).toBe("9，已知数，第 1 行第 3 列");
  await button(page, "提示").click();
  await button(page, "看讲解").click();
  expect(await notice(page)).toMatch(/^第 \d [行列宫]里只有 r\dc\d 能填 \d。/);
  await expectAccessible(page);
  await fromMenu(page, "English");
  await expect.poll(() => notice(page)).toMatch(/^In (row|column|box) \d, only/);
});

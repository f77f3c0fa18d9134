import { expect, test } from "vitest";
import { cell, drawn, key, label, link, notice, tap } from "./sudoku-support.ts";
import { button, expectAccessible, fromMenu, open, savedGame, visit } from "./support.ts";

const HOLD = { delay: 700 };
const marks = (page) => page.locator(".grid td").allTextContents();

test("erasing a wrong digit brings back the notes that it wiped, after a reload too", async () => {
  const page = await open(link);
  await page.keyboard.press("f");
  const full = await marks(page);
  await tap(page, "r1c1=5");
  expect(await label(page, "r1c2")).toBe("Notes 1 6 8, row 1, column 2");
  await visit(page, page.url());
  await tap(page, "r1c1=0");
  expect(await marks(page)).toEqual(full);

  // So it does where the notes were filled in round the wrong digit.
  await button(page, "No notes").click();
  await page.keyboard.type("5f0");
  expect(await marks(page)).toEqual(full);
});

test("All notes asks before it replaces the player's own", async () => {
  const page = await open(link);
  await page.keyboard.press("Shift+Digit8");
  await button(page, "All notes").click();
  await button(page, "Keep mine").waitFor();
  await expectAccessible(page);
  await button(page, "Keep mine").click();
  expect(await drawn(page, ".mark")).toBe(1);
  await button(page, "All notes").click();
  await button(page, "Replace").click();
  expect(await label(page, "r1c1")).toBe("Notes 1 4 5 6 8, row 1, column 1");
});

test("a long press on a digit makes a note, and nothing else", async () => {
  const page = await open(link);
  await key(page, 8).click(HOLD);
  expect(await savedGame(page)).toMatchObject({ moves: [], notes: { r1c1: "8" } });
  await tap(page, "r1c2=6");
  await cell(page, "r1c1").click();
  await key(page, 6).click(HOLD);
  expect(await notice(page)).toBe("Your 6 in r1c2 already rules that note out.");
});

test("with digit first, taps write, a long press notes, and a given lends its digit", async () => {
  const page = await open(link);
  await fromMenu(page, "Digit first");
  await visit(page, link);
  await key(page, 8).click();
  await cell(page, "r1c1").click();
  await cell(page, "r5c5").click(HOLD);
  await cell(page, "r1c3").click();
  expect(await key(page, 9).getAttribute("aria-pressed")).toBe("true");
  await expectAccessible(page);
  await cell(page, "r2c6").click();
  await button(page, "Erase").click();
  await cell(page, "r1c1").click();
  expect(await savedGame(page)).toMatchObject({ moves: ["r1c1=8", "r2c6=9", "r1c1=0"], notes: { r5c5: "8" } });
});

test("digit first starts with no digit chosen, and a reload keeps the digit and the pencil", async () => {
  const page = await open(link);
  await fromMenu(page, "Digit first");
  await cell(page, "r1c1").click();
  expect(await drawn(page, ".written")).toBe(0);
  await key(page, 8).click();
  await button(page, "Notes").click();
  await visit(page, link);
  await cell(page, "r1c1").click();
  expect(await label(page, "r1c1")).toBe("Notes 8, row 1, column 1");
});

test("Shift with a digit of the number pad makes a note, however the system reports it", async () => {
  const page = await open(link);
  for (const event of [
    { code: "Numpad1", key: "1", shiftKey: true },
    { code: "Numpad6", key: "ArrowRight", shiftKey: true },
    { code: "Numpad8", key: "ArrowUp", modifierNumLock: true },
    // With NumLock off, it is an arrow.
    { code: "Numpad6", key: "ArrowRight" },
  ]) {
    await page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), event);
  }
  expect(await label(page, "r1c1")).toBe("Notes 1 6 8, row 1, column 1");
  expect(await page.locator("td[aria-selected=true]").getAttribute("id")).toBe("r1c2");
});

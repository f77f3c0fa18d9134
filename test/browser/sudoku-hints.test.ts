import { expect, test } from "vitest";
import { cell, drawn, givens, key, label, link, nearlySolved, notice, solution, tap } from "./sudoku-support.ts";
import { api, button, expectAccessible, fromMenu, intercept, open, outcomeOf, savedGame, visit } from "./support.ts";

const X_WING = "760002008009700300320050076090500080007000200030004010682015007953007801471800050";
const CHAIN = "186200004297054160453601200500140600019500420604030001005410970961020845740005310";
const CONTRADICTION = "000690008300408700060702094100060400006307100003080005680500040005006001200070000";

async function openAtFirstStep(givens) {
  const page = await open(`/sudoku?givens=${givens}`);
  await page.keyboard.press("h");
  await button(page, "Show me").click();
  return [page, (await api.sudoku.hint({ givens, moves: [], known: [] })).steps[0]];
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
  const { steps, move } = await api.sudoku.hint({ givens: X_WING, moves: [], known: [] });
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

/** What `read` finds at each stage of the first step. */
async function walkFirstStep(page, read) {
  const found = [];
  while (/\b1\b/.test(await page.locator(".walkthrough-bar b").textContent())) {
    found.push(await read());
    await page.keyboard.press("h");
  }
  return found;
}

test("a chain is walked link by link, strong and weak in turn", async () => {
  const [page, { args, text }] = await openAtFirstStep(CHAIN);
  const arrows = () => page.locator(".grid .link").evaluateAll((all) => all.map((one) => one.classList[1]));
  const stages = await walkFirstStep(page, async () => [
    await notice(page),
    await arrows(),
    await drawn(page, ".struck"),
  ]);
  const all = args.chain.slice(1).map((_, at) => (at % 2 === 0 ? "strong" : "weak"));
  const growing = Array.from({ length: args.chain.length / 2 }, (_, at) => [all.slice(0, 2 * at + 1), 0]);
  expect(stages.map((stage) => stage.slice(1))).toEqual([...growing, [all, args.eliminations.length]]);
  expect(stages.map(([words]) => words).join(" ")).toBe(text);
  await page.keyboard.press("Escape");
  expect(await drawn(page, ".overlay")).toBe(0);
});

test("in Chinese too, each link of a chain says why it holds", async () => {
  const { chain } = (await api.sudoku.hint({ givens: CHAIN, moves: [], known: [] })).steps[0].args;
  const page = await open(`/sudoku?givens=${CHAIN}`, { locale: "zh-CN" });
  await page.keyboard.press("h");
  await button(page, "看讲解").click();
  const kinds = { r: "行", c: "列", b: "宫" };
  const reasons = chain
    .filter(({ holds }) => holds)
    .map(({ house, digit }) => (house ? `第 ${house[1]} ${kinds[house[0]]}的 ${digit} 只能在` : `它只能是 ${digit}`));
  expect(reasons.length).toBeGreaterThan(1);
  const texts = await walkFirstStep(page, () => notice(page));
  expect(texts.slice(0, -1)).toEqual(reasons.map((reason) => expect.stringContaining(reason)));
});

test("a contradiction shows the digits that would follow, a few at a time and in order", async () => {
  const [page, { args }] = await openAtFirstStep(CONTRADICTION);
  const read = async () => [await page.locator(".forced").allTextContents(), await drawn(page, ".error")];
  const stages = await walkFirstStep(page, read);
  const forced = args.forced.map(({ digit }, at) => `${digit}${at + 1}`);
  expect(stages.slice(0, 2)).toEqual([
    [[], 0],
    [forced.slice(0, 3), 0],
  ]);
  expect(stages.at(-1)[0]).toEqual(forced);
  expect(stages.at(-1)[1]).toBeGreaterThan(0);
});

test("a term is explained on a tap, and leads to its lesson", async () => {
  const [page] = await openAtFirstStep(X_WING);
  await button(page, "X-wing").click();
  await page.getByRole("dialog", { name: "X-wing" }).getByText("two opposite corners").waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  expect(await notice(page)).toMatch(/^X-wing: /);
  await button(page, "X-wing").click();
  await page.getByRole("link", { name: "See an example, and practise" }).click();
  await page.getByText("Lesson 4 of 12").waitFor();
});

test.each([
  ["full notes", "f"],
  ["no notes", ""],
])("with %s, the next hint knows what the last one removed, across a reload", async (_, keys) => {
  const { steps } = await api.sudoku.hint({ givens: X_WING, moves: [], known: [] });
  const page = await open(`/sudoku?givens=${X_WING}`);
  await page.keyboard.type(`${keys}h`);
  await button(page, "Show me").waitFor();
  await page.keyboard.type("hhh");
  await visit(page, page.url());
  const asked = page.waitForRequest("**/hint?*");
  await page.keyboard.press("h");
  const { moves, known } = (await asked).postDataJSON();
  expect(moves).toHaveLength(1);
  // Some may now be ruled out by the digit that was placed.
  expect(steps[0].eliminations).toEqual(expect.arrayContaining(known));
  expect(known.length).toBeGreaterThan(0);
});

test("a hint builds on what the player has struck out since the last one", async () => {
  const { eliminations } = (await api.sudoku.hint({ givens: X_WING, moves: [], known: [] })).steps[0];
  const page = await open(`/sudoku?givens=${X_WING}`);
  await page.keyboard.press("h");
  await button(page, "Show me").waitFor();
  await page.keyboard.press("f");
  for (const { cell: name, digit } of eliminations) {
    await cell(page, name).click();
    await page.keyboard.press(`Shift+Digit${digit}`);
  }
  await page.keyboard.press("h");
  await expect.poll(() => notice(page)).toMatch(/only one (place|digit) left/);
});

test("a removal counts once it has been shown, and a later hint that rests on it shows and names it", async () => {
  const [page, { eliminations }] = await openAtFirstStep(X_WING);
  await page.keyboard.press("Escape");
  await visit(page, page.url());
  await page.keyboard.press("h");
  await expect.poll(() => notice(page)).toMatch(/only one (place|digit) left.* were removed earlier/);
  expect(await drawn(page, ".gone")).toBeGreaterThan(0);
  await button(page, "Show me").click();
  const [, digit, name] = /An earlier hint \(X-wing\) removed (\d) from (r\dc\d)/.exec(await notice(page));
  expect(eliminations).toContainEqual({ cell: name, digit: Number(digit) });
  await expectAccessible(page);
});

test("a removal made by hand counts in sparse notes too", async () => {
  const { eliminations } = (await api.sudoku.hint({ givens: X_WING, moves: [], known: [] })).steps[0];
  const page = await open(`/sudoku?givens=${X_WING}`);
  const { grid } = await api.sudoku.solution({ givens: X_WING });
  for (const { cell: name, digit } of eliminations) {
    await cell(page, name).click();
    const right = grid[9 * (name[1] - 1) + (name[3] - 1)];
    for (const one of [digit, right, digit]) await page.keyboard.press(`Shift+Digit${one}`);
  }
  await page.keyboard.press("h");
  await button(page, "Show me").click();
  expect(await notice(page)).toMatch(/Your notes rule out \d in r\dc\d/);
});

test("a true digit that was struck out is a mistake, for a hint and for the menu", async () => {
  const page = await open(link);
  const right = solution.grid[0];
  await page.keyboard.press("f");
  const full = await label(page, "r1c1");
  await page.keyboard.press(`Shift+Digit${right}`);
  await page.keyboard.press("h");
  await expect.poll(() => notice(page)).toMatch(/^Look at box 1. Your notes there leave out/);
  await button(page, "Show me").click();
  expect(await notice(page)).toContain(`rule out ${right} in r1c1, but that is a mistake`);
  await button(page, "Put it back").click();
  expect([await label(page, "r1c1"), (await savedGame(page)).hints]).toEqual([full, 1]);

  await page.keyboard.press(`Shift+Digit${right}`);
  await fromMenu(page, "Back to the first mistake");
  await expect.poll(() => notice(page)).toContain("missing from your notes in r1c1");
  expect(await label(page, "r1c1")).toBe(full);
});

test("in colour mode a hint shows shapes, on the grid and in its words", async () => {
  const page = await open(link);
  await fromMenu(page, "Colours");
  await button(page, "Hint").click();
  await button(page, "Show me").click();
  expect([await drawn(page, ".given .shape"), await drawn(page, ".answer .shape")]).toEqual([28, 1]);
  const { digit } = (await api.sudoku.hint({ givens, moves: [], known: [] })).reason.args;
  await page
    .getByRole("status")
    .getByRole("img", { name: String(digit) })
    .first()
    .waitFor();
  expect(await notice(page)).not.toContain(`hold a ${digit}`);
  await expectAccessible(page);
});

test("the last step selects its cell, so that the keypad can place the digit", async () => {
  const { move } = await api.sudoku.hint({ givens: nearlySolved(40), moves: [], known: [] });
  const [page] = await openAtFirstStep(nearlySolved(40));
  // On a phone the hint's text takes the keypad's place.
  await page.setViewportSize({ width: 1280, height: 720 });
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
  await intercept(page, "**/hint?*", (route) => route.abort());
  await page.keyboard.type("fh");
  await expect.poll(() => notice(page)).toContain("cannot be reached");
  expect((await savedGame(page)).hints).toBe(0);
});

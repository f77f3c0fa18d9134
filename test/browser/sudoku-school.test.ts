import { expect, test } from "vitest";
import { cell, drawn, key, notice } from "./sudoku-support.ts";
import { api, button, expectAccessible, open, outcomeOf, visit } from "./support.ts";

const link = (page, name) => page.getByRole("link", { name });
const lessonOn = (page) => api.sudoku.lesson(Object.fromEntries(new URL(page.url()).searchParams));

/** Follows a link to a new exercise. */
async function toExercise(page, name) {
  const before = page.url();
  await link(page, name).click();
  await page.waitForURL((url) => url.href !== before && url.searchParams.has("seed"));
  await page.locator(".practice.playing").waitFor();
  return lessonOn(page);
}

async function remove(page, { cell: name, digit }) {
  await cell(page, name).click();
  await key(page, digit).click();
}

test.each([
  ["en-GB", "X-wing", "Practise", "Another", "Right!", "the lesson is finished", "Next lesson", "3 of 3"],
  ["zh-CN", "X 翼", "开始练习", "再来一道", "答对了！", "这一课学完了", "下一课", "已做对 3 道"],
])("in %s, three exercises finish a lesson", async (locale, name, practise, another, right, finished, next, all) => {
  const page = await open("/sudoku/school", { locale, viewport: { width: 375, height: 553 } });
  expect(await page.locator(".school li").count()).toBe(12);
  await link(page, name).click();
  await expect.poll(() => page.locator("figure .solid").count()).toBe(4);
  for (const [way, verdict] of [
    [practise, right],
    [another, right],
    [another, finished],
  ]) {
    const { steps } = await toExercise(page, way);
    // Any removal of any pattern is right. Where patterns share it, the first is drawn.
    const removal = steps.at(-1).eliminations.at(-1);
    const isSame = ({ cell, digit }) => cell === removal.cell && digit === removal.digit;
    const { eliminations } = steps.find((step) => step.eliminations.some(isSame));
    await remove(page, removal);
    expect(await notice(page)).toContain(verdict);
    expect(await drawn(page, ".struck")).toBe(eliminations.length);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(553);
  }
  expect(await page.locator(".solved").count()).toBe(3);
  expect(await link(page, next).getAttribute("href")).toBe("/sudoku/school?technique=hidden_pair");
  await visit(page, "/sudoku/school");
  expect(await link(page, name).getByRole("img").getAttribute("aria-label")).toContain(all);
  expect(await page.locator(".solved").count()).toBe(3);
});

test("a wrong removal is refused, and an answer that is shown does not count", async () => {
  const page = await open("/sudoku/school?technique=xy_wing");
  await expectAccessible(page);
  const { steps } = await toExercise(page, "Practise");
  const [pivot, digit] = [steps[0].cells[0], steps[0].args.digits[0]];
  const { grid } = await api.sudoku.solution(Object.fromEntries(new URL(page.url()).searchParams));
  const trueDigit = Number(grid[9 * (pivot[1] - 1) + (pivot[3] - 1)]);
  expect([digit, steps[0].args.digits[1]]).toContain(trueDigit);
  await remove(page, { cell: pivot, digit: trueDigit });
  expect(await notice(page)).toContain(`the ${trueDigit} in ${pivot} is part of the pattern`);
  await expectAccessible(page);
  await button(page, "Hint").click();
  expect(await notice(page)).toMatch(/^Look at box \d\./);
  await remove(page, { cell: pivot, digit: trueDigit });
  expect(await notice(page)).toMatch(/part of the pattern.* Look at box \d\./);
  await button(page, "Show me").click();
  expect(await notice(page)).toBe(steps[0].text);
  expect(await page.locator(".solved").count()).toBe(0);
  await page.reload();
  await remove(page, steps[0].eliminations[0]);
  expect([await notice(page), await page.locator(".solved").count()]).toEqual([expect.stringMatching(/^Right/), 0]);
});

test("a finished game names its techniques, and shows its hardest step", async () => {
  const puzzle = { seed: "review", technique: "swordfish" };
  const { givens } = (await api.sudoku.position(puzzle)).view;
  const { moves } = await api.sudoku.solution(puzzle);
  const page = await open(`/sudoku?givens=${givens}`);
  for (const move of moves) {
    await cell(page, move.slice(0, 4)).focus();
    await page.keyboard.press(move[5]);
  }
  expect(await outcomeOf(page)).toBe("You won!");
  expect(await page.locator(".sudoku-review p").textContent()).toMatch(/^This puzzle needed: swordfish, /);
  await button(page, "Hardest step").click();
  expect(await page.locator("figcaption").textContent()).toMatch(/^Swordfish: /);
  expect(await page.locator("figure .base").count()).toBe(3);
  await expectAccessible(page);
});

test("the solution is watched in the order of its hints, with their reasons", async () => {
  const givens = "760002008009700300320050076090500080007000200030004010682015007953007801471800050";
  const [{ steps, move }, second] = (await api.sudoku.explain({ grid: givens })).hints;
  const page = await open(`/sudoku?givens=${givens}&show=solution`);
  await button(page, "Watch the replay").click();
  await button(page, "Pause").click();
  await page.getByRole("slider").fill("0");
  expect(await notice(page)).toBe(steps[0].text);
  expect(await drawn(page, ".struck")).toBe(steps[0].eliminations.length);
  await page.getByRole("slider").fill(String(steps.length));
  expect(await notice(page)).toBe(second.steps[0].text);
  expect(await page.locator(".grid .written").textContent()).toBe(move[5]);
  await page.getByRole("slider").press("End");
  await expect.poll(() => drawn(page, ".written")).toBe(givens.split("0").length - 1);
});

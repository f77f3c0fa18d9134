import { expect, test } from "vitest";
import { LEVELS } from "../../web/games/tilelink/run/levels.ts";
import { stageSeed } from "../../web/shell/runs/link.ts";
import { withFragment } from "../../web/shell/sharing/fragment.ts";
import fixture from "../golden/run-format-1.json";
import { button, expectAccessible, fromMenu, newPhone, open, outcomeOf, savedGame, visit } from "./support.ts";
import { endsOf, expectBoard, solutionOf, tapMoves } from "./tilelink-support.ts";

const LINK = "/tilelink/run?seed=plum&edition=1";
const puzzleAt = (level) => ({
  seed: stageSeed({ path: "/tilelink/run", seed: "plum" }, String(level)),
  ...LEVELS[level - 1],
});

/** Plays moves in one go, far quicker than taps. */
async function rush(page, moves) {
  await page.locator("[role=gridcell]").first().waitFor();
  await page.evaluate((ends) => {
    for (const end of ends) document.querySelector(`[data-at="${end}"]`).click();
  }, moves.flatMap(endsOf));
}

test.each([
  ["en-GB", (level) => `Level ${level} of 11`, "Next level", "All levels cleared!"],
  ["zh-CN", (level) => `第 ${level}/11 关`, "下一关", "全部通关！"],
])("a whole run is finished across reloads, in %s", async (locale, place, next, won) => {
  const page = await open(LINK, { locale, viewport: { width: 375, height: 553 } });
  for (let level = 1; level <= 11; level++) {
    await page.getByText(place(level)).waitFor();
    const moves = solutionOf(puzzleAt(level));
    if (level === 5) {
      await rush(page, moves.splice(0, 7));
      await page.reload();
    }
    await rush(page, moves);
    if (level === 2) {
      await outcomeOf(page);
      await page.reload();
    }
    if (level < 11) await button(page, next).click();
  }
  expect(await outcomeOf(page)).toBe(won);
  const shown = Number.parseInt(await page.locator(".measure").textContent(), 10);
  const { outcome, notes } = await savedGame(page);
  const bonus = notes.played.reduce((sum, { result }) => sum + result.bonus, 0);
  expect(bonus).toBeGreaterThan(0);
  expect([shown, outcome.score]).toEqual(Array(2).fill(3640 + 6600 + bonus));
  expect(notes.played.map(({ result }) => result.shufflesLeft)).toEqual([2, 3, 4, 5, 5, 5, 5, 5, 5, 5, 5]);
  await page.reload();
  expect([await outcomeOf(page), new URL(page.url()).search]).toEqual([won, "?seed=plum&edition=1"]);
});

test("a run saved in format 1 opens where it was, and can be begun again", async () => {
  const page = await open("/archive");
  await page.evaluate((items) => {
    for (const [key, save] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(save));
  }, fixture);
  await visit(page, "/tilelink?seed=fig");
  await fromMenu(page, "New game");
  await page.getByRole("link", { name: "Continue your run: level 2" }).click();
  await page.getByText("Level 2 of 11").waitFor();
  await expectBoard(page, puzzleAt(2), solutionOf(puzzleAt(2)).slice(0, 3));
  expect(await page.locator(".points").textContent()).toBe("700 points");
  expect([await button(page, "Shuffle (3)").count(), await button(page, "Undo").count()]).toEqual([1, 0]);
  await expectAccessible(page);

  await fromMenu(page, "Start from the beginning");
  await button(page, "Start from the beginning").press("Enter");
  await page.getByText("Level 1 of 11").waitFor();
  await expectBoard(page, puzzleAt(1), []);
});

test("a reload before the first pair keeps a timed run's clock, hints and first try", async () => {
  const page = await (await newPhone()).newPage();
  await page.clock.install();
  await visit(page, `${LINK}&timer=on`);
  await button(page, "Hint").click();
  await page.locator(".notice.advice").waitFor();
  await page.clock.runFor(60_000);
  await page.reload();
  await page.getByRole("timer").getByText(/^1:/).waitFor();
  await page.clock.runFor(43_000);
  expect(await outcomeOf(page)).toBe("The run is over");
  expect((await savedGame(page)).outcome).toMatchObject({ hints: 1, firstTry: true });
});

test("a timed run ends when the bar is empty, and is compared with a friend's", async () => {
  const friend = { id: "a", name: "Mei", status: "lost", score: 1240, seconds: 300, hints: 0, firstTry: true };
  const page = await (await newPhone()).newPage();
  await page.clock.install();
  await visit(page, await withFragment(`${LINK}&timer=on`, { results: [friend] }));
  await page.locator(".invitation .button.primary").click();
  await tapMoves(page, solutionOf(puzzleAt(1)).slice(0, 1));
  await page.clock.runFor(103_000);
  expect(await outcomeOf(page)).toBe("The run is over");
  await page.reload();
  await page.getByText("The time ran out.").waitFor();
  expect(await page.locator(".standings li").allTextContents()).toEqual([
    expect.stringMatching(/Mei.*1240 points/),
    expect.stringMatching(/You.* 10 points/),
  ]);
  await button(page, "Send back").click();
  await expect.poll(() => page.getByRole("dialog").textContent()).toContain("0/11 levels, 10 points");
});

import { expect, test } from "vitest";
import { button, expectAccessible, intercept, open, outcomeOf } from "./support.ts";
import { doomedGame, expectBoard, hintAfter, linkTo, noticeOn, tapMoves } from "./tilelink-support.ts";

const { puzzle, moves, keep } = doomedGame();
const kept = moves.slice(0, keep);

async function openAfter(played, shuffles = 3) {
  const page = await open(linkTo({ ...puzzle, shuffles }));
  await tapMoves(page, played);
  return page;
}

test("a hint tells of a dead end, and goes back to the last board that can be cleared", async () => {
  const page = await openAfter(moves.slice(0, keep + 2));
  await button(page, "Hint").click();
  await expect.poll(() => noticeOn(page)).toContain("can no longer be cleared");
  await button(page, "Go back").click();
  await expectBoard(page, puzzle, kept);
  expect(await noticeOn(page)).toBe("Went back 2 moves, to the last board that can be cleared.");
  expect(await page.evaluate(() => document.activeElement.role)).toBe("gridcell");
  await button(page, "Redo").click();
  await expectBoard(page, puzzle, moves.slice(0, keep + 1));
});

test("where the search gave up, neither the hint nor going back claims more than is known", async () => {
  const page = await openAfter(moves.slice(0, keep + 2), 0);
  await intercept(page, "**/v1/tilelink/hint*", (route) => {
    const hint = hintAfter({ ...puzzle, shuffles: 0 }, route.request().postDataJSON().moves);
    const unsure = { outlook: "unknown", reason: { ...hint.reason, code: "best_try" } };
    return route.fulfill({ json: { ...hint, ...(hint.outlook === "dead_end" && unsure) } });
  });
  await button(page, "Hint").click();
  await expect.poll(() => noticeOn(page)).toContain("is unknown");
  await button(page, "Go back").click();
  await expectBoard(page, puzzle, kept);
  expect(await noticeOn(page)).toContain("A later one might be, too.");
});

test("a stuck board says so unasked, keeps its moves if the way back cannot be had, and can be shuffled", async () => {
  const page = await openAfter(moves);
  await page.locator(".notice").getByText("No pair links.").waitFor();
  await expectAccessible(page);
  await intercept(page, "**/v1/tilelink/hint*", (route) => route.abort());
  await button(page, "Go back").click();
  await expect.poll(() => noticeOn(page)).toContain("cannot be reached");
  await expectBoard(page, puzzle, moves);
  await button(page, "Shuffle").click();
  await expectBoard(page, puzzle, [...moves, "shuffle"]);
});

test("stuck with no shuffle is lost, and there is still a way back", async () => {
  const page = await openAfter(moves, 0);
  expect(await outcomeOf(page)).toBe("Not this time");
  await expectAccessible(page);
  await button(page, "Go back").click();
  await expectBoard(page, puzzle, kept);
  await button(page, "Hint").waitFor();
});

test("undoing a loss from its card keeps the focus on the page", async () => {
  const page = await openAfter(moves, 0);
  await button(page.locator(".result"), "Undo").press("Enter");
  await expectBoard(page, puzzle, moves.slice(0, -1));
  expect(await page.locator(":focus").count()).toBe(1);
});

import { expect, test } from "vitest";
import { button, expectAccessible, fromMenu, open, outcomeOf } from "./support.ts";
import { endsOf, expectBoard, linkTo, solutionOf, tapMoves, viewAfter } from "./tilelink-support.ts";

const optionsOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

test("New game offers shapes as pictures, and a wide board only on a wide screen", async () => {
  const page = await open(linkTo({ seed: "plum", gravity: "down", kinds: 30 }));
  await fromMenu(page, "New game");
  await button(page, "Cat").click();
  expect(await button(page, "Wide board").count()).toBe(0);
  await expectAccessible(page);
  await button(page, "Start").click();
  await page.waitForURL(/layout=cat/);
  await expectBoard(page, { seed: optionsOf(page).seed, layout: "cat" }, []);

  await fromMenu(page, "New game");
  await page.locator("dialog summary").click();
  await page.getByLabel("Gravity").selectOption("up");
  await button(page, "Start").click();
  await page.waitForURL(/edition=1&gravity=up$/);

  await page.setViewportSize({ width: 1280, height: 720 });
  await fromMenu(page, "New game");
  await button(page, "Wide board").click();
  await button(page, "Start").click();
  await page.waitForURL(/edition=1&rows=9&cols=16$/);
});

test("a shape is drawn with a quick drag and a double click, keeps its seed across a reload and Back, and is played", async () => {
  const page = await open("/tilelink/shape");
  const at = (row, col) => button(page, `Row ${row}, column ${col}`);
  await at(3, 3).dragTo(at(3, 5), { steps: 1 });
  expect(await page.getByRole("status").first().textContent()).toContain("3 tiles. They come in pairs");
  await page.reload();
  await at(4, 4).press("Enter");
  await at(8, 8).dblclick();
  await at(8, 8).press("Enter");
  await expectAccessible(page);
  await button(page, "Play").click();
  await page.waitForURL(/layout=111-010$/);
  const played = page.url();
  await page.goBack();
  await button(page, "Play").press("Space");
  await page.locator("[role=gridcell]").first().waitFor();
  expect(page.url()).toBe(played);
  await tapMoves(page, solutionOf({ seed: optionsOf(page).seed, layout: "111-010" }));
  expect(await outcomeOf(page)).toBe("You won!");
});

test("arrows show the gravity until the first move, after which tiles slide up or down, then sideways", async () => {
  const puzzle = { seed: "plum", gravity: "inward" };
  const page = await open(linkTo(puzzle), { reducedMotion: "no-preference" });
  expect(await page.locator(".way").count()).toBe(4);
  const [move] = solutionOf(puzzle);
  const slides = await page.evaluate(async (ends) => {
    for (const end of ends) document.querySelector(`[data-at="${end}"]`).click();
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("[data-at] > .tile")].flatMap((tile) =>
      tile.getAnimations().map(({ effect }) => ({
        at: tile.parentElement.dataset.at.split(",").map(Number),
        stops: effect.getKeyframes().map(({ translate }) => translate.split(" ").map((part) => parseFloat(part) / 100)),
      })),
    );
  }, endsOf(move));
  const [before, after] = [[], [move]].map((moves) => viewAfter(puzzle, moves).board);
  expect(slides.length).toBeGreaterThan(0);
  for (const { at, stops } of slides) {
    const [[across, down = 0], middle] = stops;
    expect(before[at[0] - 1 + down][at[1] - 1 + across]).toBe(after[at[0] - 1][at[1] - 1]);
    expect([middle[0], middle[1] ?? 0]).toEqual([across, 0]);
  }
  expect(await page.locator(".way").count()).toBe(0);
});

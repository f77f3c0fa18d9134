import { expect, test } from "vitest";
import { presets } from "../../web/games/tilelink/presets.ts";
import { formatMove } from "../../worker/games/tilelink/rules/notation.ts";
import {
  button,
  expectAccessible,
  fromMenu,
  giveUp,
  intercept,
  isInView,
  open,
  outcomeOf,
  savedGame,
  visit,
} from "./support.ts";
import {
  cell,
  endsOf,
  expectBoard,
  hintAfter,
  linkTo,
  noticeOn,
  pairsWith,
  solutionOf,
  tapMoves,
  viewAfter,
} from "./tilelink-support.ts";

const SMALL = { seed: "plum", rows: 4, cols: 4, kinds: 5, gravity: "down" };
const CLASSIC = { seed: "plum" };

const focused = (page) => page.evaluate(() => document.activeElement.dataset.at?.split(",").map(Number));

test("the classic board fits a phone with its tools, and is cleared by taps", async () => {
  const page = await open(linkTo(CLASSIC), { hasTouch: true });
  const tools = await page.locator(".controls").boundingBox();
  expect(tools.y + tools.height).toBeLessThanOrEqual(740);
  expect((await cell(page, [1, 1]).boundingBox()).width).toBeGreaterThanOrEqual(36);
  expect(await button(page, "Zoom").count()).toBe(0);
  await expectAccessible(page);

  const moves = solutionOf(CLASSIC);
  const boxes = await page
    .locator("[role=gridcell]")
    .evaluateAll((cells) => cells.map((one) => one.getBoundingClientRect().toJSON()));
  for (const [row, col] of moves.flatMap(endsOf)) {
    const { x, y, width, height } = boxes[(row - 1) * 8 + col - 1];
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  expect(await outcomeOf(page)).toBe("You won!");
  expect((await savedGame(page)).moves).toEqual(moves);
  await expectAccessible(page);
  await button(page, "Share result").click();
  expect(await page.locator("dialog .share-text").textContent()).toContain("40/40 pairs, no shuffles");
});

test("the keyboard alone clears a board, with N to find a tile's partner", async () => {
  const page = await open(linkTo(SMALL));
  const press = (key) => page.keyboard.press(key);
  while (!(await focused(page))) await press("Tab");
  await press("Enter");
  await page.locator("[aria-selected=true]").waitFor();
  await press("Escape");
  await page.locator("[aria-selected=true]").waitFor({ state: "detached" });
  for (const [from, to] of solutionOf(SMALL).map(endsOf)) {
    const [row] = await focused(page);
    await press("Home");
    for (let i = 0; i < Math.abs(from[0] - row); i++) await press(from[0] > row ? "ArrowDown" : "ArrowUp");
    for (let col = 1; col < from[1]; col++) await press("ArrowRight");
    await press("Enter");
    // No kind of this board has more than three other tiles.
    for (let i = 0; i < 3 && String(await focused(page)) !== String(to); i++) await press("n");
    expect(await focused(page)).toEqual(to);
    await press("Space");
  }
  expect(await outcomeOf(page)).toBe("You won!");
  expect(await page.getByRole("log").textContent()).toContain("Linked. 1 pair left.");
});

test("hints alone clear a board, in Chinese", async () => {
  const page = await open(linkTo(SMALL), { locale: "zh-CN" });
  for (let pair = 0; pair < 8; pair++) {
    await button(page, "提示").click();
    await button(page, "消除").waitFor();
    expect(await page.getByRole("gridcell", { name: /第 \d 行第 \d 列，提示/ }).count()).toBe(2);
    expect(await noticeOn(page)).toMatch(/^消除/);
    if (pair === 0) await expectAccessible(page);
    await (pair % 2 ? page.keyboard.press("h") : button(page, "消除").click());
  }
  expect(await outcomeOf(page)).toBe("你赢了！");
  expect((await savedGame(page)).hints).toBe(8);
});

test("a refused pair shows why", async () => {
  const page = await open(linkTo(CLASSIC));
  const view = viewAfter(CLASSIC);
  const [differing] = pairsWith(view, "none", "tiles_differ");
  await tapMoves(page, [formatMove(differing)]);
  expect(await noticeOn(page)).toBe("Those two differ. Pick two of one kind.");
  expect(await cell(page, differing[1]).getAttribute("aria-selected")).toBe("true");
  await cell(page, differing[1]).click();

  const unlinked = pairsWith(view, "none", "no_path");
  const isOnEdge = ([row, col]) => row === 1 || row === 10 || col === 1 || col === 8;
  await tapMoves(page, [formatMove(unlinked.find((pair) => pair.every(isOnEdge)))]);
  await page.locator(".path-line.refused").waitFor();
  const turns = /takes (\d) turns/.exec(await noticeOn(page))[1];
  expect(await page.locator(".path-line.refused text").last().textContent()).toBe(turns);

  await tapMoves(page, [formatMove(unlinked.find((pair) => !pair.some(isOnEdge)))]);
  const inTheWay = /has (\d+) tiles? in the way/.exec(await noticeOn(page))[1];
  expect(await page.locator(".path-line.refused circle").count()).toBe(Number(inTheWay));
  await expectAccessible(page);
  await expectBoard(page, CLASSIC, []);
});

test("a path is drawn through the ring, and neither it nor a slide nor the network holds up a tap", async () => {
  const puzzle = { ...CLASSIC, gravity: "down" };
  const page = await open(linkTo(puzzle), { reducedMotion: "no-preference" });
  await intercept(page, "**/v1/tilelink/play*", () => {});
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  // Clicks with no pointer, as from a screen reader. Running animations are paused.
  const click = (moves) =>
    page.evaluate(async (ends) => {
      for (const end of ends) await document.querySelector(`[data-at="${end}"]`).click();
      await Promise.resolve();
      for (const animation of document.getAnimations()) animation.pause();
    }, moves.flatMap(endsOf));

  const around = pairsWith(viewAfter(puzzle), "down").find(([a, b]) => a[0] === 10 && b[0] === 10 && b[1] - a[1] > 1);
  const moves = [formatMove(around)];
  await click(moves);
  const [line, grid] = [await page.locator(".taken .line").boundingBox(), await page.getByRole("grid").boundingBox()];
  expect(line.y + line.height).toBeGreaterThan(grid.y + grid.height);
  const fallen = cell(page, around[0]);
  expect((await fallen.locator(".tile").boundingBox()).y).toBeLessThan((await fallen.boundingBox()).y);

  for (let i = 0; i < 5; i++) moves.push(formatMove(pairsWith(viewAfter(puzzle, moves), "down")[0]));
  await click(moves.slice(1));
  await expectBoard(page, puzzle, moves);
  await page.clock.runFor(1000);
  await page.locator(".path-line").waitFor({ state: "detached" });
});

test("two thumbs that overlap take a pair", async () => {
  const page = await open(linkTo(SMALL), { hasTouch: true });
  const [move] = solutionOf(SMALL);
  const boxes = await Promise.all(endsOf(move).map((end) => cell(page, end).boundingBox()));
  const thumbs = boxes.map(({ x, y }, id) => ({ x: x + 20, y: y + 20, id }));
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: thumbs });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expectBoard(page, SMALL, [move]);
});

test("shuffles are counted, undone and kept over a reload", async () => {
  const puzzle = { ...SMALL, shuffles: 2 };
  const page = await open(linkTo(puzzle));
  await button(page, "Shuffle (2)").click();
  await expectBoard(page, puzzle, ["shuffle"]);
  await page.keyboard.press("s");
  await expectBoard(page, puzzle, ["shuffle", "shuffle"]);
  expect(await button(page, "Shuffle (0)").isDisabled()).toBe(true);
  await cell(page, [1, 1]).click();
  await button(page, "Undo").click();
  await button(page, "Shuffle (1)").waitFor();
  expect(await page.locator("[aria-selected=true]").count()).toBe(0);
  await page.reload();
  await expectBoard(page, puzzle, ["shuffle"]);
});

test.each([
  [16, 30],
  [30, 16],
])(
  "a board of %i by %i scrolls in its own box, and zooms out for a distant pair until it is taken",
  async (rows, cols) => {
    const puzzle = { seed: "plum", rows, cols };
    const page = await open(linkTo(puzzle));
    const isInSight = (point) => isInView(cell(page, point));
    const cellWidth = async () => (await cell(page, [1, 1]).boundingBox()).width;
    expect(await cellWidth()).toBe(44);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);

    const [hinted, partner] = endsOf(hintAfter(puzzle, []).move);
    await cell(page, [hinted[0] > rows / 2 ? 1 : rows, hinted[1] > cols / 2 ? 1 : cols]).click();
    expect(await isInSight(hinted)).toBe(false);
    await page.keyboard.press("h");
    await expect.poll(() => Promise.all([hinted, partner].map(isInSight))).toEqual([true, true]);
    expect(await focused(page)).toEqual(hinted);

    const before = await button(page, "Zoom").boundingBox();
    await button(page, "Zoom").click();
    expect([await isInSight(hinted), await isInSight(partner)]).toEqual([true, false]);
    expect(await button(page, "Zoom").boundingBox()).toEqual(before);

    await visit(page, linkTo(puzzle));
    await page.keyboard.press("h");
    await expect.poll(cellWidth).toBeLessThan(44);
    await tapMoves(page, [hintAfter(puzzle, []).move]);
    await expect.poll(cellWidth).toBe(44);
    expect(await isInSight(partner)).toBe(true);
  },
);

test("a laptop shows every column of a tall board", async () => {
  const page = await open(linkTo({ seed: "plum", rows: 30, cols: 16 }), { viewport: { width: 1280, height: 720 } });
  await expect.poll(() => Promise.all([1, 16].map((col) => isInView(cell(page, [1, col]))))).toEqual([true, true]);
  expect((await cell(page, [1, 1]).boundingBox()).width).toBe(44);
});

test.each(["finger", "mouse"])("a double tap with a %s counts once, also where a tile slides in", async (pointer) => {
  const puzzle = { seed: "plum", gravity: "down" };
  const page = await open(linkTo(puzzle), { hasTouch: pointer === "finger" });
  const move = formatMove(pairsWith(viewAfter(puzzle), "down").at(-1));
  for (const [end, picked] of endsOf(move).map((end, second) => [end, second ? 0 : 1])) {
    const { x, y } = await cell(page, end).boundingBox();
    if (pointer === "mouse") await page.mouse.dblclick(x + 9, y + 9);
    else await Promise.all([0, 1].map(() => page.touchscreen.tap(x + 9, y + 9)));
    expect(await page.locator("[aria-selected=true]").count()).toBe(picked);
  }
  await expectBoard(page, puzzle, [move]);
});

test("a replay takes no tap and jumps to any move, and the solution plays to a clear board", async () => {
  const moves = [solutionOf(SMALL)[0], "shuffle"];
  moves.push(hintAfter(SMALL, moves).move);
  const page = await open(`${linkTo(SMALL)}&moves=${moves}`);
  await button(page, "Watch the replay").click();
  for (const count of [3, 1, 2, 0]) {
    await page.getByRole("slider").fill(String(count));
    await expectBoard(page, SMALL, moves.slice(0, count));
  }
  await tapMoves(page, moves.slice(0, 1));
  await expectBoard(page, SMALL, []);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Play it yourself" }).click();
  await giveUp(page);
  await fromMenu(page, "Watch the solution");
  await page.getByText("All clear").waitFor();
});

test("the rules have an example, and a preset starts its game", async () => {
  const page = await open(linkTo({ ...SMALL, rows: 2, cols: 14 }));
  await button(page, "Zoom").waitFor();
  await expectAccessible(page);
  await fromMenu(page, "How to play");
  await page.getByRole("img", { name: /^Hearts linked/ }).waitFor();
  await expectAccessible(page);
  await button(page, "Close").click();

  await fromMenu(page, "New game");
  await button(page, "Hard").click();
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Seed" }).fill("quince");
  await button(page, "Start").click();
  await page.getByText("quince · Hard").waitFor();
  await expectBoard(page, { seed: "quince", ...presets.hard }, []);
});

import { describe, expect, test } from "vitest";
import { api, button, expectAccessible, fromMenu, intercept, isInView, open } from "./support.ts";

const ids = (await api.games()).games.map(({ id }) => id);
const PHONES = [
  [375, 553],
  [320, 568],
  [568, 320],
];

/** Everything of the bar, the board and the controls that is off the screen, cut off, or within something that scrolls. */
const outOfView = (page) =>
  page.evaluate(async () => {
    // A board that measures its room is drawn again a frame later.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const parts = [...document.querySelectorAll("html, .bar *, .layout *")].filter(
      (part) => part.checkVisibility() && !part.closest("svg, .visually-hidden"),
    );
    const isOut = (part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const clips = part === document.documentElement || getComputedStyle(part).overflow !== "visible";
      const overflow = Math.max(part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight);
      return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1 || (clips && overflow > 2);
    };
    return parts.filter(isOut).map((part) => part.outerHTML.slice(0, 80));
  });

async function expectInView(page) {
  for (const [width, height] of PHONES) {
    await page.setViewportSize({ width, height });
    expect(await outOfView(page), `${width} × ${height}`).toEqual([]);
    const board = await page.locator(".stage").boundingBox();
    expect(Math.min(board.width, board.height)).toBeGreaterThan(220);
  }
}

describe.each(["en", "zh-CN"])("in %s", (locale) => {
  test.each(ids)("%s shows its seed, its board, its keys, and a hint or a refusal, on small phones", async (id) => {
    const page = await open(`/${id}?seed=friday`, { locale, viewport: { width: 375, height: 553 } });
    const hint = page.locator(".toolbar > .tool").last();
    // The options come after the seed, and may be cut.
    await page.locator(".heading p").evaluate((line) => {
      line.textContent = line.textContent.split(" · ")[0];
    });
    expect(await page.locator(".heading p").textContent()).toBe("friday");
    await expectInView(page);

    await intercept(page, "**/hint*", (route) => route.abort());
    await hint.click();
    await page.locator(".notice.refusal").waitFor();
    await expectInView(page);

    await page.unrouteAll();
    await hint.click();
    await page.locator(".notice.advice").waitFor();
    await expectInView(page);
  });

  test("an endgame's dead end, with its way back, leaves the keys in view", async () => {
    const page = await open("/endgame?seed=qa1&level=hard", { locale });
    await page.keyboard.press("5");
    await page.keyboard.press("Enter");
    await page.locator(".toolbar > .tool:last-child:not([aria-disabled=true]):enabled").click();
    await page.locator(".notice.advice .button").waitFor();
    await expectInView(page);
  });
});

test("a Sudoku hint takes the keypad's place, and moves neither the grid nor the tools", async () => {
  const page = await open("/sudoku?seed=friday", { viewport: { width: 375, height: 553 } });
  const places = () => Promise.all([".stage", ".toolbar"].map((part) => page.locator(part).boundingBox()));
  const before = await places();
  await button(page, "Hint").click();
  await button(page, "Show me").click();
  expect([await page.locator(".keypad").isVisible(), await places()]).toEqual([false, before]);
  await button(page, "Close").click();
  await page.locator(".keypad").waitFor();
});

test("each New game shows Start and its other ways to begin on a small phone, and lists no level twice", async () => {
  const page = await open("/", { viewport: { width: 375, height: 553 } });
  for (const plus of await button(page, /: new game$/).all()) {
    await plus.press("Enter");
    expect(await isInView(page.locator(".new-game .links > *").first())).toBe(true);
    expect(await page.locator(".new-game .field", { hasText: /^Level/ }).count()).toBe(0);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }
});

test("a large board uses a laptop's width", async () => {
  const page = await open("/tilelink?seed=plum&rows=12&cols=30", { viewport: { width: 1440, height: 800 } });
  expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(1200);
  expect(await outOfView(page)).toEqual([]);
});

test("the menu shows the seed in full, and its settings outlast a reload", async () => {
  const seed = "the-longest-friday-night-of-the-whole-long-winter";
  const page = await open(`/sudoku?seed=${seed}`);
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByText(seed).waitFor();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "light" });
  await button(page, "Dark").click();
  await button(page, "Show the clock").click();
  await page.reload();
  await button(page, /^Pause/).waitFor();
  expect([await background(), await page.getByRole("timer").count()]).toEqual(["rgb(22, 26, 21)", 0]);
  await fromMenu(page, "Auto");
  expect(await background()).toBe("rgb(246, 242, 232)");
});

test.each(["Pause", "Menu", "Share"])("%s stops the clock and covers the board", async (name) => {
  const page = await open("/");
  await page.clock.install();
  await page.goto("/sudoku?seed=friday");
  const cover = () => page.locator(".layout").evaluate((layout) => getComputedStyle(layout).filter);
  await button(page, new RegExp(`^${name}`)).click();
  await page.getByRole("dialog").waitFor();
  const time = await page.getByRole("timer").textContent();
  await page.clock.runFor(90_000);
  expect([await page.getByRole("timer").textContent(), await cover()]).toEqual([time, "blur(16px)"]);
  await page.keyboard.press("Escape");
  await expect.poll(cover).toBe("none");
  await page.clock.runFor(60_000);
  expect(await page.getByRole("timer").textContent()).toMatch(/^1:/);
});

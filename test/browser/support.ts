import axe from "axe-core";
import { afterAll, expect, inject, onTestFinished } from "vitest";
import { createClient } from "../../package/client.ts";
import { launchChromium } from "../../scripts/chromium.ts";
import { currentAt } from "../../web/shell/history/attempt.ts";
import { merge } from "../../web/shell/history/merge.ts";
import { resultAt } from "../../web/shell/history/results.ts";

export const origin = inject("origin");
export const api = createClient(origin);

const browser = await launchChromium();
afterAll(() => browser.close());

/**
 * A fresh phone, in English, without a service worker; `options` are Playwright's for a context.
 * The test fails if a page in it throws, breaks its Content-Security-Policy or asks any origin but its own
 * and `otherOrigin`.
 */
export async function newPhone({ otherOrigin = "", ...options } = {}) {
  const context = await browser.newContext({
    baseURL: origin,
    viewport: { width: 360, height: 740 },
    locale: "en-GB",
    serviceWorkers: "block",
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const faults = [];
  const own = new URL(options.baseURL ?? origin).origin;
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  context.on(
    "request",
    (request) => [own, otherOrigin].includes(new URL(request.url()).origin) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context;
}

/** Opens a link and waits for its screen. */
export async function visit(page, link) {
  await page.goto(link);
  await page.locator("h1").waitFor();
  return page;
}

export const open = async (link, options = {}) => visit(await (await newPhone(options)).newPage(), link);

/**
 * `page.route` for a page that is open. Chromium starts to intercept a moment after that resolves, and lets a request
 * through until then, so this waits for a probe to be caught.
 */
export async function intercept(page, url, handler, options) {
  await page.route(url, handler, options);
  await page.route("/probe", (route) => route.fulfill({ status: 204 }));
  await expect.poll(() => page.evaluate(async () => (await fetch("/probe")).status)).toBe(204);
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Is all of it on the screen, and cut off by no box that scrolls? */
export const isInView = (locator) =>
  locator.evaluate(async (element) => {
    const [seen] = await new Promise((resolve) => new IntersectionObserver(resolve).observe(element));
    return seen.intersectionRatio > 0.98;
  });

/** Opens the menu, and presses one of its buttons or links. A switch leaves the menu open, so this closes it. */
export async function fromMenu(page, name) {
  await button(page, /^(Menu|菜单)$/).click();
  const menu = page.getByRole("dialog");
  const item = button(menu, name).or(menu.getByRole("link", { name, exact: typeof name === "string" }));
  const isSwitch = await item.evaluate((element) => element.matches("[aria-pressed]:not([lang])"));
  await item.click();
  if (isSwitch) await page.keyboard.press("Escape");
}

export async function giveUp(page) {
  await fromMenu(page, "Give up");
  await button(page.getByRole("dialog", { name: "Give up" }), "Give up").click();
  await page.locator("#outcome").waitFor();
}

/** The heading of the result card, once the API has confirmed the end. */
export const outcomeOf = (page) => page.locator("#outcome").textContent();

/** All that the browser has stored of the player's history, pending or in the database. */
export async function storedHistory(page) {
  const values = await page.evaluate(async () => {
    const pending = Object.entries(localStorage).filter(([key]) => key.startsWith("sameseed:pending-1:"));
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await settled(indexedDB.open("sameseed:history-1"));
    const stored = await settled(database.transaction("values").objectStore("values").getAll());
    return JSON.stringify([...pending.map(([, text]) => JSON.parse(text)), ...stored]);
  });
  return merge(new Map(), JSON.parse(values).flat());
}

/** The board, clock and hints that are stored for the page's link, and the link's result. */
export async function savedGame(page) {
  const link = await page.evaluate(() => location.pathname + location.search);
  const history = await storedHistory(page);
  const attempt = currentAt(history, link);
  const outcome = resultAt(history, link)?.outcome ?? null;
  return attempt ? { moves: [], ...attempt.board, seconds: attempt.seconds, hints: attempt.hints, outcome } : null;
}

/** No axe violation in either theme, and no sideways scroll at 320 px. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ).toEqual([]);
  }
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  await page.setViewportSize(size);
  // A board that measures its box does so in the next frame.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

// npm run picture: draws docs/games.png, six screens of the built page on a phone. Run it when the page's look changes.

import type { Page } from "playwright-core";
import { tilelink } from "../package/index.ts";
import { launchChromium } from "./chromium.ts";
import { serveWithWrangler } from "./wrangler.ts";

const PICTURE = "docs/games.png";
const PHONE = { width: 360, height: 640 };
const GAP = 16;
/** Long enough for an answer to arrive and be drawn. */
const SETTLE_MS = 1500;

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    if (key === "h" || key === "Enter") await page.waitForTimeout(SETTLE_MS);
  }
}

async function takePairs(page: Page): Promise<void> {
  for (const move of tilelink.solution({ seed: "banana" }).moves.slice(0, 7)) {
    const points = [...move.matchAll(/r(\d+)c(\d+)/g)].map(([, row, col]) => `${row},${col}`);
    for (const end of [points[0], points.at(-1)]) await page.locator(`[role=gridcell][data-at="${end}"]`).click();
  }
  await page.waitForTimeout(SETTLE_MS);
  await press(page, "h");
}

/** Each screen's link, and what the player does there before the picture is taken. */
const SCREENS: Record<string, (page: Page) => Promise<void>> = {
  "/": (page) => page.waitForLoadState("networkidle"),
  "/sudoku?seed=banana&variant=killer&level=easy": (page) => press(page, "h", "h"),
  "/tilelink?seed=banana": takePairs,
  "/bulls?seed=banana": (page) => press(page, ..."0123", "Enter", ..."4567", "Enter", ..."0196", "Enter", ..."28"),
  "/doudizhu?seed=lychee&landlord=1": (page) => press(page, "h"),
  "/endgame?seed=banana": (page) => press(page, "h"),
};

const [server, browser] = await Promise.all([serveWithWrangler(), launchChromium()]);
try {
  const images: string[] = [];
  for (const [link, play] of Object.entries(SCREENS)) {
    const page = await browser.newPage({
      viewport: PHONE,
      hasTouch: true,
      locale: "en-US",
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await page.goto(server.origin + link);
    await page.locator("h1").waitFor();
    await page.waitForTimeout(2 * SETTLE_MS);
    await play(page);
    const png = (await page.screenshot()).toString("base64");
    images.push(`<img style="border-radius:16px" src="data:image/png;base64,${png}">`);
    await page.close();
  }
  const viewport = { width: images.length * (PHONE.width + GAP) + GAP, height: PHONE.height + 2 * GAP };
  const sheet = await browser.newPage({ viewport });
  await sheet.setContent(
    `<!doctype html><body style="margin:${GAP}px;display:flex;gap:${GAP}px;background:#d8cfba">${images.join("")}`,
  );
  await sheet.screenshot({ path: PICTURE });
  console.log(PICTURE);
} finally {
  await Promise.all([server.stop(), browser.close()]);
}

// Draws the app's icons from icon.svg. Run it when that changes.

import { readFileSync } from "node:fs";
import { launchChromium } from "./chromium.ts";

const ICON = readFileSync("web/public/icon.svg", "utf8");

/** To the edges, with the drawing inside the circle that any launcher's mask leaves. */
const PAGE = `<!doctype html>
  <body style="margin:0;height:100vh;display:grid;place-items:center;background:${ICON.match(/#[0-9a-f]{6}/)}">
  <img style="width:86vw" src="data:image/svg+xml,${encodeURIComponent(ICON)}">`;

const browser = await launchChromium();
const page = await browser.newPage();
for (const size of [192, 512]) {
  const path = `web/public/icon-${size}.png`;
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(PAGE);
  await page.screenshot({ path });
  console.log(path);
}
await browser.close();

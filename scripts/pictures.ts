// Draws the app's icons, and each game's link preview from its own board.svg. Run it when a picture changes.

import { readFileSync } from "node:fs";
import { games } from "../package/index.ts";
import { entries } from "../web/games/index.ts";
import type { Entry } from "../web/shell/game.ts";
import { escapeMarkup } from "../worker/kit/picture/svg.ts";
import { launchChromium } from "./chromium.ts";

const ICON = readFileSync("web/public/icon.svg", "utf8");
const TOKENS = readFileSync("web/shell/styles/tokens.css", "utf8");

const image = (svg: string, style: string): string =>
  `<img style="${style}" src="data:image/svg+xml,${encodeURIComponent(svg).replaceAll("'", "%27")}">`;

function preview({ id, hue, names }: Entry): string {
  const board = games[id as keyof typeof games].svg({ seed: "banana" });
  const [width, height] = (board.match(/viewBox="0 0 ([\d.]+) ([\d.]+)"/) ?? []).slice(1).map(Number);
  const size = width > height ? "width:520px" : "height:520px";
  return `<body class="tinted" style="--hue:${hue};margin:0;height:100vh;display:grid;grid-template-columns:1fr 620px;
      place-items:center;background:var(--tint);color:var(--ink)">
    <div style="justify-self:start;margin-left:70px">
      <p style="display:flex;align-items:center;gap:16px;margin:0;font:700 40px var(--display)">${image(ICON, "width:60px")}Sameseed</p>
      <h1 style="margin:48px 0 20px;font:700 84px/1.05 var(--display)">${escapeMarkup(names.en.title)}</h1>
      <p style="margin:0;font:32px/1.4 var(--text);color:var(--accent)">Same seed, same game,<br>for everyone, forever.</p>
    </div>
    ${image(board, `${size};border-radius:20px;box-shadow:var(--shadow)`)}`;
}

/** To the edges, with the drawing inside the circle that any launcher's mask leaves. */
const icon = `<body style="margin:0;height:100vh;display:grid;place-items:center;background:${ICON.match(/#[0-9a-f]{6}/)}">
  ${image(ICON, "width:86vw")}`;

const browser = await launchChromium();
const page = await browser.newPage();

async function draw(path: string, width: number, height: number, body: string): Promise<void> {
  await page.setViewportSize({ width, height });
  await page.setContent(`<!doctype html><style>${TOKENS}</style>${body}`);
  await page.screenshot({ path });
  console.log(path);
}

for (const size of [192, 512]) await draw(`web/public/icon-${size}.png`, size, size, icon);
for (const entry of entries) await draw(`web/games/${entry.id}/preview.png`, 1200, 630, preview(entry));
await browser.close();

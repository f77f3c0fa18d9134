import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { games } from "../../package/index.ts";
import { launchChromium } from "../../scripts/chromium.ts";

/** The share of a PNG's pixels that are far from those of the SVG as the browser draws it, at the same size. */
async function differing([png, svg]) {
  const load = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image;
  };
  const images = [
    await load(`data:image/png;base64,${png}`),
    await load(`data:image/svg+xml,${encodeURIComponent(svg)}`),
  ];
  const { width, height } = images[0];
  const [ours, theirs] = images.map((image) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
  });
  return ours.filter((value, at) => Math.abs(value - theirs[at]) > 96).length / (3 * width * height);
}

test("every game's PNG is the picture that a browser makes of its SVG, but for the font", async () => {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const compare = (game, seed, otherSeed) =>
      page.evaluate(differing, [Buffer.from(game.png({ seed })).toString("base64"), game.svg({ seed: otherSeed })]);
    for (const [id, game] of Object.entries(games)) expect(await compare(game, "fig", "fig"), id).toBeLessThan(0.04);
    expect(await compare(games.tilelink, "fig", "date")).toBeGreaterThan(0.1);
  } finally {
    await browser.close();
  }
});

test("neither the page nor its service worker carries a stamp", async () => {
  const scripts = readdirSync("dist/page", { recursive: true }).filter((name) => name.endsWith(".js"));
  const built = scripts.map((name) => readFileSync(`dist/page/${name}`, "latin1")).join("");
  expect(scripts).toContain("service-worker.js");
  for (const id of Object.keys(games)) {
    const { sheets } = await import(`../../worker/games/${id}/picture/stamps.ts`);
    expect(built.includes(Object.values(sheets[0].bitmaps).at(-1).at(-1)), id).toBe(false);
  }
});

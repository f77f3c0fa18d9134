import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { convertIndexedToRgb, decode } from "fast-png";
import { expect, test } from "vitest";
import { app } from "../../package/app.ts";
import { games } from "../../package/index.ts";
import { fingerprintOf, requestFor, stampsFileOf } from "../../scripts/stamps/order.ts";
import { pack } from "../../scripts/stamps/pack.ts";
import { cardRow } from "../../worker/cards/picture.ts";
import { sheets } from "../../worker/games/endgame/picture/stamps.ts";
import { LANGUAGES } from "../../worker/kit/language.ts";
import { Canvas } from "../../worker/kit/picture/canvas.ts";
import { paint } from "../../worker/kit/picture/paint.ts";
import { pngFile } from "../../worker/kit/picture/png.ts";
import { box, disc, PALETTE, words } from "../../worker/kit/picture/scene.ts";
import { bitmapOf } from "../../worker/kit/picture/sheet.ts";

const ids = Object.keys(games);
const EMPTY_SHEET = { scale: 1, inks: [0], bitmaps: {} };
const sceneOf = (...marks) => ({ title: "", width: 300, height: 300, marks });

function toPng(scene, sheets) {
  const raster = paint(scene, sheets);
  return pngFile(raster, deflateSync(raster.rows));
}

/** Decodes it, and checks its checksums. */
function read(file) {
  const image = decode(file, { checkCrc: true });
  const rgb = Buffer.from(convertIndexedToRgb(image));
  const at = (x, y) => `#${rgb.toString("hex", 3 * (y * image.width + x), 3 * (y * image.width + x + 1))}`;
  return { ...image, rgb, at };
}

test.each(ids)("the stamps of %s are up to date", async (id) => {
  const isFresh = readFileSync(stampsFileOf(id), "utf8").includes(fingerprintOf(await requestFor(id)));
  expect(isFresh, "Run npm run stamps").toBe(true);
});

test.each(ids)("%s has a PNG of a game's start and end, in every language", (id) => {
  const { play, hint, solution, png } = games[id];
  const [seed, bot] = ["quince", solution ? undefined : "easy"];
  let position = play({ seed, bot, moves: solution?.({ seed }).moves ?? [] });
  while (position.status === "playing") {
    position = play({ seed, bot, moves: [...position.moves, hint({ seed, moves: position.moves }).move] });
  }
  for (const lang of LANGUAGES) {
    const [start, end] = [[], position.moves].map((moves) => read(png({ seed, moves, lang, labels: true })));
    expect(Math.min(start.width, start.height, end.width, end.height)).toBeGreaterThanOrEqual(300);
    expect(start.rgb.equals(end.rgb)).toBe(false);
  }
});

test("the smallest board is padded, and the largest is scaled down", () => {
  const [small, large] = [
    { rows: 2, cols: 2 },
    { rows: 16, cols: 30 },
  ].map((size) => games.tilelink.png({ seed: "fig", ...size }));
  expect(read(small)).toMatchObject({ width: 300, height: 300 });
  expect(read(large).width).toBeLessThan(1000);
  expect(large.length).toBeLessThan(100_000);
});

test("a box has exact edges, and a disc a smooth one that encloses πr²", () => {
  const { at } = read(toPng(sceneOf(box(10, 20, 30, 40, "#123456")), [EMPTY_SHEET]));
  expect([at(10, 20), at(39, 59)]).toEqual(["#123456", "#123456"]);
  expect(new Set([at(9, 20), at(10, 19), at(40, 59), at(39, 60)])).toEqual(new Set([PALETTE.paper]));

  const { rgb } = read(toPng(sceneOf(box(0, 0, 300, 300, "#000000"), disc(150, 150, 50, "#ffffff")), [EMPTY_SHEET]));
  expect(rgb.reduce((sum, value) => sum + value) / 3 / 255 / (Math.PI * 50 ** 2)).toBeCloseTo(1, 2);
  expect(new Set(rgb).size).toBeGreaterThan(10);
});

test("a packed stamp is drawn as pixel by pixel, cut at the canvas's edges, and blended where it is half clear", () => {
  const inks = [0, 0xff0000ff, 0x0000ffff, 0x00000080];
  const onWhite = ["#ffffff", "#ff0000", "#0000ff", "#7f7f7f"];
  const runs = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 70 })), { minLength: 1, maxLength: 30 });
  const place = fc.integer({ min: -20, max: 20 });
  fc.assert(
    fc.property(runs, fc.integer({ min: 1, max: 60 }), place, place, fc.nat(40), (runs, width, x, y, endX) => {
      const all = runs.flatMap(([ink, length]) => Array(length).fill(ink));
      const height = Math.floor(all.length / width);
      const pixels = Uint8Array.from(all.slice(0, width * height));
      const packed = [0, 0, width, height, 0, pack(pixels, width, (ink) => ink === 1 || ink === 2)];
      const canvas = new Canvas(30, 12, inks, ["#ffffff"]);
      canvas.stamp(bitmapOf({ bitmaps: { packed } }, "packed"), x, y, endX);
      const raster = canvas.raster();
      const { at } = read(pngFile(raster, deflateSync(raster.rows)));
      const cells = Array.from({ length: 30 * 12 }, (_, cell) => [cell % 30, Math.floor(cell / 30)]);
      const inkAt = (column, row) =>
        (column >= x && column < Math.min(x + width, endX) && pixels[(row - y) * width + column - x]) || 0;
      expect(cells.map((cell) => at(...cell))).toEqual(cells.map((cell) => onWhite[inkAt(...cell)]));
    }),
  );
});

test.each(ids)("the server and the library give %s the same pixels, though each compresses its own way", async (id) => {
  const served = await (await app.request(`/v1/${id}/board.png?seed=fig`)).arrayBuffer();
  expect(read(served).rgb.equals(read(games[id].png({ seed: "fig" })).rgb)).toBe(true);
});

test("a letter that the specimen lacks is named", () => {
  expect(() => toPng(sceneOf(words(0, 0, "é", { size: 9 })), [EMPTY_SHEET])).toThrow(/"é 9".*npm run stamps/);
});

test("labels name the rows and columns, and change nothing where moves name no cell", () => {
  const labels = games.tilelink.svg({ seed: "fig", rows: 2, cols: 3, labels: true }).match(/(?<=>)\w+(?=<\/text>)/g);
  expect(labels).toEqual(["r1", "r2", "c1", "c2", "c3"]);
  expect(games.bulls.png({ seed: "fig", labels: true })).toEqual(games.bulls.png({ seed: "fig" }));
});

test("an SVG follows the reader's theme unless it is given one, which needs no CSS", () => {
  const [open, light, dark] = [undefined, "light", "dark"].map((theme) => games.bulls.svg({ seed: "fig", theme }));
  expect(open.replace(/<style>@media\(prefers-color-scheme:dark\).*<\/style>/, "")).toBe(light);
  expect(light + dark).not.toContain("<style>");
  for (const colour of Object.values(PALETTE)) expect(dark).not.toContain(colour);
});

test.each([10, 24, 40, 64])("cards that show %i units each look as if all were drawn whole", (showing) => {
  const cards = cardRow(150, 150, ["KS", "QH", "R", "3C"], { scale: 1, room: 280, showing });
  const [cut, whole] = [cards, cards.map(({ coveredFrom, ...card }) => card)].map(
    (marks) => read(toPng(sceneOf(box(0, 0, 300, 300, "#000000"), ...marks), sheets)).rgb,
  );
  // A half-clear edge is a little stronger where it is drawn twice.
  expect(cut.filter((value, at) => Math.abs(value - whole[at]) > 80).length).toBe(0);
});

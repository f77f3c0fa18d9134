import { readFileSync } from "node:fs";
import { convertIndexedToRgb, decode } from "fast-png";
import { expect, test } from "vitest";
import { games } from "../../package/index.ts";
import { fingerprintOf, orderOf, stampsFileOf } from "../../scripts/stamps/order.ts";
import { cardRow } from "../../worker/cards/picture.ts";
import { sheets } from "../../worker/games/endgame/picture/stamps.ts";
import { LANGUAGES } from "../../worker/kit/language.ts";
import { Canvas } from "../../worker/kit/picture/canvas.ts";
import { toPng } from "../../worker/kit/picture/png.ts";
import { box, disc, PALETTE, words } from "../../worker/kit/picture/scene.ts";

const ids = Object.keys(games);
const EMPTY_SHEET = { scale: 1, inks: "#00000000", bitmaps: {} };
const sceneOf = (...marks) => ({ title: "", width: 300, height: 300, marks });

/** Decodes it, and checks its checksums. */
function read(file) {
  const image = decode(file, { checkCrc: true });
  const rgb = Buffer.from(convertIndexedToRgb(image));
  const at = (x, y) => `#${rgb.toString("hex", 3 * (y * image.width + x), 3 * (y * image.width + x + 1))}`;
  return { ...image, rgb, at };
}

test.each(ids)("the stamps of %s are up to date", async (id) => {
  const isFresh = readFileSync(stampsFileOf(id), "utf8").includes(fingerprintOf(await orderOf(id)));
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

test("a bitmap is cut at the canvas's edges, and does not wrap around", () => {
  const canvas = new Canvas(4, 3, ["#ffffff"]);
  const inks = canvas.inks(["#00000000", "#000000ff"]);
  const square = { left: -1, top: -1, width: 2, advance: 0, pixels: Uint8Array.of(1, 1, 1, 1) };
  canvas.copy(square, 0, 0, inks);
  canvas.copy(square, 4, 1, inks);
  expect(canvas.pixels.join("")).toBe("1001" + "0001" + "0000");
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

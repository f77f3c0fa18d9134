import { expect, test } from "vitest";
import { tilelink } from "../../../worker/games/tilelink/game.ts";
import { en } from "../../../worker/games/tilelink/messages/en.ts";
import { faceOf, pathsOf } from "../../../worker/games/tilelink/picture/art.ts";
import { picture } from "../../../worker/games/tilelink/picture/picture.ts";
import { MAX_KINDS } from "../../../worker/games/tilelink/rules/board.ts";
import { PALETTE } from "../../../worker/kit/picture/scene.ts";
import { toSvg } from "../../../worker/kit/picture/svg.ts";
import { ask } from "../../support.ts";

const svgOf = (view) => toSvg(picture.scene(view, en.captions));
const textOf = (view) => picture.text(view, en.captions);

const KINDS = Array.from({ length: MAX_KINDS }, (_, i) => i + 1);
const viewOf = (board, more = {}) => ({
  board,
  tilesLeft: board.flat().filter(Boolean).length,
  shufflesLeft: 1,
  stuck: false,
  path: null,
  ...more,
});
const tilesIn = (svg) =>
  [...svg.matchAll(/<use href="#(\w+)" x="(\d+)" y="(\d+)"/g)].map(([, face, x, y]) => ({ face, x: +x, y: +y }));

test("every kind has a face of its own, which differs from the others without its colours", () => {
  const outlines = KINDS.map((kind) => String(pathsOf(kind).map(({ d }) => d)));
  expect(new Set(KINDS.map(faceOf)).size).toBe(42);
  expect(new Set(outlines).size).toBe(42);
});

test("no face takes a colour of the palette, which would change with the theme while its tile does not", () => {
  const colours = KINDS.flatMap(pathsOf).flatMap(({ fill, stroke }) => [fill, stroke]);
  expect(colours.filter((colour) => Object.values(PALETTE).includes(colour))).toEqual([]);
});

test("the largest board can be read back from its picture, which draws each face once", () => {
  const { view } = ask(tilelink.operations.play, { seed: "picture", rows: 16, cols: 30, moves: [] });
  const svg = svgOf(view);
  const tiles = tilesIn(svg).sort((a, b) => a.y - b.y || a.x - b.x);
  expect(tiles.map(({ face }) => face)).toEqual(view.board.flat().map(faceOf));
  expect(new Set(tiles.map(({ x }) => x)).size).toBe(30);
  expect([...svg.matchAll(/ id="(\w+)"/g)].map(([, id]) => id).sort()).toEqual(KINDS.map(faceOf).sort());
});

test("a path through the ring passes outside the tiles and inside the picture", () => {
  const path = [
    [1, 1],
    [0, 1],
    [0, 3],
    [1, 3],
  ];
  const board = [
    [0, 2, 0],
    [3, 2, 3],
  ];
  const [top, left, , right, ...legs] = picture.scene(viewOf(board, { path }), en.captions).marks;
  const ends = legs.map(({ x, y, width, height, radius: r }) => [x + r, y + r, x + width - r, y + height - r]);
  const lane = ends[1][1];
  expect(ends).toEqual([
    [left.x, lane, left.x, top.y],
    [left.x, lane, right.x, lane],
    [right.x, lane, right.x, top.y],
  ]);
  expect(lane).toBeGreaterThan(0);
  expect(lane).toBeLessThan(top.y - (left.y - top.y) / 2);
});

test("a cleared board says so, and draws no tile", () => {
  const svg = svgOf(viewOf([Array(2).fill(0), Array(2).fill(0)]));
  expect(svg).toContain("<title>Lianliankan. The board is clear.</title>");
  expect(tilesIn(svg)).toEqual([]);
});

test("the text names rows and columns as moves do", () => {
  const board = [
    [1, 12, 0],
    [12, 1, 0],
  ];
  expect(textOf(viewOf(board, { stuck: true })).split("\n")).toEqual([
    "    c1 c2 c3",
    "r1   1 12  .",
    "r2  12  1  .",
    "",
    "4 tiles and 1 shuffle left. No pair links.",
  ]);
});

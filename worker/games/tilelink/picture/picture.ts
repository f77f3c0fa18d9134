import type { Picture } from "../../../kit/game.ts";
import { element } from "../../../kit/picture/markup.ts";
import { box, type Mark, PALETTE, type Scene, type Stamp, stamped } from "../../../kit/picture/scene.ts";
import type { Captions } from "../messages/en.ts";
import type { View } from "../schemas.ts";
import { FACE_NAMES, PEN, pathsOf } from "./art.ts";

const CELL = 40;
const RING = 14;
const PATH_WIDTH = 4;

/** A jade back under an ivory top. Neither is in the palette, so that the faces' ink shows in the dark theme too. */
const BLANK_TILE =
  element("rect", { x: -18.5, y: -16, width: 37, height: 35, rx: 7, fill: "#5aa57c" }) +
  element("rect", { x: -18.5, y: -18.5, width: 37, height: 35, rx: 7, fill: "#fbf4e2", stroke: "#cfc4a8" });

function summary({ tilesLeft, shufflesLeft, stuck }: View, captions: Captions): string {
  if (tilesLeft === 0) return captions.cleared;
  return captions.left(tilesLeft, shufflesLeft) + (stuck ? captions.stuck : "");
}

/** The middle of a row or column. The ring around the board is only as wide as a path needs. */
const middle = (line: number, lines: number): number =>
  RING + Math.min(Math.max((line - 0.5) * CELL, -RING / 2), lines * CELL + RING / 2);

/** A tile of each kind, around the origin. */
const TILES: readonly Stamp[] = FACE_NAMES.map((name, index) => ({
  name,
  draw() {
    const paths = pathsOf(index + 1).map((path) => element("path", path));
    return BLANK_TILE + element("g", { ...PEN, transform: "scale(1.25) translate(-12 -12.8)" }, ...paths);
  },
}));

/** One straight part of a path, with round ends. */
function leg([x1, y1]: number[], [x2, y2]: number[]): Mark {
  const [width, height] = [Math.abs(x2 - x1) + PATH_WIDTH, Math.abs(y2 - y1) + PATH_WIDTH];
  const half = PATH_WIDTH / 2;
  return box(Math.min(x1, x2) - half, Math.min(y1, y2) - half, width, height, PALETTE.accent, half);
}

function scene(view: View, captions: Captions): Scene {
  const { board, path } = view;
  const [rows, cols] = [board.length, board[0].length];
  const tiles = board.flatMap((line, row) =>
    line.flatMap((kind, col) => (kind ? stamped(middle(col + 1, cols), middle(row + 1, rows), TILES[kind - 1]) : [])),
  );
  const turns = (path ?? []).map(([row, col]) => [middle(col, cols), middle(row, rows)]);
  return {
    title: captions.title(summary(view, captions)),
    width: cols * CELL + 2 * RING,
    height: rows * CELL + 2 * RING,
    marks: [...tiles, ...turns.slice(1).map((turn, index) => leg(turns[index], turn))],
    grid: { x: RING, y: RING, cell: CELL, rows, cols },
  };
}

const specimen = (): Mark[] => TILES.map((tile) => stamped(0, 0, tile));

/** Rows and columns are labelled as a move names them. */
function text(view: View, captions: Captions): string {
  const { board } = view;
  const width = board[0].length < 10 ? 3 : 4;
  const line = (head: string, fields: readonly (string | number)[]): string =>
    head.padEnd(3) + fields.map((field) => String(field).padStart(width)).join("");
  const columns = board[0].map((_, col) => `c${col + 1}`);
  const rows = board.map((kinds, row) =>
    line(
      `r${row + 1}`,
      kinds.map((kind) => kind || "."),
    ),
  );
  return [line("", columns), ...rows, "", summary(view, captions)].join("\n");
}

export const picture: Picture<View, Captions> = { scene, specimen, scales: [0.875, 0.625], text };

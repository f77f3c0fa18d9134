import type { Picture } from "../../../kit/game.ts";
import { element, PALETTE, svgDocument } from "../../../kit/picture/svg.ts";
import type { Captions } from "../messages/en.ts";
import type { View } from "../schemas.ts";
import { faceOf, PEN, pathsOf } from "./art.ts";

const CELL = 40;
const RING = 14;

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

/** A tile around the origin, drawn once for all of its kind. */
function drawing(kind: number): string {
  const paths = pathsOf(kind).map((path) => element("path", path));
  const face = element("g", { ...PEN, transform: "scale(1.25) translate(-12 -12.8)" }, ...paths);
  return element("g", { id: faceOf(kind) }, BLANK_TILE, face);
}

function svg(view: View, captions: Captions): string {
  const { board, path } = view;
  const [rows, cols] = [board.length, board[0].length];
  const kinds = [...new Set(board.flat())].filter((kind) => kind !== 0);
  const tiles = board.flatMap((line, row) =>
    line.map((kind, col) =>
      kind ? `<use href="#${faceOf(kind)}" x="${middle(col + 1, cols)}" y="${middle(row + 1, rows)}"/>` : "",
    ),
  );
  const parts = [element("defs", {}, ...kinds.map(drawing)), ...tiles];
  if (path) {
    const points = path.map(([row, col]) => `${middle(col, cols)},${middle(row, rows)}`).join(" ");
    parts.push(element("polyline", { ...PEN, points, fill: "none", stroke: PALETTE.accent, "stroke-width": 4 }));
  }
  return svgDocument(captions.title(summary(view, captions)), cols * CELL + 2 * RING, rows * CELL + 2 * RING, parts);
}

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

export const picture: Picture<View, Captions> = { svg, text };

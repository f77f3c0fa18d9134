import type { Picture } from "../../kit/game.ts";
import { element, label, PALETTE, svgDocument } from "../../kit/svg.ts";
import type { View } from "./schemas.ts";

const CELL = 40;
const TILE = 36;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function summary({ tilesLeft, shufflesLeft, stuck }: View): string {
  if (tilesLeft === 0) return "The board is clear.";
  return `${counted(tilesLeft, "tile")} and ${counted(shufflesLeft, "shuffle")} left.${stuck ? " No pair links." : ""}`;
}

/** The middle of a row or column. The ring, at 0, is drawn too, since paths run through it. */
const middle = (line: number): number => (line + 0.5) * CELL;

function tile(kind: number, row: number, col: number): string {
  const [x, y] = [middle(col) - TILE / 2, middle(row) - TILE / 2];
  const back = `<rect x="${x}" y="${y}" width="${TILE}" height="${TILE}" rx="6" fill="${PALETTE.shade}"/>`;
  return back + label(middle(col), middle(row), kind);
}

function svg(view: View): string {
  const { board, path } = view;
  const parts = board.flatMap((kinds, row) => kinds.map((kind, col) => (kind ? tile(kind, row + 1, col + 1) : "")));
  if (path) {
    const points = path.map(([row, col]) => `${middle(col)},${middle(row)}`).join(" ");
    parts.push(element("polyline", { points, fill: "none", stroke: PALETTE.accent, "stroke-width": 3 }));
  }
  return svgDocument(`Lianliankan. ${summary(view)}`, (board[0].length + 2) * CELL, (board.length + 2) * CELL, parts);
}

/** Rows and columns are labelled as a move names them. */
function text(view: View): string {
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
  return [line("", columns), ...rows, "", summary(view)].join("\n");
}

export const picture: Picture<View> = { svg, text };

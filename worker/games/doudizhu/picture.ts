import type { Picture } from "../../kit/game.ts";
import { label, svgDocument } from "../../kit/svg.ts";
import type { View } from "./schemas.ts";
import { tableText } from "./text.ts";

const LINE_HEIGHT = 24;

function svg(view: View): string {
  const lines = tableText(view).split("\n");
  const labels = lines.map((line, row) => label(16, LINE_HEIGHT * (row + 1), line, { "text-anchor": "start" }));
  return svgDocument("Dou Dizhu", 720, LINE_HEIGHT * (lines.length + 1), labels);
}

export const picture: Picture<View> = { svg, text: tableText };

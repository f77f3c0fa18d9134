// Belongs to the edition: frozen. A name keeps its cells, though names may be added; see docs/editions.md.

import type { Size } from "./gravity.ts";

/** Each is eight columns wide, which is the most that fits a phone. */
export const LAYOUTS = {
  heart: "01100110-11111111-11111111-11111111-01111110-00111100-00011000",
  diamond: "00011000-00111100-01111110-11111111-11111111-01111110-00111100-00011000",
  ring: "00111100-01111110-11100111-11000011-11000011-11100111-01111110-00111100",
  cross: "00111100-00111100-11111111-11111111-11111111-11111111-00111100-00111100",
  butterfly: "11000011-11100111-11111111-11111111-00111100-01111110-11100111-01100110",
  cat: "10000001-11000011-11111111-11111111-10111101-11111111-11100111-01111110",
  house: "00011000-00111100-01111110-11111111-01111110-01111110-01100110-01100110",
  pine: "00011000-00111100-01111110-00111100-01111110-11111111-01111110-11111111-00011000-00011000",
  hourglass: "11111111-11111111-01111110-00111100-00011000-00011000-00111100-01111110-11111111-11111111",
  trophy: "11111111-10111101-10111101-01111110-00111100-00011000-00011000-00111100-01111110",
};

export type LayoutName = keyof typeof LAYOUTS;

export const isLayoutName = (text: string): text is LayoutName => Object.hasOwn(LAYOUTS, text);

/** The options that say which cells get a tile. */
export type Outline = (Size & { layout?: undefined }) | { layout: string; rows?: undefined; cols?: undefined };

/** The rows of a board as it is dealt, with "1" for a tile and "0" for an empty cell. */
export function linesOf({ layout, rows, cols }: Outline): string[] {
  if (layout === undefined) return Array(rows).fill("1".repeat(cols));
  return (isLayoutName(layout) ? LAYOUTS[layout] : layout).split("-");
}

export const countTiles = (outline: Outline): number => linesOf(outline).join("").replaceAll("0", "").length;

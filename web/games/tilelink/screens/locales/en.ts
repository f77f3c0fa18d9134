import { counted } from "../../../../../worker/kit/plural.ts";

export const en = {
  run: "Classic run: 11 levels",
  timedRun: "Timed run",
  resumeRun: (level: number) => `Continue your run: level ${level}`,
  wide: "Wide board",

  draw: "Draw a shape",
  change: "Change this shape",
  canvas: "Your shape",
  cell: (row: number, col: number) => `Row ${row}, column ${col}`,
  prompt: "Tap or drag over the cells that should hold a tile.",
  odd: (tiles: number) => `${counted(tiles, "tile")}. They come in pairs, so add or remove one.`,
  ready: (tiles: number) => `${tiles} tiles. Every shape can be cleared.`,
  mirror: "Mirror",
  clear: "Clear",
  play: "Play",
};

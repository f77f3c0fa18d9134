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

  rules: {
    goal: "Clear the board in pairs. Two equal tiles go if a path through empty cells joins them with at most two turns. It may run around the outside.",
    example: "Hearts linked by a straight path, stars with one turn, and fish with two, around the outside.",
    order:
      "Every board can be cleared without a shuffle, but the order matters. With gravity, tiles slide after each pair. A hint tells you whether you can still win; ask again, and it is played for you.",
    keys: "Keys: arrows move, Enter or Space picks, Esc lets go. N jumps to the next tile, or the next like the picked one. S shuffles, H hints, Ctrl+Z undoes.",
  },
};

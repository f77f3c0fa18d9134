// Belongs to the edition: frozen. The generator plays by these rules; see docs/editions.md.

export type Way = "down" | "up" | "left" | "right";

/** One slide of all the tiles: the board is cut in two, and each half goes its way. */
export interface Pass {
  /** Between the rows, into top and bottom, or between the columns, into left and right. */
  readonly cut: "rows" | "cols";
  readonly ways: readonly [first: Way, second: Way];
}

const halves = (cut: Pass["cut"], first: Way, second = first): Pass => ({ cut, ways: [first, second] });

const SPLIT = [halves("rows", "up", "down"), halves("cols", "left", "right")];
const MEET = [halves("rows", "down", "up"), halves("cols", "right", "left")];

/** The passes that follow each pair, in order. */
export const GRAVITIES = {
  none: [],
  down: [halves("rows", "down")],
  up: [halves("rows", "up")],
  left: [halves("cols", "left")],
  right: [halves("cols", "right")],
  split_vertical: [SPLIT[0]],
  split_horizontal: [SPLIT[1]],
  meet_vertical: [MEET[0]],
  meet_horizontal: [MEET[1]],
  shear_horizontal: [halves("rows", "left", "right")],
  shear_vertical: [halves("cols", "down", "up")],
  outward: SPLIT,
  inward: MEET,
} satisfies Record<string, Pass[]>;

export type Gravity = keyof typeof GRAVITIES;

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** The way that the tile at a row and column slides. Of an odd number of lines, the first half is the smaller. */
export function wayAt({ cut, ways }: Pass, size: Size, row: number, col: number): Way {
  return ways[(cut === "rows" ? row : col) > size[cut] >> 1 ? 1 : 0];
}

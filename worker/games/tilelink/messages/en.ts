import { counted } from "../../../kit/plural.ts";

type At = { cell: string };
type Ends = { from: string; to: string };
type Size = { rows: number; cols: number };

const templates = {
  odd_cells: ({ rows, cols }: Size) =>
    `Tiles come in pairs, and ${rows} × ${cols} is an odd number of cells. Make rows or cols even.`,
  too_many_cells: ({ rows, cols, max }: Size & { max: number }) =>
    `A board has at most ${max} cells, and ${rows} × ${cols} is more. Use fewer rows or cols.`,
  too_many_kinds: ({ rows, cols, max }: Size & { max: number }) =>
    `A board of ${rows} × ${cols} has room for at most ${max} kinds. Use fewer kinds or a larger board.`,
  unknown_layout: ({ layout, names }: { layout: string; names: string[] }) =>
    `"${layout}" is not a layout. Write rows of 0 and 1, as in 0110-1111-1111-0110, or one of: ${names.join(", ")}.`,
  uneven_layout: ({ row, length, cols }: { row: number; length: number; cols: number }) =>
    `Row ${row} of the layout has ${counted(length, "cell")}, and the first has ${cols}. Make them equal.`,
  layout_size: ({ rows, cols, min, max, cells }: Size & { min: number; max: number; cells: number }) =>
    `A layout has ${min} to ${max} rows and columns, and at most ${cells} cells. This one is ${rows} × ${cols}.`,
  layout_tiles: ({ tiles }: { tiles: number }) =>
    `A layout needs an even number of tiles, at least 2. This one has ${tiles}.`,
  layout_kinds: ({ tiles, max }: { tiles: number; max: number }) =>
    `A layout of ${tiles} tiles has room for at most ${counted(max, "kind")}.`,
  layout_with_gravity: ({ gravity }: { gravity: string }) =>
    `Tiles that slide would not keep a layout, so it cannot go with gravity ${gravity}.`,

  unreadable_move: ({ move }: { move: string }) =>
    `"${move}" is not a move. Write a pair as r1c1-r3c5, a path as r1c1-r0c1-r0c5-r1c5, or shuffle.`,
  off_board: ({ cell, rows, cols }: At & Size) =>
    `${cell} is off the board. Tiles lie from r1c1 to r${rows}c${cols}, and a path may pass one cell outside.`,
  same_tile: ({ cell }: At) => `A pair takes two tiles, and both ends are ${cell}.`,
  empty_cell: ({ cell }: At) => `There is no tile at ${cell}.`,
  tiles_differ: ({ from, to }: Ends) => `The tiles at ${from} and ${to} differ. Pick two of one kind.`,
  no_path: ({ from, to }: Ends) => `No path with at most two turns joins ${from} and ${to} through empty cells.`,
  path_not_straight: ({ from, to }: Ends) =>
    `A path runs along rows and columns and never goes back, so it cannot go from ${from} to ${to}.`,
  too_many_turns: ({ turns, max }: { turns: number; max: number }) =>
    `A path turns at most ${max} times, and this one turns ${turns} times.`,
  path_blocked: ({ cell }: At) => `The tile at ${cell} is in the way.`,
  no_shuffles_left: () => "There are no shuffles left.",

  clears_board: ({ from, to }: Ends) =>
    `Take ${from} and ${to}. From there the board can be cleared without a shuffle.`,
  last_pair: ({ from, to }: Ends) => `Take ${from} and ${to}, and the board is clear.`,
  best_try: ({ from, to }: Ends) => `Try ${from} and ${to}. They link, but the board may or may not come clear.`,
  stuck: () => "No pair links. Shuffle.",
  needs_shuffle: () => "Some pairs still link, but no order of them clears the board. Shuffle, or go back.",
  cannot_be_cleared: ({ from, to }: Ends) =>
    `${from} and ${to} link, but no order of pairs clears the board, and there are no shuffles left. Go back.`,
};

export const en = {
  summary: "Clear the board by linking pairs of equal tiles with paths that turn at most twice.",
  captions: {
    title: (state: string) => `Lianliankan. ${state}`,
    cleared: "The board is clear.",
    left: (tiles: number, shuffles: number) => `${counted(tiles, "tile")} and ${counted(shuffles, "shuffle")} left.`,
    stuck: " No pair links.",
  },
  templates,
};

export type Captions = typeof en.captions;

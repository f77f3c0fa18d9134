import type { en } from "./en.ts";

const templates: typeof en.templates = {
  odd_cells: ({ rows, cols }) => `方块要成对，而 ${rows} × ${cols} 是奇数。请把行数或列数改成偶数。`,
  too_many_cells: ({ rows, cols, max }) => `最多 ${max} 格，${rows} × ${cols} 太大了。请减少行数或列数。`,
  too_many_kinds: ({ rows, cols, max }) => `${rows} × ${cols} 最多放 ${max} 种图案。请减少图案或加大棋盘。`,
  unknown_layout: ({ layout, names }) =>
    `没有“${layout}”这种形状。请用 0 和 1 逐行写出，如 0110-1111-1111-0110，或选用：${names.join("、")}。`,
  uneven_layout: ({ row, length, cols }) => `形状的第 ${row} 行有 ${length} 格，第一行有 ${cols} 格。每行要一样长。`,
  layout_size: ({ rows, cols, min, max, cells }) =>
    `形状的行数和列数要在 ${min} 到 ${max} 之间，最多 ${cells} 格，而这个是 ${rows} × ${cols}。`,
  layout_tiles: ({ tiles }) => `方块要成对，至少 2 个，而这个形状有 ${tiles} 个。`,
  layout_kinds: ({ tiles, max }) => `${tiles} 个方块的形状最多放 ${max} 种图案。`,
  layout_with_gravity: ({ gravity }) => `方块一滑动形状就散了，所以形状不能和重力 ${gravity} 同时使用。`,

  unreadable_move: ({ move }) =>
    `无法识别“${move}”。一对写成 r1c1-r3c5，连线写成 r1c1-r0c1-r0c5-r1c5，洗牌写 shuffle。`,
  off_board: ({ cell, rows, cols }) =>
    `${cell} 在棋盘之外。方块在 r1c1 到 r${rows}c${cols} 之间，连线最多可以绕到外面一格。`,
  same_tile: ({ cell }) => `两端都是 ${cell}，请选两个方块。`,
  empty_cell: ({ cell }) => `${cell} 没有方块。`,
  tiles_differ: ({ from, to }) => `${from} 和 ${to} 的图案不同，请选两个相同的。`,
  no_path: ({ from, to }) => `${from} 和 ${to} 无法在两个弯以内连通。`,
  path_not_straight: ({ from, to }) => `连线只能横竖走，不能回头，无法从 ${from} 到 ${to}。`,
  too_many_turns: ({ turns, max }) => `连线最多拐 ${max} 个弯，这条拐了 ${turns} 个。`,
  path_blocked: ({ cell }) => `${cell} 的方块挡住了连线。`,
  no_shuffles_left: () => "洗牌次数已用完。",

  clears_board: ({ from, to }) => `消除 ${from} 和 ${to}，之后不用洗牌也能全部消完。`,
  last_pair: ({ from, to }) => `消除 ${from} 和 ${to}，就全部消完了。`,
  best_try: ({ from, to }) => `试试 ${from} 和 ${to}。它们能连，但能否全部消完还不确定。`,
  stuck: () => "没有可连的了，请洗牌。",
  needs_shuffle: () => "还有能连的，但无论按什么顺序都消不完。请洗牌，或往回退。",
  cannot_be_cleared: ({ from, to }) => `${from} 和 ${to} 能连，但无论按什么顺序都消不完，也不能再洗牌了。请往回退。`,
};

export const zh: typeof en = {
  summary: "用最多拐两个弯的线连起图案相同的方块，把它们全部消完。",
  captions: {
    title: (state) => `连连看。${state}`,
    cleared: "全部消完了。",
    left: (tiles, shuffles) => `还剩 ${tiles} 个方块，可以洗牌 ${shuffles} 次。`,
    stuck: "没有可连的了。",
  },
  templates,
};

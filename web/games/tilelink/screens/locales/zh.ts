import type { en } from "./en.ts";

export const zh: typeof en = {
  run: "经典闯关（11 关）",
  timedRun: "限时闯关",
  resumeRun: (level) => `继续闯关：第 ${level} 关`,
  wide: "宽棋盘",

  draw: "自己画形状",
  change: "修改这个形状",
  canvas: "你的形状",
  cell: (row, col) => `第 ${row} 行第 ${col} 列`,
  prompt: "点击或划过要放方块的格子。",
  odd: (tiles) => `现有 ${tiles} 个方块。方块要成对，请再加或去掉一个。`,
  ready: (tiles) => `共 ${tiles} 个方块。任何形状都一定能消完。`,
  mirror: "对称",
  clear: "清空",
  play: "开始",
};

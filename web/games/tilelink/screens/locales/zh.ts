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

  rules: {
    goal: "把方块两两消完。两个图案相同，且连线只经过空格、最多拐两个弯，就能消除。连线可以绕到棋盘外面。",
    example: "爱心直线相连，星星拐一个弯，小鱼从外面拐两个弯。",
    order:
      "每一局不洗牌都能消完，但顺序很重要。有重力时，每消一对，方块都会滑动。提示会告诉你是否还有解，再按一次就替你走这一步。",
    keys: "键盘：方向键移动，回车或空格选择，Esc 取消。N 跳到下一个方块，选中时跳到下一个相同的。S 洗牌，H 提示，Ctrl+Z 撤销。",
  },
};

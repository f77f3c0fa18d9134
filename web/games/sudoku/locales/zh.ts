import { zh as messages } from "../../../../worker/games/sudoku/messages/zh.ts";
import type { en } from "./en.ts";

const levels = { easy: "简单", medium: "中等", hard: "困难", diabolical: "骨灰" };

export const zh: typeof en = {
  options: {
    level: { label: "难度", values: levels },
    symmetry: { label: "布局", values: { rotational: "中心对称", none: "不对称" } },
    givens: null,
    technique: {
      label: "专练技巧",
      values: {
        "": "不限",
        pointing: "宫区块",
        claiming: "行列区块",
        naked_pair: "显性数对",
        x_wing: "X 翼",
        hidden_pair: "隐性数对",
        naked_triple: "显性三数组",
        swordfish: "剑鱼",
        skyscraper: "摩天楼",
        kite: "双线风筝",
        xy_wing: "XY 翼",
        empty_rectangle: "空矩形",
        xyz_wing: "XYZ 翼",
      },
    },
    size: { label: "大小", values: { "": "九宫", 4: "四宫", 6: "六宫", 9: "九宫" } },
    variant: { label: "题型", values: { diagonal: "对角线", jigsaw: "锯齿", killer: "杀手" } },
  },
  space: "",
  presets: levels,
  summary: (givens, cages) =>
    `凭 ${[cages && `${cages} 个虚线框`, givens && `${givens} 个已知数`].filter(Boolean).join("和 ")}解出`,

  grid: "数独盘面",
  cell: ({ row, column, digit, isGiven, clashes, marks, region, diagonals, cage }) =>
    [
      digit || (marks ? `笔记 ${marks}` : "空格"),
      isGiven && "已知数",
      clashes && "冲突",
      `第 ${row} 行第 ${column} 列`,
      region && `第 ${region} 宫`,
      ...diagonals.map((diagonal) => `从${diagonal === 1 ? "左" : "右"}上角开始的对角线`),
      cage && `和为 ${cage.sum} 的虚线框：${cage.cells.join(" ")}`,
    ]
      .filter(Boolean)
      .join("，"),
  keypad: "数字键盘",
  key: (digit, left) => `${digit}，${left ? `剩 ${left} 个` : "已填完"}`,
  left: (left) => (left ? `剩 ${left} 个` : "已填完"),
  erase: "擦除",
  notes: "笔记",
  fillAll: "全标候选",
  clearAll: "清空笔记",
  filled: "已标出全部候选数。",
  cleared: "已清空全部笔记。",
  opening: "先选一格，再选数字。长按数字记笔记。",
  pencilling: "笔记已开启：数字会记作候选数。",
  writing: "笔记已关闭。",
  marksNeedRoom: "笔记只能记在空格里。",
  markRuledOut: (digit, cell) => `你在 ${cell} 填的 ${digit} 已经排除了这个候选数。`,
  replaceWarning: "盘面上有你自己记的笔记。要换成全部候选数吗？",
  keepNotes: "保留笔记",
  replaceNotes: "替换",
  digitFirst: "先选数字",
  openingByDigit: "先选数字，再点格子。长按格子记笔记。",
  school: "数独学堂",
  openingInColour: "先选一格，再选图形。",
  openingByShape: "先选图形，再点格子。",
  clashInColour: "带角标的图形重复了。",
  clash: {
    classic: "带角标的数字在同一行、列或宫里重复了。",
    diagonal: "带角标的数字在同一行、列、宫或对角线上重复了。",
    jigsaw: "带角标的数字在同一行、列或宫里重复了。",
    killer: "带角标的数字在同一行、列、宫或虚线框里重复了，或者虚线框的和不对。",
  },
  sums: "组合",
  cageOf: (sum, cells) => `${cells} 格和为 ${sum}：`,
  noCombination: "没有哪种组合含有框里已填的数字。",
  blanks: (blanks) => `还剩 ${blanks} 格`,

  colours: "彩色图形",
  toMistake: "回到第一个错误",
  noMistake: "到目前为止没有错误。",
  wentBack: (moves) => `已退回 ${moves} 步，现在盘面上的数字都是对的。`,
  putBack: (cells) => `${cells.join("、")} 的笔记里少了正确的数字，已经补回。`,

  paste: "粘贴题目",
  print: "打印",

  templates: messages.templates,
};

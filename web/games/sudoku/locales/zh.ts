import { zh as messages } from "../../../../worker/games/sudoku/messages/zh.ts";
import type { en } from "./en.ts";

const levels = { easy: "简单", medium: "中等", hard: "困难", diabolical: "骨灰" };

export const zh: typeof en = {
  options: {
    level: { label: "难度", values: levels },
    symmetry: { label: "布局", values: { rotational: "中心对称", none: "不对称" } },
    givens: null,
    size: null,
    variant: null,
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
  },
  presets: levels,
  summary: (givens) => `凭 ${givens} 个已知数解出`,

  grid: "数独盘面",
  cell: ({ row, column, digit, isGiven, clashes, marks }) =>
    [digit || (marks ? `笔记 ${marks}` : "空格"), isGiven && "已知数", clashes && "冲突", `第 ${row} 行第 ${column} 列`]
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
  clash: "带角标的数字在同一行、列或宫里重复了。",
  blanks: (blanks) => `还剩 ${blanks} 格`,

  colours: "彩色图形",
  toMistake: "回到第一个错误",
  noMistake: "到目前为止没有错误。",
  wentBack: (moves) => `已退回 ${moves} 步，现在盘面上的数字都是对的。`,
  putBack: (cells) => `${cells.join("、")} 的笔记里少了正确的数字，已经补回。`,

  paste: "粘贴题目",
  pasteLabel: "你的题目",
  pasteHelp: "九行、每行九格，或把 81 格写在一行。空格用 0 或 . 表示。",
  check: "检查",
  asRead: "识别出的盘面",
  oneSolution: (level, rating) => `这道题有唯一解。难度：${level}，评分 ${rating}。`,
  manySolutions: "这道题不止一个解：带底色的格子有不同的填法。是不是漏了数字？",
  nothingToSolve: "盘面已经填满，而且全对，没有可解的了。",
  play: "开始解题",

  print: "打印",
  printTitle: "打印数独",
  rising: "由易到难",
  howMany: (max) => `题数（最多 ${max} 题）`,
  badCount: (max) => `请输入 1 到 ${max} 的整数。`,
  perSheet: "每页题数",
  withSolutions: "末尾附答案",
  making: (done, all) => `正在出题：${done} / ${all}`,
  printPages: (pages) => `打印 ${pages} 页`,
  otherPuzzles: "换一批",
  solutions: "答案",

  rules: {
    goal: "填满盘面，使每一行、每一列、每一宫都恰好包含 1 到 9。答案唯一，不需要猜。",
    picture: "盘面的前三行，每行各有一个 7。",
    example: "前两行都已经有 7，所以右边这一宫的 7 只能在第三行，而那里只剩一个空格。",
    help: "笔记用来记候选数；填入数字后，同行、同列、同宫的这个候选数会自动隐去，擦掉数字就会恢复。长按可以记笔记，菜单里可以改成“先选数字”。提示会先告诉你看哪里，再讲解原因；点带虚线的词可以看解释。提示里的 r3c8 指第 3 行第 8 列。",
    keys: "键盘：方向键移动，1 到 9 填数，Backspace 擦除。Shift 加数字记笔记，N 开关笔记，F 全标候选。H 获取提示并逐步查看，Esc 关闭提示。Ctrl+Z 撤销。",
  },

  templates: messages.templates,
};

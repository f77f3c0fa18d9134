import type { phrases } from "../../../../worker/games/sudoku/sentences.ts";
import type { en } from "./en.ts";

const sentences: typeof phrases = {
  not_a_move: ({ move }) => `“${move}”不是有效的一步。r1c2=5 表示在第 1 行第 2 列填 5，r1c2=0 表示清空这一格。`,
  off_board: ({ cell }) => `没有 ${cell} 这一格。行和列都是从 1 到 9。`,
  given_cell: ({ cell, digit }) => `${cell} 的 ${digit} 是题目给出的，不能修改。`,

  givens_length: ({ length }) => `givens 应为 81 个字符，空格用 0 或 . 表示，现在有 ${length} 个。`,
  givens_character: ({ character }) => `givens 只能是数字，空格用 0 或 . 表示，不能有“${character}”。`,
  no_solution: ({ conflicts }) =>
    conflicts.length > 0
      ? `这道题无解：同一行、列或宫里有重复的数字。请检查 ${conflicts.join("、")}。`
      : "这道题无解。请检查是否有数字抄错了。",
  many_solutions: ({ cell }) => `这道题不止一个解，比如 ${cell} 就无法确定。请检查是否漏了数字。`,
  too_hard: () => "计算这道题有几个解耗时太长。请检查是否漏了数字。",

  no_grid: () => "没有找到盘面。请写成九行、每行九格，或把 81 格写在一行，空格用 0 或 . 表示。",
  several_grids: ({ line }) => `第 ${line} 行出现了第二个盘面，请只留一个。`,
  too_many_lines: ({ max }) => `文字超过了 ${max} 行，请只保留盘面。`,
  stray_character: ({ line, character }) => `第 ${line} 行的“${character}”既不是数字也不是空格。空格请用 0 或 . 表示。`,
  not_a_cell: ({ line, value }) => `第 ${line} 行的“${value}”不是一格。每格应为 1 到 9 的数字或空格。`,
  cell_count: ({ line, count }) => `第 ${line} 行有 ${count} 格。每行应有 9 格，整题写在一行则应有 81 格。`,
  row_count: ({ line, count }) => `从第 ${line} 行开始的盘面有 ${count} 行，应为 9 行。`,
  empty_row: ({ line }) => `第 ${line} 行是空行，无法判断它是否属于盘面。请删掉它，或把所有空格都写成 0。`,
  extra_row: ({ line }) => `第 ${line} 行是多余的。盘面只有 9 行，上方不要加列号。`,
};

const levels = { easy: "简单", medium: "中等", hard: "困难", diabolical: "骨灰" };

export const zh: typeof en = {
  options: {
    level: { label: "难度", values: levels },
    symmetry: { label: "布局", values: { rotational: "中心对称", none: "不对称" } },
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
  opening: "先选一格，再选数字。",
  pencilling: "笔记已开启：数字会记作候选数。",
  writing: "笔记已关闭。",
  marksNeedRoom: "笔记只能记在空格里。",
  clash: "带角标的数字在同一行、列或宫里重复了。",
  blanks: (blanks) => `还剩 ${blanks} 格`,

  colours: "彩色图形",
  toMistake: "回到第一个错误",
  noMistake: "到目前为止没有错误。",
  wentBack: (moves) => `已退回 ${moves} 步，现在盘面上的数字都是对的。`,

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
  perSheet: "每页题数",
  withSolutions: "另页附上答案",
  otherPuzzles: "换一批",
  solutions: "答案",

  rules: {
    goal: "填满盘面，使每一行、每一列、每一宫都恰好包含 1 到 9。答案唯一，不需要猜。",
    picture: "盘面的前三行，每行各有一个 7。",
    example: "前两行都已经有 7，所以右边这一宫的 7 只能在第三行，而那里只剩一个空格。",
    help: "笔记用来记候选数；填入数字后，同行、同列、同宫的这个候选数会自动擦掉。提示会先告诉你看哪里，再讲解原因。提示里的 r3c8 指第 3 行第 8 列。",
    keys: "键盘：方向键移动，1 到 9 填数，Backspace 擦除。Shift 加数字记笔记，N 开关笔记，F 全标候选。H 获取提示并逐步查看，Esc 关闭提示。Ctrl+Z 撤销。",
  },

  sentences,
};

import {
  type ChainNode,
  cellsOf,
  digitsIn,
  groupByDigits,
  type hintPhrases,
  type Mark,
  type StepArgs,
} from "../../../../worker/games/sudoku/hint-sentences.ts";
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

type Of<Names extends keyof StepArgs> = Pick<StepArgs, Names | "cells" | "eliminations">;

const HOUSE_KINDS: Readonly<Record<string, string>> = { r: "行", c: "列", b: "宫" };

const and = (items: readonly (string | number)[]): string => items.join("、");
const or = (items: readonly (string | number)[]): string => items.join(" 或 ");
const named = (house: string): string => `第 ${house[1]} ${HOUSE_KINDS[house[0]]}`;
const lines = (houses: string[]): string => `第 ${and(houses.map((house) => house[1]))} ${HOUSE_KINDS[houses[0][0]]}`;

function remove(marks: Mark[]): string {
  return `删去 ${groupByDigits(marks)
    .map(({ digits, cells }) => `${and(cells)} 的 ${and(digits)}`)
    .join("；")}。`;
}

const intersection =
  (name: string) =>
  ({ digit, house, covers: [cover], cells, eliminations }: Of<"digit" | "house" | "covers">): string =>
    `${name}：${named(house)}的 ${digit} 只能在 ${or(cells)}，所以它也是${named(cover)}的 ${digit}。${remove(eliminations)}`;

const nakedSet =
  (name: string) =>
  ({ digits, house, cells, eliminations }: Of<"digits" | "house">): string =>
    `显性${name}：${and(cells)} 只能填 ${and(digits)}，所以${named(house)}的其他格不能再有这些数字。${remove(eliminations)}`;

const hiddenSet =
  (name: string) =>
  ({ digits, house, cells, eliminations }: Of<"digits" | "house">): string =>
    `隐性${name}：${named(house)}的 ${and(digits)} 只能在 ${and(cells)}，所以这几格容不下别的数字。${remove(eliminations)}`;

const fish =
  (name: string) =>
  ({ digit, houses, covers, eliminations }: Of<"digit" | "houses" | "covers">): string =>
    `${name}：${lines(houses)}的 ${digit} 都只能在${lines(covers)}，所以这几${HOUSE_KINDS[covers[0][0]]}的 ${digit} 不会在别处。${remove(eliminations)}`;

const twoLinks =
  (name: string) =>
  ({ digit, houses, chain, eliminations }: Of<"digit" | "houses" | "chain">): string => {
    const [start, one, other, end] = chain.map(({ cells }) => cells);
    return `${name}：${named(houses[0])}的 ${digit} 在 ${or([...start, ...one])}，${named(houses[1])}的在 ${or([...other, ...end])}。它不能既在 ${or(one)} 又在 ${or(other)}，所以必在 ${or([...start, ...end])}，能同时看到这些格的格子都不是 ${digit}。${remove(eliminations)}`;
  };

function claim({ cells, digit, holds }: ChainNode): string {
  if (cells.length === 1) return `${cells[0]} ${holds ? "是" : "不是"} ${digit}`;
  return `${and(cells)} ${holds ? "之一是" : "都不是"} ${digit}`;
}

const consequence = ({ cells, digit, house }: ChainNode): string =>
  house === null ? `它只能是 ${digit}` : `${named(house)}的 ${digit} 只能在 ${or(cells)}`;

const chainOf =
  (name: string) =>
  ({ chain, eliminations }: Of<"chain">): string => {
    const links = chain.map((node, at) =>
      node.holds ? `${consequence(node)}。` : `${at === 0 ? "如果" : "于是"} ${claim(node)}，`,
    );
    const [first, last] = [claim({ ...chain[0], holds: true }), claim(chain[chain.length - 1])];
    const outcome = first === last ? `这与假设矛盾，所以 ${first}` : `所以 ${first}，或者 ${last}`;
    return `${name}：${links.join("")}${outcome}。${remove(eliminations)}`;
  };

const anExtra = (extras: Mark[]): string =>
  cellsOf(extras)
    .map((cell) => `${cell} 是 ${or(digitsIn(extras, cell))}`)
    .join("，或者 ");

const loop = ({ cells, digits, extras }: Of<"digits" | "extras">): string =>
  `${cells.length === 4 ? "唯一矩形" : "唯一环"}：如果 ${and(cells)} 只填 ${and(digits)}，两数互换就会得到第二个解。所以 ${anExtra(extras)}。`;

const grave = ({ extras }: Of<"extras">): string =>
  `全双值格致死解法（BUG）：除非 ${anExtra(extras)}，否则每个空格都剩两个候选数，每个数字在行、列、宫里都剩两个位置，这样不可能恰好有一个解。`;

const type2 = ({ digit, eliminations }: Of<"digit">): string =>
  `能同时看到这些 ${digit} 的格子不会是 ${digit}。${remove(eliminations)}`;

const type3 = ({ house, subset, eliminations }: Of<"house" | "subset">): string =>
  `再加上 ${and(subset.cells)}，${named(house)}的 ${and(subset.digits)} 就都被占用了。${remove(eliminations)}`;

const type4 = ({ house, digit, extras, eliminations }: Of<"house" | "digit" | "extras">): string =>
  `${named(house)}的 ${digit} 也只能在 ${or(cellsOf(extras))}，这两格就再也容不下别的数字。${remove(eliminations)}`;

function supposing({ eliminations: [{ cell, digit }], forced }: Of<"forced">): string {
  const singles = forced.map((single) =>
    single.house === null
      ? `${single.cell} 只能是 ${single.digit}，`
      : `${named(single.house)}的 ${single.digit} 在 ${single.cell}，`,
  );
  return `假设 ${cell} 是 ${digit}，那么：${singles.join("")}`;
}

const stepSentences: typeof hintPhrases = {
  last_cell: ({ cell, digit, house }) => `${named(house)}只剩 ${cell} 一个空格，缺的数字是 ${digit}。`,
  hidden_single: ({ cell, digit, house, blockers }) =>
    `${named(house)}里只有 ${cell} 能填 ${digit}。${blockers.length > 0 ? `看 ${and(blockers)} 的 ${digit} 如何排除其他格。` : ""}`,
  naked_single: ({ cell, digit }) => `${cell} 只能填 ${digit}：其他八个数字在这一格都已排除。`,
  pointing: intersection("宫区块"),
  claiming: intersection("行列区块"),
  naked_pair: nakedSet("数对"),
  naked_triple: nakedSet("三数组"),
  naked_quad: nakedSet("四数组"),
  hidden_pair: hiddenSet("数对"),
  hidden_triple: hiddenSet("三数组"),
  hidden_quad: hiddenSet("四数组"),
  x_wing: fish("X 翼"),
  swordfish: fish("剑鱼"),
  jellyfish: fish("水母"),
  skyscraper: twoLinks("摩天楼"),
  kite: twoLinks("双线风筝"),
  turbot_fish: twoLinks("多宝鱼"),
  empty_rectangle: twoLinks("空矩形"),
  xy_wing: ({ cells: [pivot, one, other], digits: [x, y, z], eliminations }) =>
    `XY 翼：${pivot} 是 ${x} 或 ${y}。若是 ${x}，则 ${one} 是 ${z}；若是 ${y}，则 ${other} 是 ${z}。所以能同时看到这两格的格子不是 ${z}。${remove(eliminations)}`,
  xyz_wing: ({ cells: [pivot, one, other], digits: [x, y, z], eliminations }) =>
    `XYZ 翼：${pivot} 是 ${x}、${y} 或 ${z}。若是 ${x}，则 ${one} 是 ${z}；若是 ${y}，则 ${other} 是 ${z}。所以能同时看到这三格的格子不是 ${z}。${remove(eliminations)}`,
  large_wing: ({ cells, digit, digits, eliminations }) =>
    `多格翼：${and(cells)} 这 ${cells.length} 格只能填 ${and(digits)}。其中 ${and(digits.filter((other) => other !== digit))} 都不能出现两次，所以必有一格是 ${digit}，能同时看到这些 ${digit} 的格子都不是 ${digit}。${remove(eliminations)}`,
  unique_loop_1: (args) => loop(args) + remove(args.eliminations),
  unique_loop_2: (args) => loop(args) + type2(args),
  unique_loop_3: (args) => loop(args) + type3(args),
  unique_loop_4: (args) => loop(args) + type4(args),
  bug_1: (args) => grave(args) + remove(args.eliminations),
  bug_2: (args) => grave(args) + type2(args),
  bug_3: (args) => grave(args) + type3(args),
  bug_4: (args) => grave(args) + type4(args),
  x_chain: chainOf("X 链"),
  xy_chain: chainOf("XY 链"),
  alternating_chain: chainOf("交替推理链"),
  contradiction_in_cell: (args) => `${supposing(args)}结果 ${args.cell} 无数可填。${remove(args.eliminations)}`,
  contradiction_in_house: (args) =>
    `${supposing(args)}结果${named(args.house)}的 ${args.digit} 无处可填。${remove(args.eliminations)}`,
  mistake: ({ cell, digit }) => `${cell} 的 ${digit} 填错了，请先把它擦掉。`,
  too_deep: ({ cell, digit }) => `下一步太深，这里讲不清楚，直接给你答案里的一个数：${cell} 是 ${digit}。`,
};

const find = (pattern: string): string => `找找${pattern}。`;
const rectangle = find("唯一矩形或唯一环");
const bug = "几乎每个空格都只剩两个候选数，例外的格子呢？";
const suppose = "那里有一个候选数会导致矛盾。";

export const zh: typeof en = {
  options: {
    level: { label: "难度", values: levels },
    symmetry: { label: "布局", values: { rotational: "中心对称", none: "不对称" } },
    givens: null,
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

  walkthrough: {
    lookAt: (houses) => `看看${and(houses.map(named))}。`,
    clues: {
      last_cell: "那里只缺一个数字。",
      hidden_single: "有个数字在那里只剩一个位置。",
      naked_single: "那里有一格只剩一个数字可填。",
      pointing: "有个数字在那里的位置都在同一行或同一列。",
      claiming: "有个数字在那里的位置都在同一宫。",
      naked_pair: find("显性数对"),
      naked_triple: find("显性三数组"),
      naked_quad: find("显性四数组"),
      hidden_pair: find("隐性数对"),
      hidden_triple: find("隐性三数组"),
      hidden_quad: find("隐性四数组"),
      x_wing: find(" X 翼"),
      swordfish: find("剑鱼"),
      jellyfish: find("水母"),
      skyscraper: find("摩天楼"),
      kite: find("双线风筝"),
      turbot_fish: find("多宝鱼"),
      empty_rectangle: find("空矩形"),
      xy_wing: find(" XY 翼的中心格"),
      xyz_wing: find(" XYZ 翼的中心格"),
      large_wing: find("至少四格的翼"),
      unique_loop_1: rectangle,
      unique_loop_2: rectangle,
      unique_loop_3: rectangle,
      unique_loop_4: rectangle,
      bug_1: bug,
      bug_2: bug,
      bug_3: bug,
      bug_4: bug,
      x_chain: find("同一个数字连成的链"),
      xy_chain: find("双值格连成的链"),
      alternating_chain: find("一条链的起点"),
      contradiction_in_cell: suppose,
      contradiction_in_house: suppose,
      mistake: "那里有一个数字填错了。",
      too_deep: "下一步太深，讲不清楚，不过可以告诉你那里的一个数。",
    },
    show: "看讲解",
    previous: "上一步",
    next: "下一步",
    stepOf: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
    place: (digit) => `填入 ${digit}`,
  },

  sentences: { ...sentences, ...stepSentences },
};

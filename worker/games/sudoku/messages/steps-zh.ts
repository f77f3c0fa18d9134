import {
  type AreaArgs,
  type ChainNode,
  cellsOf,
  digitsIn,
  groupByDigits,
  inThrees,
  linksOf,
  type Mark,
  type Part,
  type StepArgs,
  type SumArgs,
  sumsIn,
  type With,
  withSimpleWords,
} from "../rules/steps.ts";
import { simple } from "./simple-zh.ts";
import type { en, parts as enParts } from "./steps-en.ts";

const HOUSE_KINDS: Readonly<Record<string, string>> = { r: "行", c: "列", b: "宫", j: "宫" };

const and = (items: readonly (string | number)[]): string => items.join("、");
const or = (items: readonly (string | number)[]): string => items.join(" 或 ");
const named = (house: string): string =>
  house[0] === "d" ? `${house === "d1" ? "主" : "副"}对角线` : `第 ${house[1]} ${HOUSE_KINDS[house[0]]}`;
const lines = (houses: string[]): string => `第 ${and(houses.map((house) => house[1]))} ${HOUSE_KINDS[houses[0][0]]}`;

function remove(marks: Mark[]): string {
  return `删去 ${groupByDigits(marks)
    .map(({ digits, cells }) => `${and(cells)} 的 ${and(digits)}`)
    .join("；")}。`;
}

const intersection =
  (name: string) =>
  ({ digit, house, covers: [cover], cells, eliminations }: With<"digit" | "house" | "covers">): string =>
    `${name}：${named(house)}的 ${digit} 只能在 ${or(cells)}，所以它也是${named(cover)}的 ${digit}。${remove(eliminations)}`;

const nakedSet =
  (name: string) =>
  ({ digits, house, cells, eliminations }: With<"digits" | "house">): string =>
    `显性${name}：${and(cells)} 只能填 ${and(digits)}，所以${named(house)}的其他格不能再有这些数字。${remove(eliminations)}`;

const hiddenSet =
  (name: string) =>
  ({ digits, house, cells, eliminations }: With<"digits" | "house">): string =>
    `隐性${name}：${named(house)}的 ${and(digits)} 只能在 ${and(cells)}，所以这几格容不下别的数字。${remove(eliminations)}`;

const fish =
  (name: string) =>
  ({ digit, houses, covers, eliminations }: With<"digit" | "houses" | "covers">): string =>
    `${name}：${lines(houses)}的 ${digit} 都只能在${lines(covers)}，所以这几${HOUSE_KINDS[covers[0][0]]}的 ${digit} 不会在别处。${remove(eliminations)}`;

const twoLinks =
  (name: string) =>
  ({ digit, houses, chain, eliminations }: With<"digit" | "houses" | "chain">): string => {
    const [start, one, other, end] = chain.map(({ cells }) => cells);
    return `${name}：${named(houses[0])}的 ${digit} 在 ${or([...start, ...one])}，${named(houses[1])}的在 ${or([...other, ...end])}。它不能既在 ${or(one)} 又在 ${or(other)}，所以必在 ${or([...start, ...end])}，能同时看到这些格的格子都不是 ${digit}。${remove(eliminations)}`;
  };

function claim({ cells, digit, holds }: ChainNode): string {
  if (cells.length === 1) return `${cells[0]} ${holds ? "是" : "不是"} ${digit}`;
  return `${and(cells)} ${holds ? "之一是" : "都不是"} ${digit}`;
}

const consequence = ({ cells, digit, house }: ChainNode): string =>
  house === null ? `它只能是 ${digit}` : `${named(house)}的 ${digit} 只能在 ${or(cells)}`;

const chainParts =
  (name: string) =>
  ({ chain, eliminations }: With<"chain">): Part[] => {
    const links = linksOf(chain).map(([from, to], at) => ({
      text: `${at === 0 ? `${name}：如果` : "于是"} ${claim(from)}，${consequence(to)}。`,
      drawn: 2 * at + 2,
    }));
    const [first, last] = [claim({ ...chain[0], holds: true }), claim(chain[chain.length - 1])];
    const outcome = first === last ? `这与假设矛盾，所以 ${first}` : `所以 ${first}，或者 ${last}`;
    return [...links, { text: `${outcome}。${remove(eliminations)}` }];
  };

const anExtra = (extras: Mark[]): string =>
  cellsOf(extras)
    .map((cell) => `${cell} 是 ${or(digitsIn(extras, cell))}`)
    .join("，或者 ");

const loop = ({ cells, digits, extras }: With<"digits" | "extras">): string =>
  `${cells.length === 4 ? "唯一矩形" : "唯一环"}：如果 ${and(cells)} 只填 ${and(digits)}，两数互换就会得到第二个解。所以 ${anExtra(extras)}。`;

const grave = ({ extras }: With<"extras">): string =>
  `全双值格致死解法（BUG）：除非 ${anExtra(extras)}，否则每个空格都剩两个候选数，每个数字在行、列、宫里都剩两个位置，这样不可能恰好有一个解。`;

const type2 = ({ digit, eliminations }: With<"digit">): string =>
  `能同时看到这些 ${digit} 的格子不会是 ${digit}。${remove(eliminations)}`;

const type3 = ({ house, subset, eliminations }: With<"house" | "subset">): string =>
  `再加上 ${and(subset.cells)}，${named(house)}的 ${and(subset.digits)} 就都被占用了。${remove(eliminations)}`;

const type4 = ({ house, digit, extras, eliminations }: With<"house" | "digit" | "extras">): string =>
  `${named(house)}的 ${digit} 也只能在 ${or(cellsOf(extras))}，这两格就再也容不下别的数字。${remove(eliminations)}`;

function supposing({ eliminations, forced }: With<"forced">, contradiction: string): Part[] {
  const [{ cell, digit }] = eliminations;
  const singles = forced.map((single) =>
    single.house === null
      ? `${single.cell} 只能是 ${single.digit}`
      : `${named(single.house)}的 ${single.digit} 在 ${single.cell}`,
  );
  return [
    { text: `假设 ${cell} 是 ${digit}。`, drawn: 0 },
    ...inThrees(singles).map(([some, drawn]) => ({ text: `于是：${some.join("，")}。`, drawn })),
    { text: `${contradiction}，出现矛盾。${remove(eliminations)}` },
  ];
}

const cageAt = ({ sum, cells }: StepArgs["cage"]): string => `${cells[0]} 处和为 ${sum} 的笼`;
const sums = (sets: number[][]): string => or(sets.map((digits) => digits.join("+")));

function fitting({ combinations, arrangements, eliminations }: SumArgs): string {
  const ways =
    arrangements.length > 0
      ? `按这个顺序，候选数只能凑出 ${sums(arrangements)}。`
      : `候选数只能凑出 ${sums(combinations)}，其他格配不上的候选数都不成立。`;
  return ways + remove(eliminations);
}

function ruleOf45(args: AreaArgs, isInside: boolean): string {
  const { houses, total, cells, sum } = args;
  const { caged, filled } = sumsIn(args);
  const counted = isInside
    ? `完全在其中的笼共 ${caged}，还剩 ${total - caged}`
    : `覆盖它的笼共 ${caged}，伸到外面的格共 ${caged - total}`;
  const rest = filled > 0 ? `，其中已填 ${filled}` : "";
  return `45 法则：${lines(houses)}的总和是 ${total}。${counted}${rest}。所以 ${and(cells)} ${cells.length === 1 ? "是" : "的和是"} ${sum}。`;
}

export const parts: typeof enParts = {
  x_chain: chainParts("X 链"),
  xy_chain: chainParts("XY 链"),
  alternating_chain: chainParts("交替推理链"),
  contradiction_in_cell: (args) => supposing(args, `结果 ${args.cell} 无数可填`),
  contradiction_in_house: (args) => supposing(args, `结果${named(args.house)}的 ${args.digit} 无处可填`),
};

const whole =
  <Args>(partsOf: (args: Args) => Part[]) =>
  (args: Args): string =>
    partsOf(args)
      .map(({ text }) => text)
      .join("");

const full: typeof en = {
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
  x_chain: whole(parts.x_chain),
  xy_chain: whole(parts.xy_chain),
  alternating_chain: whole(parts.alternating_chain),
  contradiction_in_cell: whole(parts.contradiction_in_cell),
  contradiction_in_house: whole(parts.contradiction_in_house),
  last_in_cage: ({ cell, digit, cage }) =>
    cage.cells.length === 1
      ? `${cell} 的笼只有一格，笼的和就是它的数字：${digit}。`
      : `${cageAt(cage)}已有 ${cage.sum - digit}，所以最后一格 ${cell} 是 ${digit}。`,
  cage_combinations: ({ cage, cells, sum, combinations, eliminations }) =>
    `笼的组合：${cageAt(cage)}${sum === cage.sum ? "" : `还差 ${sum}，要由 ${and(cells)} 凑出。数字不能重复，所以`}只能是 ${sums(combinations)}。${remove(eliminations)}`,
  cage_candidates: (args) => `笼内候选：${cageAt(args.cage)}要由 ${and(args.cells)} 凑出 ${args.sum}。${fitting(args)}`,
  innie: (args) => ruleOf45(args, true),
  outie: (args) => ruleOf45(args, false),
  innies: (args) => ruleOf45(args, true) + fitting(args),
  outies: (args) => ruleOf45(args, false) + fitting(args),
  mistake: ({ cell, digit }) => `${cell} 的 ${digit} 填错了，请先把它擦掉。`,
  too_deep: ({ cell, digit }) => `下一步太深，这里讲不清楚，直接给你答案里的一个数：${cell} 是 ${digit}。`,
};

export const zh = withSimpleWords(full, simple);

import { groupByDigits, groupByLines, type SimpleTemplates, type StepArgs, sumsIn } from "../rules/steps.ts";

const and = (items: readonly (string | number)[]): string => items.join("、");
const sums = (sets: number[][]): string => sets.map((digits) => digits.join("+")).join(" 或 ");

const where = (cells: string[]): string =>
  groupByLines(cells)
    .map(({ rows, columns }) => `第 ${and(rows)} 行第 ${and(columns)} 列`)
    .join("和");

function named(house: string, size?: number): string {
  const at = Number(house[1]) - 1;
  if (house[0] === "d") return `从${at === 0 ? "左" : "右"}上角开始的斜线`;
  if (house[0] !== "b") return `第 ${house[1]} ${{ r: "行", c: "列", j: "宫" }[house[0]]}`;
  return `${at % 2 === 0 ? "左" : "右"}${["上角", size === 4 ? "下角" : "边中间", "下角"][at >> 1]}的宫`;
}

const others = ({ size = 9, digit }: StepArgs): number[] => [1, 2, 3, 4, 5, 6].filter((n) => n <= size && n !== digit);

const crossOut = ({ eliminations }: StepArgs): string =>
  `划掉${groupByDigits(eliminations)
    .map(({ digits, cells }) => `${where(cells)}的 ${and(digits)}`)
    .join("；")}。`;

const intersection = (args: StepArgs): string =>
  `${named(args.house, args.size)}的 ${args.digit} 不管填在哪一格，都在${named(args.covers[0], args.size)}里，所以那里的其他格子不能再填 ${args.digit}。${crossOut(args)}`;

const nakedSet = (args: StepArgs): string =>
  `${where(args.cells)}只能填 ${and(args.digits)}。这几个数被它们用掉了，${named(args.house, args.size)}的其他格子就不能再填。${crossOut(args)}`;

const hiddenSet = (args: StepArgs): string =>
  `${named(args.house, args.size)}还缺 ${and(args.digits)}，它们只能填在${where(args.cells)}，这几格就放不下别的数了。${crossOut(args)}`;

const cageNeeds = ({ cells, sum, cage }: StepArgs): string =>
  `${where(cells)}加起来要等于 ${sum}${sum === cage.sum ? "" : `，虚线框里才能凑成 ${cage.sum}`}。`;

const fitting = (args: StepArgs): string =>
  args.arrangements.length > 0
    ? `把每格还能填的数试一试：按顺序只能是 ${sums(args.arrangements)}。${crossOut(args)}`
    : `把每格还能填的数试一试：只能是 ${sums(args.combinations)}，而且不是怎么排都行。${crossOut(args)}`;

function ruleOf21(args: StepArgs, isInside: boolean): string {
  const { houses, total, cells, sum } = args;
  const { caged, filled } = sumsIn(args);
  const lines = `第 ${and(houses.map((house) => house[1]))} ${houses[0][0] === "r" ? "行" : "列"}`;
  const counted = isInside
    ? `完全在里面的虚线框一共是 ${caged}，还剩 ${total - caged}`
    : `盖住它的虚线框一共是 ${caged}，伸到外面的就是 ${caged - total}`;
  const rest = filled > 0 ? `，其中已经填了 ${filled}` : "";
  return `1+2+3+4+5+6 等于 21，所以${houses.length === 1 ? named(houses[0]) : lines}加起来是 ${total}。${counted}${rest}。所以${where(cells)}${cells.length === 1 ? "填" : "加起来是"} ${sum}。`;
}

export const simple: SimpleTemplates = {
  last_cell: (args) =>
    `${named(args.house, args.size)}已经有 ${and(others(args))}，只少一个 ${args.digit}，把它填进空格吧。`,
  hidden_single: ({ house, size, digit, cells, blockers }) =>
    `${named(house, size)}还缺一个 ${digit}，只有一格能填：${where(cells)}。${blockers.length > 0 ? `看看别的 ${digit} 挡住了哪些格子。` : ""}`,
  naked_single: (args) =>
    `在${where(args.cells)}把每个数都试一试：${and(others(args))} 都不能填，所以只能是 ${args.digit}。`,
  pointing: intersection,
  claiming: intersection,
  naked_pair: nakedSet,
  naked_triple: nakedSet,
  hidden_pair: hiddenSet,
  last_in_cage: ({ cage, cells, digit }) =>
    cage.cells.length === 1
      ? `${where(cells)}的虚线框只有一格，所以就填 ${digit}。`
      : `这个虚线框加起来要等于 ${cage.sum}，现在有 ${cage.sum - digit}，所以最后一格（${where(cells)}）填 ${digit}。`,
  cage_combinations: (args) =>
    `${cageNeeds(args)}虚线框里的数不能重复，所以只能是 ${sums(args.combinations)}。${crossOut(args)}`,
  cage_candidates: (args) => cageNeeds(args) + fitting(args),
  innie: (args) => ruleOf21(args, true),
  outie: (args) => ruleOf21(args, false),
  innies: (args) => ruleOf21(args, true) + fitting(args),
  outies: (args) => ruleOf21(args, false) + fitting(args),
  mistake: ({ cell, digit }) => `${where([cell])}的 ${digit} 不对，擦掉再想一想吧。`,
  too_deep: ({ cell, digit }) => `这一步太难讲了，先告诉你一个数：${where([cell])}填 ${digit}。`,
};

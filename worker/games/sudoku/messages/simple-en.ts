// The steps of a small grid, for a child: squares and numbers, no r1c2, and no technique's name.

import { listOf } from "../../../kit/message.ts";
import { groupByDigits, groupByLines, type SimpleTemplates, type StepArgs, sumsIn } from "../rules/steps.ts";

const and = (items: readonly (string | number)[]): string => listOf(items, "and");
const sums = (sets: number[][]): string =>
  listOf(
    sets.map((digits) => digits.join("+")),
    "or",
  );
const numbered = (noun: string, numbers: string[]): string => `${noun}${numbers.length > 1 ? "s" : ""} ${and(numbers)}`;
const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** "row 2, columns 3 and 4" */
const where = (cells: string[]): string =>
  groupByLines(cells)
    .map(({ rows, columns }) => [numbered("row", rows), numbered("column", columns)])
    .map(([rows, columns]) => (rows.startsWith("rows") ? `${columns}, ${rows}` : `${rows}, ${columns}`))
    .join(" and ");

function named(house: string, size?: number): string {
  const at = Number(house[1]) - 1;
  if (house[0] === "d") return `the diagonal from the top ${at === 0 ? "left" : "right"}`;
  if (house[0] !== "b") return `${{ r: "row", c: "column", j: "region" }[house[0]]} ${house[1]}`;
  return `the ${["top", size === 4 ? "bottom" : "middle", "bottom"][at >> 1]} ${at % 2 === 0 ? "left" : "right"} box`;
}

const others = ({ size = 9, digit }: StepArgs): number[] => [1, 2, 3, 4, 5, 6].filter((n) => n <= size && n !== digit);

const crossOut = ({ eliminations }: StepArgs): string =>
  `Cross out ${groupByDigits(eliminations)
    .map(({ digits, cells }) => `${and(digits)} in ${where(cells)}`)
    .join("; ")}.`;

const intersection = (args: StepArgs): string =>
  `Wherever ${named(args.house, args.size)} puts its ${args.digit}, it will be in ${named(args.covers[0], args.size)} too. No other square there can be a ${args.digit}. ${crossOut(args)}`;

const nakedSet = (args: StepArgs): string =>
  `The squares in ${where(args.cells)} can only be ${listOf(args.digits, "or")}. They use those numbers up, so the rest of ${named(args.house, args.size)} cannot have them. ${crossOut(args)}`;

const hiddenSet = (args: StepArgs): string =>
  `${capital(named(args.house, args.size))} needs ${and(args.digits)}, and they fit only in ${where(args.cells)}. That leaves no room there for other numbers. ${crossOut(args)}`;

const cageNeeds = ({ cells, sum, cage }: StepArgs): string =>
  `The squares in ${where(cells)} must add up to ${sum}${sum === cage.sum ? "" : `, to bring their cage to ${cage.sum}`}.`;

const fitting = (args: StepArgs): string =>
  args.arrangements.length > 0
    ? `Try what still fits in each: only ${sums(args.arrangements)} will do, in that order. ${crossOut(args)}`
    : `Try what still fits in each: only ${sums(args.combinations)} will do, and not every way round. ${crossOut(args)}`;

function ruleOf21(args: StepArgs, isInside: boolean): string {
  const { houses, total, cages, cells, sum } = args;
  const { caged, filled } = sumsIn(args);
  const lines = numbered(
    houses[0][0] === "r" ? "Row" : "Column",
    houses.map((house) => house[1]),
  );
  const [area, it] = houses.length === 1 ? [`${capital(named(houses[0]))} adds`, "it"] : [`${lines} add`, "them"];
  const counted = isInside
    ? `${cages.length === 1 ? `The cage inside ${it} makes` : `The cages inside ${it} make`} ${caged}, so ${total - caged} is left`
    : `The cages that cover ${it} make ${caged}, so ${caged - total} sticks out`;
  const rest = filled > 0 ? `, and ${filled} of that is filled in` : "";
  const outcome = cells.length === 1 ? `${sum} goes in ${where(cells)}` : `the squares in ${where(cells)} make ${sum}`;
  return `${area} up to ${total}, since 1+2+3+4+5+6 is 21. ${counted}${rest}. So ${outcome}.`;
}

export const simple: SimpleTemplates = {
  last_cell: (args) =>
    `${capital(named(args.house, args.size))} has ${and(others(args))}. Only the ${args.digit} is missing, so it goes in the empty square.`,
  hidden_single: ({ house, size, digit, cells, blockers }) =>
    `${capital(named(house, size))} needs a ${digit}. It fits in only one square: ${where(cells)}.${blockers.length > 0 ? ` See how the other ${blockers.length > 1 ? `${digit}s are` : `${digit} is`} in the way.` : ""}`,
  naked_single: (args) =>
    `Which number fits in ${where(args.cells)}? Not ${listOf(others(args), "or")}, so it must be ${args.digit}.`,
  pointing: intersection,
  claiming: intersection,
  naked_pair: nakedSet,
  naked_triple: nakedSet,
  hidden_pair: hiddenSet,
  last_in_cage: ({ cage, cells, digit }) =>
    cage.cells.length === 1
      ? `The cage in ${where(cells)} has just one square, so that is a ${digit}.`
      : `A cage must add up to ${cage.sum}, and has ${cage.sum - digit} so far. So ${digit} goes in its last square: ${where(cells)}.`,
  cage_combinations: (args) =>
    `${cageNeeds(args)} A cage has no number twice, so only ${sums(args.combinations)} will do. ${crossOut(args)}`,
  cage_candidates: (args) => `${cageNeeds(args)} ${fitting(args)}`,
  innie: (args) => ruleOf21(args, true),
  outie: (args) => ruleOf21(args, false),
  innies: (args) => `${ruleOf21(args, true)} ${fitting(args)}`,
  outies: (args) => `${ruleOf21(args, false)} ${fitting(args)}`,
  mistake: ({ cell, digit }) => `The ${digit} in ${where([cell])} is not right. Rub it out and try again.`,
  too_deep: ({ cell, digit }) =>
    `This one is too tricky to explain, so here is a number: ${digit} goes in ${where([cell])}.`,
};

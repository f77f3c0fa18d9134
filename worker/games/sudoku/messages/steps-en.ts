import { listOf, type Templates } from "../../../kit/message.ts";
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
  type Technique,
  type With,
  withSimpleWords,
} from "../rules/steps.ts";
import { simple } from "./simple-en.ts";

const HOUSE_KINDS: Readonly<Record<string, string>> = { r: "row", c: "column", b: "box", j: "region" };

const and = (items: readonly (string | number)[]): string => listOf(items, "and");
const or = (items: readonly (string | number)[]): string => listOf(items, "or");
const a = (digit: number): string => `${digit === 8 ? "an" : "a"} ${digit}`;
const named = (house: string): string =>
  house[0] === "d" ? `the ${house === "d1" ? "falling" : "rising"} diagonal` : `${HOUSE_KINDS[house[0]]} ${house[1]}`;
const lines = (houses: string[]): string => `${HOUSE_KINDS[houses[0][0]]}s ${and(houses.map((house) => house[1]))}`;

/** "Remove 3 and 5 from r1c1; 5 from r1c2 and r1c3." */
function remove(marks: Mark[]): string {
  return `Remove ${groupByDigits(marks)
    .map(({ digits, cells }) => `${and(digits)} from ${and(cells)}`)
    .join("; ")}.`;
}

function hiddenSingle({ cell, digit, house, blockers }: With<"cell" | "digit" | "house" | "blockers">): string {
  const claim = `In ${named(house)}, only ${cell} can hold ${a(digit)}.`;
  if (blockers.length === 0) return claim;
  const subject = blockers.length === 1 ? `${digit} in ${blockers[0]} keeps` : `${digit}s in ${and(blockers)} keep`;
  return `${claim} See how the ${subject} it out of other cells.`;
}

const intersection =
  (name: string) =>
  ({ digit, house, covers: [cover], cells, eliminations }: With<"digit" | "house" | "covers">): string =>
    `${name}: the ${digit} of ${named(house)} must go in ${or(cells)}, so it is also the ${digit} of ${named(cover)}. ${remove(eliminations)}`;

const nakedSet =
  (name: string) =>
  ({ digits, house, cells, eliminations }: With<"digits" | "house">): string =>
    `Naked ${name}: ${and(cells)} can hold only ${and(digits)}, so no other cell of ${named(house)} can have those digits. ${remove(eliminations)}`;

const hiddenSet =
  (name: string) =>
  ({ digits, house, cells, eliminations }: With<"digits" | "house">): string =>
    `Hidden ${name}: in ${named(house)}, the digits ${and(digits)} fit only in ${and(cells)}, which leaves those cells no room for another digit. ${remove(eliminations)}`;

const fish =
  (name: string) =>
  ({ digit, houses, covers, eliminations }: With<"digit" | "houses" | "covers">): string =>
    `${name}: in ${lines(houses)}, ${a(digit)} fits only in ${lines(covers)}, so those ${HOUSE_KINDS[covers[0][0]]}s get their ${digit}s there and nowhere else. ${remove(eliminations)}`;

const twoLinks =
  (name: string) =>
  ({ digit, houses, chain, eliminations }: With<"digit" | "houses" | "chain">): string => {
    const [start, one, other, end] = chain.map(({ cells }) => cells);
    return `${name}: the ${digit} of ${named(houses[0])} is in ${or([...start, ...one])}, and that of ${named(houses[1])} in ${or([...other, ...end])}. It cannot be both in ${or(one)} and in ${or(other)}, so it is in ${or([...start, ...end])}, and in no cell that sees ${start.length + end.length > 2 ? "them all" : "both"}. ${remove(eliminations)}`;
  };

function claim({ cells, digit, holds }: ChainNode): string {
  if (cells.length === 1) return `${cells[0]} is ${holds ? "" : "not "}${digit}`;
  return holds ? `${or(cells)} is ${digit}` : `none of ${and(cells)} is ${digit}`;
}

const consequence = ({ cells, digit, house }: ChainNode): string =>
  house === null ? `it is ${digit}` : `${named(house)} has its ${digit} in ${or(cells)}`;

const chainParts =
  (name: string) =>
  ({ chain, eliminations }: With<"chain">): Part[] => {
    const links = linksOf(chain).map(([from, to], at) => ({
      text:
        at === 0 ? `${name}: if ${claim(from)}, ${consequence(to)}.` : `Then ${claim(from)}, so ${consequence(to)}.`,
      drawn: 2 * at + 2,
    }));
    const [first, last] = [claim({ ...chain[0], holds: true }), claim(chain[chain.length - 1])];
    const outcome = first === last ? `That defeats the supposition, so ${first}` : `So ${first}, or else ${last}`;
    return [...links, { text: `${outcome}. ${remove(eliminations)}` }];
  };

const anExtra = (extras: Mark[]): string =>
  cellsOf(extras)
    .map((cell) => `${cell} is ${or(digitsIn(extras, cell))}`)
    .join(", or ");

const loop = ({ cells, digits, extras }: With<"digits" | "extras">): string =>
  `Unique ${cells.length === 4 ? "rectangle" : "loop"}: if ${and(cells)} held only ${and(digits)}, the two could be swapped for a second solution. So ${anExtra(extras)}.`;

const grave = ({ extras }: With<"extras">): string =>
  `BUG: unless ${anExtra(extras)}, every empty cell has two digits left and every digit two places in a house, which never gives exactly one solution.`;

const type1 = ({ eliminations }: With<"cell">): string => remove(eliminations);

const type2 = ({ digit, eliminations }: With<"digit">): string =>
  `A cell that sees all those ${digit}s cannot be one. ${remove(eliminations)}`;

const type3 = ({ house, subset, eliminations }: With<"house" | "subset">): string =>
  `Together with ${and(subset.cells)}, that uses up ${and(subset.digits)} in ${named(house)}. ${remove(eliminations)}`;

const type4 = ({ house, digit, extras, eliminations }: With<"house" | "digit" | "extras">): string =>
  `And ${named(house)} must have its ${digit} in ${or(cellsOf(extras))}, which leaves those two cells no room for anything else. ${remove(eliminations)}`;

function supposing({ eliminations, forced }: With<"forced">, contradiction: string): Part[] {
  const [{ cell, digit }] = eliminations;
  const singles = forced.map((single) =>
    single.house === null
      ? `${single.cell} can only be ${single.digit}`
      : `the ${single.digit} of ${named(single.house)} goes in ${single.cell}`,
  );
  return [
    { text: `Suppose that ${cell} is ${digit}.`, drawn: 0 },
    ...inThrees(singles).map(([some, drawn]) => ({ text: `Then ${and(some)}.`, drawn })),
    { text: `Now ${contradiction}: a contradiction. ${remove(eliminations)}` },
  ];
}

const cageAt = ({ sum, cells }: StepArgs["cage"]): string => `the cage of ${sum} at ${cells[0]}`;
const sums = (sets: number[][]): string => or(sets.map((digits) => digits.join("+")));

/** Follows a sentence that says what the cells add up to. */
function fitting({ combinations, arrangements, eliminations }: SumArgs): string {
  const ways =
    arrangements.length > 0
      ? `In that order, their candidates allow only ${sums(arrangements)}.`
      : `Their candidates allow only ${sums(combinations)}, and each needs the other cells to complete one of these.`;
  return `${ways} ${remove(eliminations)}`;
}

/** The rule of 45, as far as what the cells that are left over add up to. */
function ruleOf45(args: AreaArgs, isInside: boolean): string {
  const { houses, total, cages, cells, sum } = args;
  const { caged, filled } = sumsIn(args);
  const [area, it] = houses.length === 1 ? [`${named(houses[0])} adds`, "it"] : [`${lines(houses)} add`, "them"];
  const counted = isInside
    ? `${cages.length === 1 ? `The cage inside ${it} makes` : `The cages inside ${it} make`} ${caged}, which leaves ${total - caged}`
    : `The cages that cover ${it} make ${caged}, which leaves ${caged - total} for what sticks out`;
  const rest = filled > 0 ? `, and ${filled} of that is filled in` : "";
  const outcome = cells.length === 1 ? `${cells[0]} is ${sum}` : `${and(cells)} add up to ${sum}`;
  return `Rule of 45: ${area} up to ${total}. ${counted}${rest}. So ${outcome}.`;
}

/** The steps that are too long to read at once. */
export const parts = {
  x_chain: chainParts("X-chain"),
  xy_chain: chainParts("XY-chain"),
  alternating_chain: chainParts("Chain"),
  contradiction_in_cell: (args: With<"forced" | "cell">) => supposing(args, `${args.cell} has no digit left`),
  contradiction_in_house: (args: With<"forced" | "house" | "digit">) =>
    supposing(args, `${named(args.house)} has no place left for ${a(args.digit)}`),
} satisfies Partial<Record<Technique, (args: StepArgs) => Part[]>>;

const whole =
  <Args>(partsOf: (args: Args) => Part[]) =>
  (args: Args): string =>
    partsOf(args)
      .map(({ text }) => text)
      .join(" ");

const full = {
  last_cell: ({ cell, digit, house }: With<"cell" | "digit" | "house">) =>
    `The last empty cell of ${named(house)} is ${cell}, and the missing digit is ${digit}.`,
  hidden_single: hiddenSingle,
  naked_single: ({ cell, digit }: With<"cell" | "digit">) =>
    `Only ${a(digit)} still fits in ${cell}: the other eight digits are ruled out there.`,
  pointing: intersection("Pointing"),
  claiming: intersection("Claiming"),
  naked_pair: nakedSet("pair"),
  naked_triple: nakedSet("triple"),
  naked_quad: nakedSet("quad"),
  hidden_pair: hiddenSet("pair"),
  hidden_triple: hiddenSet("triple"),
  hidden_quad: hiddenSet("quad"),
  x_wing: fish("X-wing"),
  swordfish: fish("Swordfish"),
  jellyfish: fish("Jellyfish"),
  skyscraper: twoLinks("Skyscraper"),
  kite: twoLinks("Two-string kite"),
  turbot_fish: twoLinks("Turbot fish"),
  empty_rectangle: twoLinks("Empty rectangle"),
  xy_wing: ({ cells: [pivot, one, other], digits: [x, y, z], eliminations }: With<"digit" | "digits">) =>
    `XY-wing: ${pivot} is ${x} or ${y}. If it is ${x}, ${one} is ${z}, and if it is ${y}, ${other} is ${z}. So no cell that sees both can be ${z}. ${remove(eliminations)}`,
  xyz_wing: ({ cells: [pivot, one, other], digits: [x, y, z], eliminations }: With<"digit" | "digits">) =>
    `XYZ-wing: ${pivot} is ${x}, ${y} or ${z}. If it is ${x}, ${one} is ${z}, and if it is ${y}, ${other} is ${z}. So no cell that sees all three can be ${z}. ${remove(eliminations)}`,
  large_wing: ({ cells, digit, digits, eliminations }: With<"digit" | "digits" | "house">) =>
    `Wing: the ${cells.length} cells ${and(cells)} can hold only ${and(digits)}. None of ${and(digits.filter((other) => other !== digit))} can come twice among them, so one of the cells is ${digit}, and no cell that sees all their ${digit}s can be. ${remove(eliminations)}`,
  unique_loop_1: (args: With<"digits" | "extras" | "cell">) => `${loop(args)} ${type1(args)}`,
  unique_loop_2: (args: With<"digits" | "extras" | "digit">) => `${loop(args)} ${type2(args)}`,
  unique_loop_3: (args: With<"digits" | "extras" | "house" | "subset">) => `${loop(args)} ${type3(args)}`,
  unique_loop_4: (args: With<"digits" | "extras" | "house" | "digit">) => `${loop(args)} ${type4(args)}`,
  bug_1: (args: With<"extras" | "cell">) => `${grave(args)} ${type1(args)}`,
  bug_2: (args: With<"extras" | "digit">) => `${grave(args)} ${type2(args)}`,
  bug_3: (args: With<"extras" | "house" | "subset">) => `${grave(args)} ${type3(args)}`,
  bug_4: (args: With<"extras" | "house" | "digit">) => `${grave(args)} ${type4(args)}`,
  x_chain: whole(parts.x_chain),
  xy_chain: whole(parts.xy_chain),
  alternating_chain: whole(parts.alternating_chain),
  contradiction_in_cell: whole(parts.contradiction_in_cell),
  contradiction_in_house: whole(parts.contradiction_in_house),
  last_in_cage: ({ cell, digit, cage }: With<"cell" | "digit" | "cage">) =>
    cage.cells.length === 1
      ? `The cage at ${cell} has one cell, so its digit is its sum: ${digit}.`
      : `So far ${cageAt(cage)} has ${cage.sum - digit}, so its last cell, ${cell}, is ${digit}.`,
  cage_combinations: ({ cage, cells, sum, combinations, eliminations }: With<"cage" | "sum" | "combinations">) =>
    `Cage combinations: ${sum === cage.sum ? `${cageAt(cage)} can only be` : `${cageAt(cage)} still needs ${sum} from ${and(cells)}. With no digit twice, that can only be`} ${sums(combinations)}. ${remove(eliminations)}`,
  cage_candidates: (args: SumArgs & With<"cage">) =>
    `Cage candidates: ${cageAt(args.cage)} needs ${args.sum} from ${and(args.cells)}. ${fitting(args)}`,
  innie: (args: AreaArgs) => ruleOf45(args, true),
  outie: (args: AreaArgs) => ruleOf45(args, false),
  innies: (args: AreaArgs & SumArgs) => `${ruleOf45(args, true)} ${fitting(args)}`,
  outies: (args: AreaArgs & SumArgs) => `${ruleOf45(args, false)} ${fitting(args)}`,

  mistake: ({ cell, digit }: Mark) => `The ${digit} in ${cell} is wrong. Clear it before you go on.`,
  too_deep: ({ cell, digit }: Mark) =>
    `The next step is too deep to explain here, so take this digit from the solution: ${cell} is ${digit}.`,
} satisfies Record<Technique | "mistake" | "too_deep", Templates[string]>;

/** The templates of steps, `mistake` and `too_deep`. They are not in en.ts, so that the page can load them later. */
export const en = withSimpleWords(full, simple);

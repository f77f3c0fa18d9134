// Reads a hint's steps as a player would: from `args` and the pencil marks alone, never from the solution.
import { ALL_CELLS } from "../plain.ts";
import { HOUSES, homes, sees, union, without } from "./slow-ladder.ts";

export const cellAt = (name) => 9 * (name[1] - 1) + (name[3] - 1);
const houseAt = (name) => HOUSES[9 * "rcb".indexOf(name[0]) + (name[1] - 1)];
const among = (items, others) => without(items, others).length === 0;
const clash = (one, other) =>
  one.cell === other.cell ? one.digit !== other.digit : one.digit === other.digit && sees(one.cell, other.cell);
const read = ({ cell, digit }) => ({ cell: cellAt(cell), digit });
const spread = ({ cells, digit }) => cells.map((cell) => read({ cell, digit }));

/** What the marks leave of a digit in a house, or with no house of a cell. */
const optionsOf = (marks, { cell, digit, house }) =>
  house
    ? homes(marks, houseAt(house), digit).map((home) => ({ cell: home, digit }))
    : marks[cellAt(cell)].map((option) => ({ cell: cellAt(cell), digit: option }));

const isSame = (one, other) => one.cell === other.cell && one.digit === other.digit;

/** Can one candidate be taken from each list, without a clash with each other or with those already chosen? */
function canChoose([options, ...rest], chosen) {
  if (!options) return true;
  return options.some(
    (option) => !chosen.some((other) => clash(option, other)) && canChoose(rest, [...chosen, option]),
  );
}

const refutedBy = (choices) => (marks, args) =>
  args.eliminations.every((mark) => !canChoose(choices(marks, args), [read(mark)]));

const inCells = (marks, { cells }) => cells.map((cell) => optionsOf(marks, { cell }));
const inHouses = (marks, { house, houses = [house], digit, digits = [digit] }) =>
  houses.flatMap((house) => digits.map((digit) => optionsOf(marks, { house, digit })));

/** The cells named are exactly the places that the sentence says they are. */
function byHouses(marks, args) {
  const places = union(inHouses(marks, args).map((options) => options.map(({ cell }) => cell)));
  const cells = args.cells.map(cellAt);
  return among(places, cells) && among(cells, places) && refutedBy(inHouses)(marks, args);
}

const byCells = (marks, args) =>
  args.cells.every((cell) => among(marks[cellAt(cell)], args.digits)) && refutedBy(inCells)(marks, args);

function single(marks, args) {
  const options = optionsOf(marks, args);
  return options.length === 1 && isSame(options[0], read(args));
}

function chain(marks, { chain: nodes, eliminations }) {
  const linked = nodes.slice(1).every((node, at) => {
    const [before, now] = [spread(nodes[at]), spread(node)];
    if (!node.holds) return nodes[at].holds && before.every((one) => now.every((other) => clash(one, other)));
    const options = optionsOf(marks, { ...node, cell: node.cells[0] });
    return !nodes[at].holds && options.every((option) => [...before, ...now].some((side) => isSame(side, option)));
  });
  const ends = [...spread(nodes[0]), ...spread(nodes.at(-1))];
  const framed = !nodes[0].holds && nodes.at(-1).holds;
  return linked && framed && eliminations.every((mark) => ends.every((end) => clash(read(mark), end)));
}

function contradiction(marks, args) {
  const truths = args.eliminations.map(read);
  const left = (choice) => optionsOf(marks, choice).filter((option) => !truths.some((truth) => clash(option, truth)));
  for (const single of args.forced) {
    if (!left(single).every((option) => isSame(option, read(single)))) return false;
    truths.push(read(single));
  }
  return args.eliminations.length === 1 && left(args).length === 0;
}

/** Without its extras, the pattern has two digits a cell and two places a house, so its solutions come in pairs. */
function deadly(marks, args) {
  const [cells, extras] = [args.cells.map(cellAt), args.extras.map(read)];
  const bare = ALL_CELLS.map((cell) =>
    cells.includes(cell) ? marks[cell].filter((digit) => !extras.some((extra) => isSame(extra, { cell, digit }))) : [],
  );
  const swaps =
    cells.every((cell) => bare[cell].length === 2) &&
    HOUSES.every((house) => union(bare).every((digit) => [0, 2].includes(homes(bare, house, digit).length)));
  const further = args.subset ? inCells(marks, args.subset) : args.house ? [optionsOf(marks, args)] : [];
  return swaps && refutedBy(() => [extras, ...further])(marks, args);
}

const CHECKS = [
  [/single|last_cell/, single],
  [/^naked|^xy_wing|^xyz_wing|^large_wing/, byCells],
  [/^hidden|pointing|claiming|^x_wing|swordfish|jellyfish/, byHouses],
  [/chain|skyscraper|kite|turbot|rectangle/, chain],
  [/^unique|^bug/, deadly],
  [/^contradiction/, contradiction],
];

/** The candidates that a step's words take to be there. */
function namedIn({ technique, args }) {
  const { chain = [], extras = [], forced = [], cells, digits } = args;
  const [x, y, z] = digits ?? [];
  const wing = /^xyz?_wing/.test(technique)
    ? [
        [x, y],
        [x, z],
        [y, z],
      ]
    : [];
  return [
    ...chain.flatMap(spread),
    ...[...extras, ...forced].map(read),
    ...wing.flatMap((pair, at) => pair.map((digit) => read({ cell: cells[at], digit }))),
  ];
}

/** Does each step follow from the marks that those before it leave, and name and take only marks that are there? */
export function allFollow(firstMarks, steps) {
  const marks = [...firstMarks];
  return steps.every(({ technique, args }) => {
    const [, follows] = CHECKS.find(([names]) => names.test(technique));
    const eliminations = args.eliminations.map(read);
    const named = [...eliminations, ...namedIn({ technique, args })];
    if (!follows(marks, args) || !named.every(({ cell, digit }) => marks[cell].includes(digit))) return false;
    for (const { cell, digit } of eliminations) marks[cell] = without(marks[cell], [digit]);
    return true;
  });
}

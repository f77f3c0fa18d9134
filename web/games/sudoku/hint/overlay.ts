import {
  CELLS,
  cellName,
  HOUSES,
  HOUSES_OF,
  houseName,
  PEERS,
  sees,
} from "../../../../worker/games/sudoku/rules/grid.ts";
import type { Move } from "../../../../worker/games/sudoku/rules/moves.ts";
import type { Mark, StepArgs } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuHint } from "../../../../worker/games/sudoku/schemas.ts";
import { allCandidates, DIGITS, marksIn, type Notes, without } from "../board/notes.ts";

/** A candidate that a step is about. Solid ones form the pattern, hollow ones support it, and struck ones are eliminated. */
export interface Emphasis extends Move {
  readonly style: "solid" | "hollow" | "struck";
}

/** One inference, from a group of candidates to another. A strong link makes its end true, a weak one false. */
export interface Link {
  readonly from: readonly Move[];
  readonly to: readonly Move[];
  readonly isStrong: boolean;
}

/** What to draw for one stage of a hint. Cells and houses are indexes. */
export interface Overlay {
  readonly houses: readonly number[];
  /** The houses that lose a digit. */
  readonly covers?: readonly number[];
  readonly cells?: readonly number[];
  /** The candidates to show, if not the player's own. */
  readonly notes?: Notes;
  readonly emphases?: readonly Emphasis[];
  readonly links?: readonly Link[];
  /** Placed digits that matter, each with the empty cells that it blocks. */
  readonly blockers?: readonly { readonly cell: number; readonly blocks: readonly number[] }[];
  /** Digits that follow from an assumption, in order. */
  readonly forced?: readonly Move[];
  /** Where something is, or would be, wrong. */
  readonly errors?: readonly number[];
  readonly answer?: Move;
}

const cellNamed = (name: string): number => CELLS.findIndex((cell) => cellName(cell) === name);
const houseNamed = (name: string): number => HOUSES.findIndex((_, house) => houseName(house) === name);
export const moveOf = ({ cell, digit }: Mark): Move => ({ cell: cellNamed(cell), digit });

const boxWith = (name: string): number => HOUSES_OF[cellNamed(name)][2];
const housesIn = ({ house, houses = [] }: Partial<StepArgs>): number[] => (house ? [house] : houses).map(houseNamed);

/** The first stage: the houses of the first step, or else a box that it begins in. */
export function whereToLook({ steps, reason }: SudokuHint): Overlay {
  const args = (steps[0] ?? reason).args as Partial<StepArgs>;
  const start = (args.forced ? args.eliminations?.[0].cell : args.cell) ?? args.chain?.[0].cells[0] ?? args.cells?.[0];
  const houses = args.forced ? [] : housesIn(args);
  return { houses: houses.length > 0 || !start ? houses : [boxWith(start)] };
}

function emphasesIn(args: Partial<StepArgs>, notes: Notes): Emphasis[] {
  const { cells = [], digit, digits = [], extras = [], subset, chain, forced, eliminations = [] } = args;
  const each = (names: string[], wanted: number[], style: Emphasis["style"]): Emphasis[] =>
    names.flatMap((cell) => wanted.map((one) => ({ ...moveOf({ cell, digit: one }), style })));
  const pattern = chain?.flatMap((node) => each(node.cells, [node.digit], node.holds ? "solid" : "hollow")) ?? [
    ...each(cells, digits, digit || extras.length > 0 ? "hollow" : "solid"),
    ...each(cells, digit && extras.length === 0 ? [digit] : [], "solid"),
    ...each(subset?.cells ?? [], subset?.digits ?? [], "hollow"),
    ...extras.flatMap((extra) => each([extra.cell], [extra.digit], "solid")),
  ];
  const all = [
    ...(forced ? [] : pattern),
    ...eliminations.flatMap((gone) => each([gone.cell], [gone.digit], "struck")),
  ];
  // Of two styles for one candidate, the later wins.
  const distinct = new Map(all.map((emphasis) => [`${emphasis.cell}=${emphasis.digit}`, emphasis]));
  return [...distinct.values()].filter((emphasis) => marksIn(notes, emphasis.cell).includes(String(emphasis.digit)));
}

function linksIn({ chain = [] }: Partial<StepArgs>): Link[] {
  const groups = chain.map(({ cells, digit }) => cells.map((cell) => moveOf({ cell, digit })));
  return groups.slice(1).map((to, at) => ({ from: groups[at], to, isStrong: chain[at + 1].holds }));
}

/** A step that rules candidates out. */
function eliminating(args: Partial<StepArgs>, notes: Notes, grid: string): Overlay {
  const houses = housesIn(args);
  const overlay = { houses, notes, emphases: emphasesIn(args, notes) };
  if (!args.forced) {
    const cells = [...(args.cells ?? []), ...(args.subset?.cells ?? [])].map(cellNamed);
    // A pattern in one digit shows best with the other digits out of the way.
    const digits = new Set(overlay.emphases.map(({ digit }) => digit));
    const others = DIGITS.filter((digit) => digits.size === 1 && !digits.has(digit));
    const hidden = CELLS.flatMap((cell) => others.map((digit) => ({ cell, digit })));
    return {
      ...overlay,
      notes: without(notes, hidden),
      cells,
      covers: args.covers?.map(houseNamed),
      links: linksIn(args),
    };
  }
  const forced = args.forced.map(moveOf);
  const hadPlace = (cell: number): boolean => grid[cell] === "0" && marksIn(notes, cell).includes(String(args.digit));
  return {
    ...overlay,
    cells: args.eliminations?.map(({ cell }) => cellNamed(cell)),
    forced,
    errors: args.house ? HOUSES[houses[0]].filter(hadPlace) : [cellNamed(args.cell ?? "")],
  };
}

/** The step that places a digit, with the placed digits that leave it no choice. */
function placing(args: Partial<StepArgs>, answer: Move, grid: string): Overlay {
  const [house] = housesIn(args);
  if (house === undefined) {
    const placedPeers = DIGITS.flatMap(
      (digit) => PEERS[answer.cell].find((peer) => grid[peer] === String(digit)) ?? [],
    );
    return { houses: HOUSES_OF[answer.cell], answer, blockers: placedPeers.map((cell) => ({ cell, blocks: [] })) };
  }
  const blockers = args.blockers?.map(cellNamed).map((cell) => ({
    cell,
    blocks: HOUSES[house].filter((other) => grid[other] === "0" && sees(cell, other)),
  }));
  return { houses: [house], answer, blockers };
}

/** The second stage: one of the steps, on the candidates that the steps before it have left. */
export function overlayOf({ steps, reason }: SudokuHint, at: number, grid: string): Overlay {
  const args = (steps[at] ?? reason).args as Partial<StepArgs>;
  const earlier = steps.slice(0, at).flatMap((step) => step.eliminations.map(moveOf));
  const notes = without(allCandidates(grid), earlier);
  if (at < steps.length - 1) return eliminating(args, notes, grid);

  const mark = moveOf(reason.args as Mark);
  if (reason.code === "mistake") return { houses: [], errors: [mark.cell] };
  if (steps.length === 0) return { houses: [], cells: [mark.cell], answer: mark };

  // The last step shows only the earlier eliminations that it depends on.
  const overlay = placing(args, mark, grid);
  const isRelevant = ({ cell, digit }: Move): boolean =>
    args.house ? digit === mark.digit && HOUSES[overlay.houses[0]].includes(cell) : cell === mark.cell;
  const emphases = earlier.filter(isRelevant).map((rival): Emphasis => ({ ...rival, style: "struck" }));
  return { ...overlay, cells: [mark.cell], notes: {}, emphases };
}

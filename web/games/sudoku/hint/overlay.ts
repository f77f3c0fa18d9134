import type { ReadonlySignal } from "@preact/signals";
import { cellNamed, HOUSES, HOUSES_OF, houseName, PEERS, sees } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { Move, Sheet } from "../../../../worker/games/sudoku/rules/moves.ts";
import type { Mark, StepArgs } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { Message } from "../../../../worker/kit/message.ts";
import { DIGITS, filledIn, has, marksIn, type Notes, notesWhere, without } from "../board/notes.ts";
import type { Known } from "./known.ts";

/** A grid, and the candidates that are ruled out beside those that its digits rule out. */
export interface Situation extends Sheet {
  readonly known: readonly Known[];
  /** Whether shapes stand for the digits. */
  readonly colours?: ReadonlySignal<boolean>;
}

/**
 * A candidate that a step is about. Solid ones form the pattern, hollow ones support it, struck ones are eliminated, and
 * those that are gone were eliminated before this hint.
 */
export interface Emphasis extends Move {
  readonly style: "solid" | "hollow" | "struck" | "gone";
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

export const houseNamed = (name: string): number => HOUSES.findIndex((_, house) => houseName(house) === name);
export const moveOf = ({ cell, digit }: Mark): Move => ({ cell: cellNamed(cell), digit });

const boxWith = (name: string): number => HOUSES_OF[cellNamed(name)][2];
const housesIn = ({ house, houses = [] }: Partial<StepArgs>): number[] => (house ? [house] : houses).map(houseNamed);

/** The first stage: the houses of a step, or else a box that it begins in. */
export function whereToLook(args: Partial<StepArgs>): Overlay {
  const start = (args.forced ? args.eliminations?.[0].cell : args.cell) ?? args.chain?.[0].cells[0] ?? args.cells?.[0];
  const houses = args.forced ? [] : housesIn(args);
  return { houses: houses.length > 0 || !start ? houses : [boxWith(start)] };
}

function emphasesIn(args: Partial<StepArgs>, notes: Notes): Emphasis[] {
  const { cells = [], digit, digits = [], extras = [], subset, chain, eliminations = [] } = args;
  const each = (names: string[], wanted: number[], style: Emphasis["style"]): Emphasis[] =>
    names.flatMap((cell) => wanted.map((one) => ({ ...moveOf({ cell, digit: one }), style })));
  const pattern = chain?.flatMap((node) => each(node.cells, [node.digit], node.holds ? "solid" : "hollow")) ?? [
    ...each(cells, digits, digit || extras.length > 0 ? "hollow" : "solid"),
    ...each(cells, digit && extras.length === 0 ? [digit] : [], "solid"),
    ...each(subset?.cells ?? [], subset?.digits ?? [], "hollow"),
    ...extras.flatMap((extra) => each([extra.cell], [extra.digit], "solid")),
  ];
  const all = [...pattern, ...eliminations.flatMap((gone) => each([gone.cell], [gone.digit], "struck"))];
  // Of two styles for one candidate, the later wins.
  const distinct = new Map(all.map((emphasis) => [`${emphasis.cell}=${emphasis.digit}`, emphasis]));
  return [...distinct.values()].filter((emphasis) => has(marksIn(notes, emphasis.cell), emphasis.digit));
}

function linksIn({ chain = [] }: Partial<StepArgs>): Link[] {
  const groups = chain.map(({ cells, digit }) => cells.map((cell) => moveOf({ cell, digit })));
  return groups.slice(1).map((to, at) => ({ from: groups[at], to, isStrong: chain[at + 1].holds }));
}

/** A supposed candidate and the digits that follow. With `drawn`, only so many of them, and no contradiction yet. */
function supposing(args: StepArgs, notes: Notes, drawn?: number): Overlay {
  const supposed = moveOf(args.eliminations[0]);
  const overlay = { notes, cells: [supposed.cell], forced: args.forced.slice(0, drawn).map(moveOf) };
  if (drawn !== undefined) return { ...overlay, houses: [], emphases: [{ ...supposed, style: "solid" }] };
  const houses = housesIn(args);
  const hadPlace = (cell: number): boolean => has(marksIn(notes, cell), args.digit);
  return {
    ...overlay,
    houses,
    emphases: [{ ...supposed, style: "struck" }],
    errors: args.house ? HOUSES[houses[0]].filter(hadPlace) : [cellNamed(args.cell)],
  };
}

/** A step that rules candidates out. With `drawn`, a chain shows only so many of its nodes. */
export function overlayOfRemoval(whole: StepArgs, { grid, known }: Situation, drawn?: number): Overlay {
  const notes = without(filledIn({}, grid), known);
  if (whole.forced) return supposing(whole, notes, drawn);
  const chain = whole.chain?.slice(0, drawn);
  const args =
    drawn === undefined ? whole : { chain, cells: chain.slice(-2).flatMap((node) => node.cells), eliminations: [] };
  const { subset, covers }: Partial<StepArgs> = args;
  // A pattern in one digit shows best with the other digits out of the way.
  const digits = new Set(emphasesIn(whole, notes).map(({ digit }) => digit));
  return {
    houses: housesIn(drawn === undefined ? whole : { house: chain[drawn - 1].house ?? undefined }),
    notes: notesWhere((cell, digit) => has(marksIn(notes, cell), digit) && (digits.size > 1 || digits.has(digit))),
    emphases: emphasesIn(args, notes),
    cells: [...args.cells, ...(subset?.cells ?? [])].map(cellNamed),
    covers: covers?.map(houseNamed),
    links: linksIn(args),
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

/** A hint's last stage: the digit that it places, or the one that is wrong. */
export function overlayOfPlacement(reason: Message, { grid }: Situation): Overlay {
  const args = reason.args as Partial<StepArgs>;
  const mark = moveOf(reason.args as Mark);
  if (reason.code === "mistake") return { houses: [], errors: [mark.cell] };
  if (reason.code === "too_deep") return { houses: [], cells: [mark.cell], answer: mark };
  return { ...placing(args, mark, grid), cells: [mark.cell], notes: {} };
}

/** Adds the earlier removals that a stage rests on. */
export const striking = (overlay: Overlay, grounds: readonly Known[]): Overlay => ({
  ...overlay,
  emphases: [
    ...grounds.map((gone): Emphasis => ({ ...moveOf(gone), style: gone.by === undefined ? "struck" : "gone" })),
    ...(overlay.emphases ?? []),
  ],
});

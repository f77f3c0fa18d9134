import type { Mark, StepArgs } from "../../../../worker/games/sudoku/hint-sentences.ts";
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
import type { SudokuHint } from "../../../../worker/games/sudoku/schemas.ts";
import { allCandidates, DIGITS, marksIn, type Notes, without } from "../board/notes.ts";

/** A candidate that a step is about. Solid ones carry its point, hollow ones support it, and struck ones go. */
export interface Stress extends Move {
  readonly style: "solid" | "hollow" | "struck";
}

/** One inference, from a group of candidates to another. A strong link makes its end true, a weak one false. */
export interface Link {
  readonly from: readonly Move[];
  readonly to: readonly Move[];
  readonly isStrong: boolean;
}

/** What to draw for one stage of a hint. Cells and houses are indexes. */
export interface Scene {
  readonly houses: readonly number[];
  /** The houses that lose a digit. */
  readonly covers?: readonly number[];
  readonly cells?: readonly number[];
  /** The candidates to show, if not the player's own. */
  readonly notes?: Notes;
  readonly stresses?: readonly Stress[];
  readonly links?: readonly Link[];
  /** Placed digits that matter, each with the empty cells that it shuts. */
  readonly blockers?: readonly { readonly cell: number; readonly shuts: readonly number[] }[];
  /** Digits that follow from a supposition, in order. */
  readonly forced?: readonly Move[];
  /** Where something is, or would be, wrong. */
  readonly faults?: readonly number[];
  readonly answer?: Move;
}

const cellNamed = (name: string): number => CELLS.findIndex((cell) => cellName(cell) === name);
const houseNamed = (name: string): number => HOUSES.findIndex((_, house) => houseName(house) === name);
export const moveOf = ({ cell, digit }: Mark): Move => ({ cell: cellNamed(cell), digit });

const boxWith = (name: string): number => HOUSES_OF[cellNamed(name)][2];
const housesIn = ({ house, houses = [] }: Partial<StepArgs>): number[] => (house ? [house] : houses).map(houseNamed);

/** The first stage: the houses of the first step, or else a box that it begins in. */
export function whereToLook({ steps, reason }: SudokuHint): Scene {
  const args = (steps[0] ?? reason).args as Partial<StepArgs>;
  const start = (args.forced ? args.eliminations?.[0].cell : args.cell) ?? args.chain?.[0].cells[0] ?? args.cells?.[0];
  const houses = args.forced ? [] : housesIn(args);
  return { houses: houses.length > 0 || !start ? houses : [boxWith(start)] };
}

function stressesIn(args: Partial<StepArgs>, notes: Notes): Stress[] {
  const { cells = [], digit, digits = [], extras = [], subset, chain, forced, eliminations = [] } = args;
  const each = (names: string[], wanted: number[], style: Stress["style"]): Stress[] =>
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
  // Of two styles for one candidate, the later stands.
  const distinct = new Map(all.map((stress) => [`${stress.cell}=${stress.digit}`, stress]));
  return [...distinct.values()].filter((stress) => marksIn(notes, stress.cell).includes(String(stress.digit)));
}

function linksIn({ chain = [] }: Partial<StepArgs>): Link[] {
  const groups = chain.map(({ cells, digit }) => cells.map((cell) => moveOf({ cell, digit })));
  return groups.slice(1).map((to, at) => ({ from: groups[at], to, isStrong: chain[at + 1].holds }));
}

/** A step that rules candidates out. */
function eliminating(args: Partial<StepArgs>, notes: Notes, grid: string): Scene {
  const houses = housesIn(args);
  const scene = { houses, notes, stresses: stressesIn(args, notes) };
  if (!args.forced) {
    const cells = [...(args.cells ?? []), ...(args.subset?.cells ?? [])].map(cellNamed);
    // A pattern in one digit shows best with the other digits out of the way.
    const digits = new Set(scene.stresses.map(({ digit }) => digit));
    const others = DIGITS.filter((digit) => digits.size === 1 && !digits.has(digit));
    const hidden = CELLS.flatMap((cell) => others.map((digit) => ({ cell, digit })));
    return {
      ...scene,
      notes: without(notes, hidden),
      cells,
      covers: args.covers?.map(houseNamed),
      links: linksIn(args),
    };
  }
  const forced = args.forced.map(moveOf);
  const hadPlace = (cell: number): boolean => grid[cell] === "0" && marksIn(notes, cell).includes(String(args.digit));
  return {
    ...scene,
    cells: args.eliminations?.map(({ cell }) => cellNamed(cell)),
    forced,
    faults: args.house ? HOUSES[houses[0]].filter(hadPlace) : [cellNamed(args.cell ?? "")],
  };
}

/** The step that places a digit, with the placed digits that leave it no choice. */
function placing(args: Partial<StepArgs>, answer: Move, grid: string): Scene {
  const [house] = housesIn(args);
  if (house === undefined) {
    const witnesses = DIGITS.flatMap((digit) => PEERS[answer.cell].find((peer) => grid[peer] === String(digit)) ?? []);
    return { houses: HOUSES_OF[answer.cell], answer, blockers: witnesses.map((cell) => ({ cell, shuts: [] })) };
  }
  const blockers = args.blockers?.map(cellNamed).map((cell) => ({
    cell,
    shuts: HOUSES[house].filter((other) => grid[other] === "0" && sees(cell, other)),
  }));
  return { houses: [house], answer, blockers };
}

/** The second stage: one of the steps, on the candidates that the steps before it have left. */
export function sceneOf({ steps, reason }: SudokuHint, at: number, grid: string): Scene {
  const args = (steps[at] ?? reason).args as Partial<StepArgs>;
  const earlier = steps.slice(0, at).flatMap((step) => step.eliminations.map(moveOf));
  const notes = without(allCandidates(grid), earlier);
  if (at < steps.length - 1) return eliminating(args, notes, grid);

  const mark = moveOf(reason.args as Mark);
  if (reason.code === "mistake") return { houses: [], faults: [mark.cell] };
  if (steps.length === 0) return { houses: [], cells: [mark.cell], answer: mark };

  // Of all that was ruled out on the way, the last step shows what stood in its own.
  const scene = placing(args, mark, grid);
  const isRival = ({ cell, digit }: Move): boolean =>
    args.house ? digit === mark.digit && HOUSES[scene.houses[0]].includes(cell) : cell === mark.cell;
  const stresses = earlier.filter(isRival).map((rival): Stress => ({ ...rival, style: "struck" }));
  return { ...scene, cells: [mark.cell], notes: {}, stresses };
}

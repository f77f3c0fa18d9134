import type { GridState, Move } from "../../../../worker/games/sudoku/rules/moves.ts";
import { type Shape, shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { Mark, StepArgs } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { Message } from "../../../../worker/kit/message.ts";
import { filledIn, has, marksIn, marksOf, type Notes, notesOf, without } from "../board/notes.ts";
import type { Known } from "./known.ts";

/** A grid, and the candidates that are ruled out beside those that its digits rule out. */
export interface Situation extends GridState {
  readonly known: readonly Known[];
  /** True for the player's own game, which follows colour mode. The school always teaches with digits. */
  readonly isOwnGame?: boolean;
}

/**
 * A candidate that a step is about. Solid ones form the pattern, hollow ones support it, struck ones are eliminated,
 * and "gone" ones were eliminated before this hint.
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
  /** The cells of each cage whose sum matters. */
  readonly cages?: readonly (readonly number[])[];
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

type Args = Partial<StepArgs>;

export const moveOf = ({ cell, digit }: Mark, { cellNamed }: Shape): Move => ({ cell: cellNamed(cell), digit });

const housesIn = ({ house, houses = [] }: Args, { houseNamed }: Shape): number[] =>
  (house ? [house] : houses).map(houseNamed);

const cagesIn = ({ cage, cages = [] }: Args, { cellNamed }: Shape): number[][] =>
  (cage ? [cage] : cages).map(({ cells }) => cells.map(cellNamed));

/** The first stage: the houses or the cage of a step, or else a box that it begins in. */
export function whereToLook(args: Args, shape: Shape): Overlay {
  if (args.cage) return { houses: [], cages: cagesIn(args, shape) };
  const start = (args.forced ? args.eliminations?.[0].cell : args.cell) ?? args.chain?.[0].cells[0] ?? args.cells?.[0];
  const houses = args.forced ? [] : housesIn(args, shape);
  return { houses: houses.length > 0 || !start ? houses : [shape.housesOf[shape.cellNamed(start)][2]] };
}

function emphasesIn(args: Args, notes: Notes, shape: Shape): Emphasis[] {
  const { cells = [], digit, digits = [], extras = [], subset, chain, eliminations = [] } = args;
  const each = (names: string[], wanted: number[], style: Emphasis["style"]): (Mark & Pick<Emphasis, "style">)[] =>
    names.flatMap((cell) => wanted.map((one) => ({ cell, digit: one, style })));
  const pattern = chain?.flatMap((node) => each(node.cells, [node.digit], node.holds ? "solid" : "hollow")) ?? [
    ...each(cells, digits, digit || extras.length > 0 ? "hollow" : "solid"),
    ...each(cells, digit && extras.length === 0 ? [digit] : [], "solid"),
    ...each(subset?.cells ?? [], subset?.digits ?? [], "hollow"),
    ...extras.flatMap((extra) => each([extra.cell], [extra.digit], "solid")),
  ];
  const all = [...pattern, ...eliminations.flatMap((gone) => each([gone.cell], [gone.digit], "struck"))];
  // Of two styles for one candidate, the later wins.
  const distinct = new Map(all.map((emphasis) => [emphasis.cell + emphasis.digit, emphasis]));
  return [...distinct.values()]
    .filter((emphasis) => has(marksIn(notes, emphasis.cell), emphasis.digit))
    .map((emphasis) => ({ ...emphasis, ...moveOf(emphasis, shape) }));
}

function linksIn({ chain = [] }: Args, shape: Shape): Link[] {
  const groups = chain.map(({ cells, digit }) => cells.map((cell) => moveOf({ cell, digit }, shape)));
  return groups.slice(1).map((to, at) => ({ from: groups[at], to, isStrong: chain[at + 1].holds }));
}

/** A supposed candidate and the digits that follow. With `drawn`, only so many of them, and no contradiction yet. */
function overlayOfContradiction(args: StepArgs, notes: Notes, shape: Shape, drawn?: number): Overlay {
  const supposed = moveOf(args.eliminations[0], shape);
  const forced = args.forced.slice(0, drawn).map((single) => moveOf(single, shape));
  const overlay = { notes, cells: [supposed.cell], forced };
  if (drawn !== undefined) return { ...overlay, houses: [], emphases: [{ ...supposed, style: "solid" }] };
  const houses = housesIn(args, shape);
  const hadPlace = (cell: number): boolean => has(marksIn(notes, shape.cellName(cell)), args.digit);
  return {
    ...overlay,
    houses,
    emphases: [{ ...supposed, style: "struck" }],
    errors: args.house ? shape.houses[houses[0]].filter(hadPlace) : [shape.cellNamed(args.cell)],
  };
}

/** A step that rules candidates out. With `drawn`, a chain shows only so many of its nodes. */
export function overlayOfRemoval(whole: StepArgs, situation: Situation, drawn?: number): Overlay {
  const shape = shapeOf(situation);
  const notes = without(filledIn({}, situation), situation.known);
  if (whole.forced) return overlayOfContradiction(whole, notes, shape, drawn);
  const chain = whole.chain?.slice(0, drawn);
  const args =
    drawn === undefined ? whole : { chain, cells: chain.slice(-2).flatMap((node) => node.cells), eliminations: [] };
  const { subset, covers }: Args = args;
  // A pattern of one digit hides the other digits' marks, and a sum hides the other cells' marks.
  const digits = new Set(emphasesIn(whole, notes, shape).map(({ digit }) => digit));
  const matters = ({ cell, digit }: Mark): boolean =>
    whole.sum ? whole.cells.includes(cell) : digits.size > 1 || digits.has(digit);
  return {
    houses: housesIn(drawn === undefined ? whole : { house: chain[drawn - 1].house ?? undefined }, shape),
    cages: cagesIn(whole, shape),
    notes: notesOf(marksOf(notes).filter(matters)),
    emphases: emphasesIn(args, notes, shape),
    cells: [...args.cells, ...(subset?.cells ?? [])].map(shape.cellNamed),
    covers: covers?.map(shape.houseNamed),
    links: linksIn(args, shape),
  };
}

/** For the step that places a digit: the cages or the placed digits that force it. */
function overlayOfReasons(args: Args, answer: Move, grid: string, shape: Shape): Overlay {
  const houses = housesIn(args, shape);
  if (args.cage || args.cages) return { houses, cages: cagesIn(args, shape) };
  if (houses.length === 0) {
    const placedPeers = shape.digits.flatMap(
      (digit) => shape.peers[answer.cell].find((peer) => grid[peer] === String(digit)) ?? [],
    );
    return { houses: shape.housesOf[answer.cell], blockers: placedPeers.map((cell) => ({ cell, blocks: [] })) };
  }
  const blockers = args.blockers?.map(shape.cellNamed).map((cell) => ({
    cell,
    blocks: shape.houses[houses[0]].filter((other) => grid[other] === "0" && shape.sees(cell, other)),
  }));
  return { houses, blockers };
}

/** A hint's last stage: the digit that it places, or the one that is wrong. */
export function overlayOfPlacement({ code, args }: Message, situation: Situation): Overlay {
  const shape = shapeOf(situation);
  const answer = moveOf(args as Mark, shape);
  if (code === "mistake") return { houses: [], errors: [answer.cell] };
  if (code === "too_deep") return { houses: [], cells: [answer.cell], answer };
  return { ...overlayOfReasons(args, answer, situation.grid, shape), answer, cells: [answer.cell], notes: {} };
}

/** Adds the earlier removals that a stage rests on. */
export const withEarlierRemovals = (overlay: Overlay, grounds: readonly Known[], shape: Shape): Overlay => ({
  ...overlay,
  emphases: [
    ...grounds.map((gone): Emphasis => ({ ...moveOf(gone, shape), style: gone.by === undefined ? "struck" : "gone" })),
    ...(overlay.emphases ?? []),
  ],
});

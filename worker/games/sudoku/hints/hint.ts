import type { Language } from "../../../kit/language.ts";
import { format, localize, messageFactory } from "../../../kit/message.ts";
import { candidateOf, cellOf, digitOf } from "../ladder/choices.ts";
import type { Pattern } from "../ladder/deduction-log.ts";
import { explain, type Step } from "../ladder/explain.ts";
import { en } from "../messages/steps-en.ts";
import { zh } from "../messages/steps-zh.ts";
import { CELLS, cellName, cellNamed, type Grid, HOUSES, houseName, PEERS, sees } from "../rules/grid.ts";
import type { Mark, StepArgs } from "../rules/steps.ts";
import type { SudokuHint, SudokuStep } from "../schemas.ts";

const message = messageFactory<typeof en>();
const TEMPLATES = { en, zh };

/** For a grid that is not yet solved: a wrong digit to clear, or else the easiest placement and the steps up to it. */
export function hintFor(
  givens: Grid,
  grid: Grid,
  solution: Grid,
  language: Language,
  known?: readonly Mark[],
): SudokuHint {
  const wrong = CELLS.find((cell) => givens[cell] === 0 && grid[cell] !== 0 && grid[cell] !== solution[cell]);
  if (wrong === undefined) return nextPlacement(grid, solution, language, known).hint;
  const cell = cellName(wrong);
  const reason = localize(message("mistake", { cell, digit: grid[wrong] }), TEMPLATES[language]);
  return { move: `${cell}=0`, reason, steps: [] };
}

/** The hint for a grid that has no wrong digit, and the work that it took. */
export function nextPlacement(
  grid: Grid,
  solution: Grid,
  language: Language,
  known?: readonly Mark[],
): { hint: SudokuHint; work: number } {
  // A wrong note must mislead no deduction.
  const ruledOut = known
    ?.map(({ cell, digit }) => candidateOf(cellNamed(cell), digit - 1))
    .filter((candidate) => solution[cellOf(candidate)] !== digitOf(candidate) + 1);
  const { steps: proof, work } = explain(grid, solution, ruledOut);
  const placed = proof.at(-1)?.places;
  if (placed === undefined) {
    const cell = tightestCell(grid);
    const mark = { cell: cellName(cell), digit: solution[cell] };
    const reason = localize(message("too_deep", mark), TEMPLATES[language]);
    return { hint: { move: moveOf(mark), reason, steps: [] }, work };
  }
  const steps = proof.map((step) => worded(step, grid, language));
  const { technique, text, args } = steps[steps.length - 1];
  return { hint: { move: moveOf(markOf(placed)), reason: { code: technique, text, args }, steps }, work };
}

const moveOf = ({ cell, digit }: Mark): string => `${cell}=${digit}`;
const markOf = (candidate: number): Mark => ({ cell: cellName(cellOf(candidate)), digit: digitOf(candidate) + 1 });
const nameOrNull = (house?: number): string | null => (house === undefined ? null : houseName(house));
const fromOne = (digit: number): number => digit + 1;

/** The empty cell with the fewest candidates, which gives away least. */
function tightestCell(grid: Grid): number {
  const ruledOut = CELLS.map((cell) => (grid[cell] ? 0 : new Set([0, ...PEERS[cell].map((peer) => grid[peer])]).size));
  return ruledOut.indexOf(Math.max(...ruledOut));
}

/** A step in the player's terms and language. */
export function worded(
  { pattern, rating, eliminations: candidates }: Step,
  grid: Grid,
  language: Language,
): SudokuStep {
  const { technique } = pattern;
  const cells = pattern.cells.map(cellName);
  const eliminations = candidates.map(markOf);
  const args = { ...namesIn(pattern, grid), cells, eliminations };
  const text = format({ code: technique, args }, TEMPLATES[language]);
  return { technique, rating, text, args, cells, eliminations };
}

/** The pattern in the player's terms. */
function namesIn(pattern: Pattern, grid: Grid): Partial<StepArgs> {
  const { technique, cell, digit, digits, house, houses, covers, extras, subset, chain, forced } = pattern;
  const args: Partial<StepArgs> = {};
  if (cell !== undefined) args.cell = cellName(cell);
  if (digit !== undefined) args.digit = fromOne(digit);
  if (digits) args.digits = digits.map(fromOne);
  if (house !== undefined) args.house = houseName(house);
  if (houses) args.houses = houses.map(houseName);
  if (covers) args.covers = covers.map(houseName);
  if (extras) args.extras = extras.map(markOf);
  if (subset) args.subset = { cells: subset.cells.map(cellName), digits: subset.digits.map(fromOne) };
  if (chain) {
    args.chain = chain.map((node, at) => ({
      cells: node.cells.map(cellName),
      digit: fromOne(node.digit),
      holds: at % 2 === 1,
      house: nameOrNull(node.house),
    }));
  }
  if (forced) {
    args.forced = forced.map((single) => ({
      ...markOf(single.candidate),
      house: nameOrNull(single.house),
    }));
  }
  if (technique === "hidden_single" && house !== undefined && digit !== undefined) {
    args.blockers = blockersOf(grid, house, fromOne(digit)).map(cellName);
  }
  return args;
}

/** Placed copies of the digit that keep it out of empty cells of the house, less those that add nothing. */
function blockersOf(grid: Grid, house: number, digit: number): number[] {
  const blanks = HOUSES[house].filter((cell) => grid[cell] === 0);
  let blockers = CELLS.filter((cell) => grid[cell] === digit);
  for (const blocker of blockers) {
    const others = blockers.filter((other) => other !== blocker);
    if (blanks.every((cell) => !sees(cell, blocker) || others.some((other) => sees(cell, other)))) blockers = others;
  }
  return blockers;
}

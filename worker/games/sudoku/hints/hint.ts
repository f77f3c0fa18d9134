import type { Language } from "../../../kit/language.ts";
import { format, localize, messageFactory } from "../../../kit/message.ts";
import { candidateOf, cellOf, digitOf } from "../ladder/choices.ts";
import type { Pattern } from "../ladder/deduction-log.ts";
import { explain, type Step } from "../ladder/explain.ts";
import { en } from "../messages/steps-en.ts";
import { zh } from "../messages/steps-zh.ts";
import { cellName, type Grid, houseName } from "../rules/grid.ts";
import { CLASSIC, type Shape } from "../rules/shape.ts";
import type { Mark, SomeArgs, StepArgs, Technique } from "../rules/steps.ts";
import type { SudokuHint, SudokuStep } from "../schemas.ts";
import { blockersOf, kindSteps } from "./kinds.ts";

const message = messageFactory<typeof en>();
const TEMPLATES = { en, zh };

/** For a grid that is not yet solved: a wrong digit to clear, or else the easiest placement and the steps up to it. */
export function hintFor(
  givens: Grid,
  grid: Grid,
  solution: Grid,
  language: Language,
  known?: readonly Mark[],
  shape = CLASSIC,
): SudokuHint {
  const wrong = shape.cells.find((cell) => givens[cell] === 0 && grid[cell] !== 0 && grid[cell] !== solution[cell]);
  if (wrong === undefined) return nextPlacement(grid, solution, language, known, shape).hint;
  const args = { cell: shape.cellName(wrong), digit: grid[wrong], ...sizeIfSmall(shape) };
  return { move: `${args.cell}=0`, reason: localize(message("mistake", args), TEMPLATES[language]), steps: [] };
}

/** About what one step costs on any other grid, in the steps of the classic ladder. */
const STEP_WORK = 1500;

const sizeIfSmall = ({ size }: Shape): Pick<StepArgs, "size"> => (size < 9 ? { size } : {});

/** The hint for a grid that has no wrong digit, and the work that it took. */
export function nextPlacement(
  grid: Grid,
  solution: Grid,
  language: Language,
  known?: readonly Mark[],
  shape = CLASSIC,
): { hint: SudokuHint; work: number } {
  // A wrong note must mislead no deduction.
  const ruledOut = known
    ?.filter(({ cell, digit }) => Math.max(Number(cell[1]), Number(cell[3]), digit) <= shape.size)
    .map(({ cell, digit }) => candidateOf(shape.cellNamed(cell), digit - 1))
    .filter((candidate) => solution[cellOf(candidate)] !== digitOf(candidate) + 1);
  if (shape !== CLASSIC) {
    const steps = kindSteps(shape, grid, ruledOut ?? []).map(({ technique, rating, args }) =>
      stepOf(technique, rating, { ...args, ...sizeIfSmall(shape) }, language),
    );
    return { hint: hintOf(steps) ?? tooDeep(shape, grid, solution, language), work: steps.length * STEP_WORK };
  }
  const { steps, work } = explain(grid, solution, ruledOut);
  const hint = hintOf(steps.map((step) => describeStep(step, grid, language)));
  return { hint: hint ?? tooDeep(shape, grid, solution, language), work };
}

/** The last step places the digit. */
function hintOf(steps: SudokuStep[]): SudokuHint | undefined {
  if (steps.length === 0) return undefined;
  const { technique, text, args } = steps[steps.length - 1];
  return { move: `${args.cell}=${args.digit}`, reason: { code: technique, text, args }, steps };
}

/** Gives the digit of the empty cell with the fewest candidates, which gives away least. */
function tooDeep(shape: Shape, grid: Grid, solution: Grid, language: Language): SudokuHint {
  const ruledOut = shape.peers.map((peers, cell) =>
    grid[cell] ? 0 : new Set([0, ...peers.map((peer) => grid[peer])]).size,
  );
  const cell = ruledOut.indexOf(Math.max(...ruledOut));
  const args = { cell: shape.cellName(cell), digit: solution[cell], ...sizeIfSmall(shape) };
  const reason = localize(message("too_deep", args), TEMPLATES[language]);
  return { move: `${args.cell}=${args.digit}`, reason, steps: [] };
}

function stepOf(technique: Technique, rating: number, args: SomeArgs, language: Language): SudokuStep {
  const text = format({ code: technique, args }, TEMPLATES[language]);
  return { technique, rating, text, args, cells: args.cells, eliminations: args.eliminations };
}

const markOf = (candidate: number): Mark => ({ cell: cellName(cellOf(candidate)), digit: digitOf(candidate) + 1 });
const nameOrNull = (house?: number): string | null => (house === undefined ? null : houseName(house));
const fromOne = (digit: number): number => digit + 1;

/** A step in the player's terms and language. */
export function describeStep({ pattern, rating, eliminations }: Step, grid: Grid, language: Language): SudokuStep {
  const args = {
    ...namesIn(pattern, grid),
    cells: pattern.cells.map(cellName),
    eliminations: eliminations.map(markOf),
  };
  return stepOf(pattern.technique, rating, args, language);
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
    args.blockers = blockersOf(CLASSIC, grid, house, fromOne(digit)).map(cellName);
  }
  return args;
}

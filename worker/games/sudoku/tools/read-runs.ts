// Reads a run: letters and cells with nothing between them, such as a grid's 81.

import { excerpt } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";
import { CELL, digitsOf, ENOUGH_GIVENS, fault, givensIn, type Line, MOST_OF_A_GRID, STRAY } from "./read-cells.ts";
import { puzzlesAmong } from "./record.ts";

/** Other programs pack a puzzle into as few characters as this. */
export const SHORTEST_CODE = 45;
/** A run with this many letters, other than x, is an encoded value and not a mistyped grid. */
const LETTERS_IN_CODE = 5;

const LONG_RUNS = new RegExp(`(?<![a-zA-Z${CELL}])[a-zA-Z${CELL}]{${SHORTEST_CODE},}`, "g");
/** Up to the length of a SHA-256. */
const HASH = /^[\da-f]{1,64}$/i;
/** A whole grid of 4×4 or 6×6, with a digit. */
export const SMALL_GRID = /(?<![\w.])(?=[0.]{0,35}[1-6])(?:[0-4.]{16}|[0-6.]{36})(?![\w.])/;
/** Nine places for each cell, with each digit in its own. */
const PENCIL_RUN = /^(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0])+$/;

const isPencilRun = (run: string): boolean => PENCIL_RUN.test(run) && givensIn(run) > 9;
const isCode = (run: string): boolean => run.split(/[a-wyz]/i, LETTERS_IN_CODE + 1).length > LETTERS_IN_CODE;
const isBorder = (run: string): boolean => !/\d/.test(run) && /[-_*]/.test(run);

/** True if the run may be a puzzle in another program's compressed format. */
const isPacked = (run: string): boolean =>
  isCode(run) && (run.length >= 81 || ENOUGH_GIVENS.test(run)) && !HASH.test(run);

/** The fast path: 81 digits or dots, as in most requests and most lines of a long list. */
export const isPlainGrid = (text: string): boolean => /^[0-9.]{81}$/.test(text) && !isPencilRun(text);

/** A grid as 81 characters together, beside which may stand a name, a rating, its progress or its solution. */
export function readRuns(text: string, line: number): Line | undefined {
  const long = text.match(LONG_RUNS) ?? [];
  const runs = long.filter((run) => run.length >= MOST_OF_A_GRID && !isCode(run) && !isBorder(run));
  const packed = runs.length === 0 && (long.find(isPacked) ?? SMALL_GRID.exec(text)?.[0]);
  if (runs.length === 0) return packed ? fault(message("packed_grid", { line, value: excerpt(packed) })) : undefined;
  const grids = runs.filter((run) => !isPencilRun(run));
  if (grids.length === 0) return fault(message("pencil_marks", { line }));
  for (const cells of grids) {
    const stray = STRAY.exec(cells);
    if (stray) return fault(message("stray_character", { line, character: stray[0] }));
    if (cells.length !== 81) return fault(message("cell_count", { line, count: cells.length }));
  }
  const [cells, another] = puzzlesAmong(grids.map((run) => [digitsOf(run)]));
  return another ? fault(message("several_grids", { line })) : { kind: "grid", cells };
}

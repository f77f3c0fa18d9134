import { formatMove, type Move } from "../../../../worker/games/sudoku/rules/moves.ts";
import { shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { Mark } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { Session } from "../../../shell/session/session.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { playSound } from "../../../shell/ui/sound.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { describeCell } from "./cells.tsx";
import {
  BY_HAND,
  clashingPeer,
  cleared,
  filledIn,
  has,
  marked,
  marksIn,
  type Notes,
  sameMarks,
  shown,
  without,
} from "./notes.ts";

/** Writes a digit. A 0 clears the cell's digit, or else its marks. What would change nothing is not a move. */
export function write(session: Session<Sudoku>, move: Move): void {
  const { view, notes } = session;
  const shape = shapeOf(view);
  const cell = shape.cellName(move.cell);
  const everyMark = shape.digits.map((digit) => ({ cell, digit }));
  if (view.grid[move.cell] !== String(move.digit)) {
    if (!session.play(formatMove(move, shape))) return;
  } else if (marksIn(shown(notes, view), cell)) session.note(without(notes, everyMark));
  else return;
  announceCell(session, move.cell);
}

function toggled({ notes, timeline }: Session<Sudoku>, mark: Mark): Notes {
  const marks = marksIn(notes, mark.cell);
  if (!has(marks, mark.digit)) return marked(notes, [mark]);
  // Removing a cell's first mark right after making it corrects a mistap, so it does not rule the candidate out.
  const before = timeline.value.steps[timeline.value.at - 1]?.notes as Notes | undefined;
  const isSlip = before && !marksIn(before, mark.cell) && marks.length === 1;
  return without(notes, [mark], isSlip ? undefined : BY_HAND);
}

/** Adds a pencil mark, or strikes it out. */
export function pencil(session: Session<Sudoku>, move: Move): void {
  const shape = shapeOf(session.view);
  const isFilled = session.view.grid[move.cell] !== "0";
  const peer = clashingPeer(session.view, move, shape);
  if (isFilled || peer !== undefined) {
    const text = (): string => (isFilled ? t.marksNeedRoom : t.markRuledOut(move.digit, shape.cellName(peer ?? 0)));
    session.notice.value = { text, isRefusal: true };
    return;
  }
  if (session.notice.value?.isRefusal) session.notice.value = null;
  session.note(toggled(session, { ...move, cell: shape.cellName(move.cell) }));
  announceCell(session, move.cell);
}

export const isFilledIn = ({ notes, view }: Session<Sudoku>): boolean =>
  sameMarks(shown(notes, view), filledIn(notes, view));

/** Marks all that the givens allow, so that the notes stay full when a wrong digit is erased. */
export function fillIn(session: Session<Sudoku>): void {
  session.note(filledIn(session.notes, { ...session.view, grid: session.view.givens }));
  announce(t.filled);
}

export function clearAll(session: Session<Sudoku>): void {
  session.note(cleared(session.notes));
  announce(t.cleared);
}

function announceCell({ view, notes }: Session<Sudoku>, cell: number): void {
  const shape = shapeOf(view);
  playSound(view.conflicts.includes(shape.cellName(cell)) ? "refuse" : "pick");
  announce(describeCell(view, shown(notes, view), cell, shape));
}

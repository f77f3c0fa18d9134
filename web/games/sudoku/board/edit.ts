import { cellName } from "../../../../worker/games/sudoku/rules/grid.ts";
import { formatMove, type Move } from "../../../../worker/games/sudoku/rules/moves.ts";
import type { Session } from "../../../shell/session/session.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { playSound } from "../../../shell/ui/sound.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { describeCell } from "./cells.tsx";
import {
  BY_HAND,
  cleared,
  DIGITS,
  filledIn,
  has,
  hiderOf,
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
  if (view.grid[move.cell] !== String(move.digit)) {
    if (!session.play(formatMove(move))) return;
  } else if (marksIn(shown(notes, view), move.cell)) {
    session.note(
      without(
        notes,
        DIGITS.map((digit) => ({ cell: cellName(move.cell), digit })),
      ),
    );
  } else return;
  announceCell(session, move.cell);
}

function toggled({ notes, timeline }: Session<Sudoku>, { cell, digit }: Move): Notes {
  const mark = [{ cell: cellName(cell), digit }];
  if (!has(marksIn(notes, cell), digit)) return marked(notes, mark);
  // To take back a cell's first mark at once corrects a slip, and says nothing about the candidate.
  const before = timeline.value.steps[timeline.value.at - 1]?.notes as Notes | undefined;
  const isSlip = before && !marksIn(before, cell) && marksIn(notes, cell).length === 1;
  return without(notes, mark, isSlip ? undefined : BY_HAND);
}

/** Adds a pencil mark, or strikes it out. */
export function pencil(session: Session<Sudoku>, move: Move): void {
  const isFilled = session.view.grid[move.cell] !== "0";
  const hider = hiderOf(session.view, move);
  if (isFilled || hider !== undefined) {
    const text = (): string => (isFilled ? t.marksNeedRoom : t.markRuledOut(move.digit, cellName(hider ?? 0)));
    session.notice.value = { text, isRefusal: true };
    return;
  }
  if (session.notice.value?.isRefusal) session.notice.value = null;
  session.note(toggled(session, move));
  announceCell(session, move.cell);
}

export const isFilledIn = ({ notes, view }: Session<Sudoku>): boolean =>
  sameMarks(shown(notes, view), filledIn(notes, view.grid));

/** Marks all that the givens allow, so that the notes stay full when a wrong digit is erased. */
export function fillIn(session: Session<Sudoku>): void {
  session.note(filledIn(session.notes, session.view.givens));
  announce(t.filled);
}

export function clearAll(session: Session<Sudoku>): void {
  session.note(cleared(session.notes));
  announce(t.cleared);
}

function announceCell({ view, notes }: Session<Sudoku>, cell: number): void {
  playSound(view.conflicts.includes(cellName(cell)) ? "refuse" : "pick");
  announce(describeCell(view, shown(notes, view), cell));
}

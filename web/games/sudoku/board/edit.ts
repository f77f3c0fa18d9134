import { cellName } from "../../../../worker/games/sudoku/rules/grid.ts";
import { formatMove, type Move } from "../../../../worker/games/sudoku/rules/moves.ts";
import type { Session } from "../../../shell/session/session.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { playSound } from "../../../shell/ui/sound.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { describeCell } from "./cells.tsx";
import { filledIn, has, hiderOf, marksIn, type Notes, remarked, sameMarks, shown, toggled } from "./notes.ts";

/** Writes a digit. A 0 clears the cell's digit, or else its marks. What would change nothing is not a move. */
export function write(session: Session<Sudoku>, move: Move, notes: Notes = session.notes): void {
  const { view } = session;
  if (view.grid[move.cell] !== String(move.digit)) {
    if (!session.play(formatMove(move), notes)) return;
  } else if (marksIn(shown(notes, view), move.cell)) {
    session.note(remarked(notes, (cell, digit) => cell !== move.cell && has(marksIn(notes, cell), digit)));
  } else return;
  announceCell(session, move.cell);
}

/** Adds a pencil mark, or takes it away. */
export function pencil(session: Session<Sudoku>, move: Move): void {
  const isFilled = session.view.grid[move.cell] !== "0";
  const hider = hiderOf(session.view, move);
  if (isFilled || hider !== undefined) {
    const text = (): string => (isFilled ? t.marksNeedRoom : t.markRuledOut(move.digit, cellName(hider ?? 0)));
    session.notice.value = { text, isRefusal: true };
    return;
  }
  if (session.notice.value?.isRefusal) session.notice.value = null;
  session.note(toggled(session.notes, move));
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
  session.note(remarked(session.notes, () => false));
  announce(t.cleared);
}

function announceCell({ view, notes }: Session<Sudoku>, cell: number): void {
  playSound(view.conflicts.includes(cellName(cell)) ? "refuse" : "pick");
  announce(describeCell(view, shown(notes, view), cell));
}

import { cellName } from "../../../../worker/games/sudoku/rules/grid.ts";
import { formatMove, type Move } from "../../../../worker/games/sudoku/rules/moves.ts";
import type { Session } from "../../../shell/session/session.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { playSound } from "../../../shell/ui/sound.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { afterMove, allCandidates, marksIn, type Notes, sameNotes, toggled } from "./notes.ts";

/** Writes a digit. A 0 clears the cell's digit, or else its marks. What would change nothing is not a move. */
export function write(session: Session<Sudoku>, move: Move, notes: Notes = session.notes): void {
  const { cell, digit } = move;
  if (session.view.grid[cell] !== String(digit)) {
    if (!session.play(formatMove(move), afterMove(notes, move))) return;
  } else if (digit === 0 && marksIn(notes, cell)) session.note(afterMove(notes, move));
  else return;
  announceCell(session, cell);
}

/** Adds a pencil mark, or takes it away. */
export function pencil(session: Session<Sudoku>, move: Move): void {
  if (session.view.grid[move.cell] !== "0") {
    session.notice.value = { text: () => t.marksNeedRoom, isRefusal: true };
    return;
  }
  if (session.notice.value?.isRefusal) session.notice.value = null;
  session.note(toggled(session.notes, move));
  announceCell(session, move.cell);
}

export const isFilledIn = ({ notes, view }: Session<Sudoku>): boolean => sameNotes(notes, allCandidates(view.grid));

/** Fills in every candidate, or clears all notes if they are already filled in. */
export function fillOrClear(session: Session<Sudoku>): void {
  const clearing = isFilledIn(session);
  session.note(clearing ? {} : allCandidates(session.view.grid));
  announce(clearing ? t.cleared : t.filled);
}

/** A cell as a screen reader says it. */
export function describeCell({ view, notes }: Session<Sudoku>, cell: number): string {
  const name = cellName(cell);
  return t.cell({
    row: name[1],
    column: name[3],
    digit: Number(view.grid[cell]),
    isGiven: view.givens[cell] !== "0",
    clashes: view.conflicts.includes(name),
    marks: [...marksIn(notes, cell)].join(" "),
  });
}

function announceCell(session: Session<Sudoku>, cell: number): void {
  playSound(session.view.conflicts.includes(cellName(cell)) ? "refuse" : "pick");
  announce(describeCell(session, cell));
}

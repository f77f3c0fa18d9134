import type { Signal } from "@preact/signals";
import { load } from "../../../shell/load.ts";
import type { Session } from "../../../shell/session/session.ts";
import { preference } from "../../../shell/store/preference.ts";
import { useDraft } from "../../../shell/store/use-draft.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { openDialog } from "../../../shell/ui/dialog.tsx";
import { plainKey, useKeys } from "../../../shell/ui/keys.ts";
import type { Walkthrough } from "../hint/walkthrough.tsx";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { clearAll, fillIn, isFilledIn, pencil, write } from "./edit.ts";
import { sameMarks, shown } from "./notes.ts";
import { typedDigit } from "./press.ts";

/** Does the player choose a digit and then its cells? Typing a digit always writes in the selected cell. */
export const isDigitFirst = preference("sudoku/digit-first", false);

/** What the next tap does. */
interface Pen {
  readonly isPencilling: boolean;
  /** With digit first: the chosen digit, 0 for the eraser, or null until one is chosen. */
  readonly chosen?: number | null;
}

interface DigitInput extends Pen {
  togglePencil(): void;
  /** Fills in every candidate, or clears all notes if they are filled in already. */
  fill(): void;
  pressKey(digit: number, isLong: boolean): void;
  pressCell?(cell: number, isLong: boolean): void;
}

/** How digits and notes get onto the grid, by tap and by key. A long press does what Shift does: a note for a digit. */
export function useEntry(
  session: Session<Sudoku>,
  selected: Signal<number>,
  walkthrough: Walkthrough | null,
): DigitInput {
  const pen = useDraft<Pen>("sudoku/pen", session, { isPencilling: false, chosen: null });
  const changePen = (changes: Partial<Pen>): void => {
    pen.value = { ...pen.value, ...changes };
  };

  const enter = (digit: number, isShifted = false, cell = selected.value): void => {
    if (!session.isOpen) return;
    if (digit === 0 || pen.value.isPencilling === isShifted) write(session, { cell, digit });
    else {
      // A hint is true of the notes that it was asked for with, so changing those ends it.
      walkthrough?.close();
      pencil(session, { cell, digit });
    }
  };
  const fill = (): void => {
    walkthrough?.close();
    if (isFilledIn(session)) clearAll(session);
    else if (sameMarks(shown(session.notes, session.view), {})) fillIn(session);
    else {
      const question = load(import("../../../shell/dialogs/confirm.tsx")).then(({ Confirm }) => (
        <Confirm
          warning={t.replaceWarning}
          action={t.replaceNotes}
          cancel={t.keepNotes}
          onConfirm={() => fillIn(session)}
        />
      ));
      void openDialog(t.fillAll, question);
    }
  };
  const togglePencil = (): void => changePen({ isPencilling: !pen.value.isPencilling });
  const choose = (chosen: number): void => changePen({ chosen });
  // A tap on a given chooses its digit, and a tap on a cell that already has the chosen digit erases it.
  const pressCell = (cell: number, isLong: boolean): void => {
    const { givens, grid } = session.view;
    const { chosen } = pen.value;
    if (givens[cell] !== "0") choose(Number(givens[cell]));
    else if (typeof chosen === "number") enter(grid[cell] === String(chosen) ? 0 : chosen, isLong, cell);
  };

  useKeys((event) => {
    const key = plainKey(event);
    if (!key || !session.isOpen) return false;
    const typed = typedDigit(event);
    if (typed && typed.digit > session.view.size) return false;
    if (typed) enter(typed.digit, typed.isShifted);
    else if (key === "backspace" || key === "delete") enter(0);
    else if (key === "f") fill();
    else if (key === "escape" && walkthrough) walkthrough.close();
    else if (key === "n") {
      togglePencil();
      announce(pen.value.isPencilling ? t.pencilling : t.writing);
    } else return false;
    return true;
  });

  const common = { isPencilling: pen.value.isPencilling, togglePencil, fill };
  if (!isDigitFirst.value || session.isReplay) return { ...common, pressKey: enter };
  // A hint may hide the keypad, and with it the chosen digit.
  return { ...common, chosen: pen.value.chosen, pressKey: choose, pressCell: walkthrough ? undefined : pressCell };
}

import { type Signal, useSignal } from "@preact/signals";
import { load } from "../../../shell/load.ts";
import type { Session } from "../../../shell/session/session.ts";
import { preference } from "../../../shell/store/preference.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { openDialog } from "../../../shell/ui/dialog.tsx";
import { plainKey, useKeys } from "../../../shell/ui/keys.ts";
import type { Walkthrough } from "../hint/walkthrough.tsx";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { clearAll, fillIn, isFilledIn, pencil, write } from "./edit.ts";
import { sameMarks, shown } from "./notes.ts";

/** Does the player choose a digit and then its cells? Typing a digit always writes in the selected cell. */
export const isDigitFirst = preference("sudoku/digit-first", false);

interface Entry {
  readonly isPencilling: boolean;
  /** With digit first: the chosen digit, or 0 for the eraser. */
  readonly chosen?: number;
  togglePencil(): void;
  /** Fills in every candidate, or clears all notes if they are filled in already. */
  fill(): void;
  pressKey(digit: number, isLong: boolean): void;
  pressCell?(cell: number, isLong: boolean): void;
}

/** How digits and notes get onto the grid, by tap and by key. A long press does what Shift does: a note for a digit. */
export function useEntry(session: Session<Sudoku>, selected: Signal<number>, walkthrough: Walkthrough | null): Entry {
  const pencilling = useSignal(false);
  const chosen = useSignal(1);

  // A step hides the player's own marks, so changing those ends it.
  const leaveSteps = (): void => {
    if (walkthrough?.stage.value) walkthrough.close();
  };
  const enter = (digit: number, isShifted = false, cell = selected.value): void => {
    if (!session.isOpen) return;
    if (digit === 0 || pencilling.value === isShifted) write(session, { cell, digit }, walkthrough?.notes());
    else {
      leaveSteps();
      pencil(session, { cell, digit });
    }
  };
  const fill = (): void => {
    leaveSteps();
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
  const togglePencil = (): void => {
    pencilling.value = !pencilling.value;
  };
  const choose = (digit: number): void => {
    chosen.value = digit;
  };
  // A given lends its digit, and a second tap takes a digit out again.
  const pressCell = (cell: number, isLong: boolean): void => {
    const { givens, grid } = session.view;
    if (givens[cell] !== "0") choose(Number(givens[cell]));
    else enter(grid[cell] === String(chosen.value) ? 0 : chosen.value, isLong, cell);
  };

  useKeys((event) => {
    const key = plainKey(event);
    if (!key || !session.isOpen) return false;
    if (/^\d$/.test(key)) enter(Number(key));
    // With Shift, a digit's key gives some other character, which differs from one keyboard to the next.
    else if (/^Digit[1-9]$/.test(event.code)) enter(Number(event.code[5]), true);
    else if (key === "backspace" || key === "delete") enter(0);
    else if (key === "f") fill();
    else if (key === "escape" && walkthrough) walkthrough.close();
    else if (key === "n") {
      togglePencil();
      announce(pencilling.value ? t.pencilling : t.writing);
    } else return false;
    return true;
  });

  const common = { isPencilling: pencilling.value, togglePencil, fill };
  if (!isDigitFirst.value || session.isReplay) return { ...common, pressKey: enter };
  // A hint may hide the keypad, and with it the chosen digit.
  return { ...common, chosen: chosen.value, pressKey: choose, pressCell: walkthrough ? undefined : pressCell };
}

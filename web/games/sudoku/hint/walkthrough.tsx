import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { HOUSES_OF, houseName } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { Mark } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuHint } from "../../../../worker/games/sudoku/schemas.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import type { Notice, Session } from "../../../shell/session/session.ts";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { formatMessage } from "../../../shell/wording.ts";
import type { DiagramProps } from "../board/diagram.tsx";
import { write } from "../board/edit.ts";
import { DIGITS, without } from "../board/notes.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { backToFirstMistake } from "./mistakes.ts";
import { moveOf, overlayOf, whereToLook } from "./overlay.ts";
import { OverlayDrawing } from "./overlay-drawing.tsx";
import "./walkthrough.css";

/** A hint, given a little at a time. It is the session's notice, and so lasts until a move or another notice. */
export class Walkthrough implements Notice {
  /** 0 says where to look. From 1 on, the steps are shown. */
  readonly stage = signal(0);
  readonly #session: Session<Sudoku>;
  readonly #hint: SudokuHint;
  readonly #selected: Signal<number>;
  readonly #lastStage: number;

  constructor(session: Session<Sudoku>, hint: SudokuHint, selected: Signal<number>) {
    this.#selected = selected;
    this.#session = session;
    this.#hint = hint;
    this.#lastStage = Math.max(hint.steps.length, 1);
  }

  text(): string {
    const { steps, reason } = this.#hint;
    if (this.stage.value > 0) {
      const step = steps[this.stage.value - 1];
      return formatMessage(step ? { ...step, code: step.technique } : reason, t);
    }
    const houses = whereToLook(this.#hint).houses.map(houseName);
    return `${t.walkthrough.lookAt(houses)}${t.walkthrough.clues[steps[0]?.technique ?? (reason.code as "mistake" | "too_deep")]}`;
  }

  /** Shows the next step, or after the last one makes the move. */
  advance(): void {
    if (this.stage.value === this.#lastStage) this.#finish();
    // With its cell selected, the move can be made from the keypad too.
    else if (++this.stage.value === this.#lastStage) this.#selected.value = moveOf(this.#hint.reason.args as Mark).cell;
  }

  /** What the grid shows in place of the player's highlights. */
  diagram(): Partial<DiagramProps> {
    const { view, notes } = this.#session;
    const stage = this.stage.value;
    const overlay = stage === 0 ? whereToLook(this.#hint) : overlayOf(this.#hint, stage - 1, view.grid);
    const overwritten = [...(overlay.forced ?? []), ...(overlay.answer ? [overlay.answer] : [])];
    const hidden = overwritten.flatMap(({ cell }) => DIGITS.map((digit) => ({ cell, digit })));
    return {
      notes: without(overlay.notes ?? notes, hidden),
      // The explanations name digits, not colours.
      ...(stage > 0 && { colours: false }),
      shadeOf(cell) {
        if (overlay.errors?.includes(cell)) return "clash";
        if (overlay.cells?.includes(cell)) return "same";
        return HOUSES_OF[cell].some((house) => overlay.houses.includes(house)) ? "house" : undefined;
      },
      children: <OverlayDrawing overlay={overlay} />,
    };
  }

  buttons(): VNode {
    const stage = this.stage.value;
    const { reason } = this.#hint;
    const isMistake = reason.code === "mistake";
    const finish = isMistake ? t.erase : t.walkthrough.place(Number(reason.args.digit));
    return (
      <>
        <div class="walkthrough-bar">
          <Tool bare icon={ICONS.close} label={shell.close} onClick={() => this.close()} />
          <b>{stage > 0 && this.#lastStage > 1 ? t.walkthrough.stepOf(stage, this.#lastStage) : shell.hint}</b>
          <Tool
            bare
            icon={ICONS.back}
            label={t.walkthrough.previous}
            disabled={stage === 0}
            onClick={() => this.stage.value--}
          />
          <button type="button" class="button primary" onClick={() => this.advance()}>
            {stage === 0 ? t.walkthrough.show : stage < this.#lastStage ? t.walkthrough.next : finish}
          </button>
        </div>
        {isMistake && (
          <button type="button" class="button" onClick={() => this.#rewind()}>
            {t.toMistake}
          </button>
        )}
      </>
    );
  }

  close(): void {
    returnFocus();
    this.#session.notice.value = null;
  }

  /** What the steps ruled out leaves the player's notes too, in the same step of undo. */
  #finish(): void {
    const { steps, reason } = this.#hint;
    const { cell, digit } = moveOf(reason.args as Mark);
    const ruledOut = steps.flatMap((step) => step.eliminations.map(moveOf));
    returnFocus();
    write(
      this.#session,
      { cell, digit: reason.code === "mistake" ? 0 : digit },
      without(this.#session.notes, ruledOut),
    );
  }

  #rewind(): void {
    returnFocus();
    void backToFirstMistake(this.#session);
  }
}

/** Moves the focus to the grid before the walkthrough's buttons are removed. */
function returnFocus(): void {
  if (document.activeElement?.closest(".notice")) {
    document.querySelector<HTMLElement>('.sudoku td[tabindex="0"]')?.focus({ preventScroll: true });
  }
}

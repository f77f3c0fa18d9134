import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { houseName } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { Mark } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuHint } from "../../../../worker/games/sudoku/schemas.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import type { Notice, Session } from "../../../shell/session/session.ts";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import type { DiagramProps } from "../board/diagram.tsx";
import { write } from "../board/edit.ts";
import type { Notes } from "../board/notes.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { knownFrom, without } from "./known.ts";
import { teaching } from "./locales/index.ts";
import { backToFirstMistake } from "./mistakes.ts";
import { moveOf, type Overlay, whereToLook } from "./overlay.ts";
import { type Stage, stageOf, stagesOf } from "./stages.tsx";
import "./walkthrough.css";

/** Asks for a hint that knows the player's notes. Null if none came. */
export async function askForWalkthrough(
  session: Session<Sudoku>,
  selected: Signal<number>,
): Promise<Walkthrough | null> {
  const known = knownFrom(session.notes, session.view);
  const hint = await session.askHint({ known });
  return hint && new Walkthrough(session, hint, known, selected);
}

const placeOf = ({ steps, reason }: SudokuHint): Overlay => whereToLook((steps[0] ?? reason).args);

function clueFor(hint: SudokuHint): string {
  const first = hint.steps[0]?.technique ?? (hint.reason.code as "mistake" | "too_deep");
  return teaching.lookAt(placeOf(hint).houses.map(houseName)) + teaching.clues[first];
}

/** A hint, given a little at a time. It is the session's notice, and so lasts until a move or another notice. */
export class Walkthrough implements Notice {
  /** 0 says where to look. From 1 on, the steps are shown. */
  readonly stage = signal(0);
  readonly #session: Session<Sudoku>;
  readonly #hint: SudokuHint;
  readonly #selected: Signal<number>;
  readonly #stages: readonly Stage[];

  constructor(session: Session<Sudoku>, hint: SudokuHint, known: readonly Mark[], selected: Signal<number>) {
    this.#selected = selected;
    this.#session = session;
    this.#hint = hint;
    const clue = stageOf(
      session.view,
      () => clueFor(hint),
      () => placeOf(hint),
    );
    this.#stages = [clue, ...stagesOf(hint, { ...session.view, known })];
  }

  get #shown(): Stage {
    return this.#stages[this.stage.value];
  }

  get #isAtEnd(): boolean {
    return this.#shown === this.#stages.at(-1);
  }

  text(): string {
    return this.#shown.text();
  }

  content(): VNode {
    return this.#shown.content();
  }

  /** What the grid shows in place of the player's highlights. */
  diagram(notes: Notes): DiagramProps {
    return this.#shown.diagram(notes);
  }

  /** The player's notes, without what the steps before this one have ruled out. A move takes these along. */
  notes(): Notes {
    const read = this.#hint.steps.slice(0, this.#shown.step ?? 0);
    return without(
      this.#session.notes,
      read.flatMap((step) => step.eliminations),
    );
  }

  /** Shows the next stage, or after the last one makes the move. */
  advance(): void {
    const { reason } = this.#hint;
    const { cell, digit } = moveOf(reason.args as Mark);
    if (this.#isAtEnd) {
      returnFocus();
      write(this.#session, { cell, digit: reason.code === "mistake" ? 0 : digit }, this.notes());
      return;
    }
    this.stage.value++;
    // With its cell selected, the move can be made from the keypad too.
    if (this.#isAtEnd) this.#selected.value = cell;
  }

  buttons(): VNode {
    const { step } = this.#shown;
    const { reason, steps } = this.#hint;
    const isMistake = reason.code === "mistake";
    const finish = isMistake ? t.erase : teaching.place(Number(reason.args.digit));
    const onward = this.#stages[this.stage.value + 1]?.step === step ? teaching.goOn : teaching.next;
    return (
      <>
        <div class="walkthrough-bar">
          <Tool bare icon={ICONS.close} label={shell.close} onClick={() => this.close()} />
          <b>{step !== undefined && steps.length > 1 ? teaching.stepOf(step + 1, steps.length) : shell.hint}</b>
          <Tool
            bare
            icon={ICONS.back}
            label={teaching.previous}
            disabled={step === undefined}
            onClick={() => this.stage.value--}
          />
          <button type="button" class="button primary" onClick={() => this.advance()}>
            {step === undefined ? teaching.show : this.#isAtEnd ? finish : onward}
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

import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { Mark } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuHint, SudokuStep } from "../../../../worker/games/sudoku/schemas.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import type { Notice, Session } from "../../../shell/session/session.ts";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import type { DiagramProps } from "../board/diagram.tsx";
import { write } from "../board/edit.ts";
import { marked, type Notes, without } from "../board/notes.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { drawShapes } from "./in-colour.tsx";
import { knownFrom } from "./known.ts";
import { teaching } from "./locales/index.ts";
import { backToFirstMistake, firstLostDigit } from "./mistakes.ts";
import { moveOf, type Situation } from "./overlay.ts";
import { clueOf, forColourMode, type Stage, stageOfLostDigit, stagesOf } from "./stages.tsx";
import "./walkthrough.css";

/** A hint that the page gives by itself: a true digit was struck out of the notes. */
const LOST_DIGIT = "lost_digit";

/** Asks for a hint that knows the player's notes. Null if none came. */
export async function askForWalkthrough(
  session: Session<Sudoku>,
  selected: Signal<number>,
): Promise<Walkthrough | null> {
  const { notes, view } = session;
  const known = knownFrom(notes, view);
  const isCurrent = (): boolean => session.notes === notes && session.view.grid === view.grid && session.isOpen;
  const lost = await firstLostDigit(session, known);
  if (!isCurrent()) return null;
  const hint = lost
    ? countedHintFor(session, lost)
    : await session.askHint({ known: known.map(({ cell, digit }) => ({ cell, digit })) });
  if (!hint) return null;
  // A note that changed meanwhile may have made the hint untrue.
  if (!isCurrent()) return askForWalkthrough(session, selected);
  return new Walkthrough(session, hint, { ...view, known, isOwnGame: true }, selected);
}

function countedHintFor(session: Session<Sudoku>, lost: Mark): SudokuHint {
  const hint = { move: `${lost.cell}+${lost.digit}`, reason: { code: LOST_DIGIT, text: "", args: lost }, steps: [] };
  if (session.hint.value?.move !== hint.move) session.hintsUsed.value++;
  session.hint.value = hint;
  return hint;
}

/** A hint, given a little at a time. It is the session's notice, and so lasts until a move or another notice. */
export class Walkthrough implements Notice {
  /** 0 says where to look. From 1 on, the steps are shown. */
  readonly stage = signal(0);
  readonly #session: Session<Sudoku>;
  readonly #hint: SudokuHint;
  readonly #situation: Situation;
  readonly #selected: Signal<number>;
  readonly #stages: readonly Stage[];

  constructor(session: Session<Sudoku>, hint: SudokuHint, situation: Situation, selected: Signal<number>) {
    this.#selected = selected;
    this.#session = session;
    this.#situation = situation;
    this.#hint = hint;
    const { reason, steps } = hint;
    this.#stages = [
      clueOf(steps[0] ? { code: steps[0].technique, args: steps[0].args } : reason, situation),
      ...(reason.code === LOST_DIGIT ? [stageOfLostDigit(reason.args as Mark, situation)] : stagesOf(hint, situation)),
    ];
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

  /** Shows the next stage, or after the last one does what the hint says. */
  advance(): void {
    const { code, args } = this.#hint.reason;
    const { cell, digit } = moveOf(args as Mark, shapeOf(this.#situation));
    if (!this.#isAtEnd) {
      this.stage.value++;
      if (this.#shown.concludes) this.#saveRemoval(this.#shown.concludes);
      // With its cell selected, the move can be made from the keypad too.
      if (this.#isAtEnd) this.#selected.value = cell;
    } else if (code === LOST_DIGIT) {
      this.close();
      this.#session.note(marked(this.#session.notes, [args as Mark]));
    } else {
      returnFocus();
      write(this.#session, { cell, digit: code === "mistake" ? 0 : digit });
    }
  }

  /** Saves a removal once it has been shown. It adds no step of undo, since a player without notes would see no change. */
  #saveRemoval({ technique, eliminations }: SudokuStep): void {
    const { timeline, notes } = this.#session;
    const { steps, at } = timeline.value;
    timeline.value = { steps: steps.with(at, { ...steps[at], notes: without(notes, eliminations, technique) }), at };
  }

  #finalLabel(): string {
    const { code, args } = this.#hint.reason;
    if (code === "mistake") return t.erase;
    return code === LOST_DIGIT ? teaching.putBack : forColourMode(teaching.place(Number(args.digit)), this.#situation);
  }

  buttons(): VNode {
    const { step } = this.#shown;
    const { reason, steps } = this.#hint;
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
            {step === undefined ? teaching.show : this.#isAtEnd ? drawShapes(this.#finalLabel()) : onward}
          </button>
        </div>
        {reason.code === "mistake" && (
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

import type { VNode } from "preact";
import { HOUSES_OF } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { Sheet } from "../../../../worker/games/sudoku/rules/moves.ts";
import type { Part, StepArgs } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuHint, SudokuStep } from "../../../../worker/games/sudoku/schemas.ts";
import { format, type Message } from "../../../../worker/kit/message.ts";
import type { Notice } from "../../../shell/session/session.ts";
import type { DiagramProps } from "../board/diagram.tsx";
import { has, marksIn, type Notes, notesWhere } from "../board/notes.ts";
import { teaching } from "./locales/index.ts";
import { type Overlay, overlayOfPlacement, overlayOfRemoval, type Situation } from "./overlay.ts";
import { OverlayDrawing } from "./overlay-drawing.tsx";
import { WithTerms } from "./terms.tsx";

/** A sentence or two, and the drawing that goes with them. */
export interface Stage extends Notice {
  /** Which of the hint's steps it belongs to, from 0. */
  readonly step?: number;
  content(): VNode;
  /** `notes` are the player's own, for a stage that has none to show. */
  diagram(notes?: Notes): DiagramProps;
}

export function stageOf(view: Sheet, text: () => string, overlay: () => Overlay, step?: number): Stage {
  return {
    step,
    text,
    content: () => <WithTerms text={text()} />,
    diagram(own = {}) {
      const drawn = overlay();
      const { notes = own, forced = [], answer, errors, cells, houses } = drawn;
      const covered = [...forced, answer].map((move) => move?.cell);
      return {
        view,
        notes: notesWhere((cell, digit) => !covered.includes(cell) && has(marksIn(notes, cell), digit)),
        // The explanations name digits, not colours.
        ...(step !== undefined && { colours: false }),
        shadeOf(cell) {
          if (errors?.includes(cell)) return "clash";
          if (cells?.includes(cell)) return "same";
          return HOUSES_OF[cell].some((house) => houses.includes(house)) ? "house" : undefined;
        },
        children: <OverlayDrawing overlay={drawn} />,
      };
    },
  };
}

const inWords = (message: Message): string => format(message, teaching.templates);

/** A step that removes candidates. A chain or a contradiction is drawn a part at a time, and then concluded. */
export function stagesOfRemoval(removal: SudokuStep, situation: Situation, step = 0): Stage[] {
  const args = removal.args as StepArgs;
  const parts = (): Part[] =>
    teaching.parts[removal.technique]?.(args) ?? [{ text: inWords({ ...removal, code: removal.technique }) }];
  return parts().map(({ drawn }, at) =>
    stageOf(
      situation,
      () => parts()[at].text,
      () => overlayOfRemoval(args, situation, drawn),
      step,
    ),
  );
}

/** The situation that these steps leave. */
export const after = (situation: Situation, steps: readonly SudokuStep[]): Situation => ({
  ...situation,
  known: [...situation.known, ...steps.flatMap((step) => step.eliminations)],
});

/** All that a hint says, in order. The last stage places the digit. */
export function stagesOf({ steps, reason }: SudokuHint, situation: Situation): Stage[] {
  const removals = steps.slice(0, -1);
  return [
    ...removals.flatMap((removal, at) => stagesOfRemoval(removal, after(situation, steps.slice(0, at)), at)),
    stageOf(
      situation,
      () => inWords(reason),
      () => overlayOfPlacement(reason, after(situation, removals)),
      removals.length,
    ),
  ];
}

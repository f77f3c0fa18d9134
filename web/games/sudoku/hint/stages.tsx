import type { VNode } from "preact";
import { HOUSES_OF, houseName } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { Mark, Part, StepArgs, Technique } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuHint, SudokuStep } from "../../../../worker/games/sudoku/schemas.ts";
import { format, type Message } from "../../../../worker/kit/message.ts";
import type { Notice } from "../../../shell/session/session.ts";
import type { DiagramProps } from "../board/diagram.tsx";
import { BY_HAND, has, marksIn, type Notes, notesWhere } from "../board/notes.ts";
import { groundsOf } from "./grounds.ts";
import { withDigits, withShapes } from "./in-colour.tsx";
import type { Known } from "./known.ts";
import { teaching } from "./locales/index.ts";
import {
  moveOf,
  type Overlay,
  overlayOfPlacement,
  overlayOfRemoval,
  type Situation,
  striking,
  whereToLook,
} from "./overlay.ts";
import { OverlayDrawing } from "./overlay-drawing.tsx";
import { WithTerms } from "./terms.tsx";

/** A sentence or two, and the drawing that goes with them. */
export interface Stage extends Notice {
  /** Which of the hint's steps it belongs to, from 0. */
  readonly step?: number;
  /** The step whose removal it concludes. */
  readonly concludes?: SudokuStep;
  content(): VNode;
  /** `notes` are the player's own, for a stage that has none to show. */
  diagram(notes?: Notes): DiagramProps;
}

/** Passes on a message's `args`, in colour mode with shapes for its digits. */
type Dress = <Args>(args: Args) => Args;

function stageOf(view: Situation, words: (dress: Dress) => string, overlay: () => Overlay, step?: number): Stage {
  const text = (): string => (view.colours?.value ? teaching.aboutShapes(words(withShapes)) : words((args) => args));
  return {
    step,
    text: () => withDigits(text()),
    content: () => <WithTerms text={text()} />,
    diagram(own = {}) {
      const drawn = overlay();
      const { notes = own, forced = [], answer, errors, cells, houses } = drawn;
      const covered = [...forced, answer].map((move) => move?.cell);
      const colours = view.colours?.value;
      return {
        view,
        colours,
        notes: notesWhere((cell, digit) => !covered.includes(cell) && has(marksIn(notes, cell), digit)),
        shadeOf(cell) {
          if (errors?.includes(cell)) return "clash";
          if (cells?.includes(cell)) return "same";
          return HOUSES_OF[cell].some((house) => houses.includes(house)) ? "house" : undefined;
        },
        children: <OverlayDrawing overlay={drawn} colours={colours} />,
      };
    },
  };
}

const inWords = (message: Message): string => format(message, teaching.templates);

/** Says which removals from before this hint a step rests on, and what made them. */
function recalling(grounds: readonly Known[]): string {
  const byHand = grounds.filter(({ by }) => by === BY_HAND);
  const byHints = grounds.filter(({ by }) => by !== BY_HAND && by !== undefined);
  const names = new Set(byHints.flatMap(({ by }) => teaching.techniques[by as Technique]?.name ?? []));
  return (
    (byHints.length > 0 ? teaching.removedEarlier(byHints, [...names]) : "") +
    (byHand.length > 0 ? teaching.removedByHand(byHand) : "")
  );
}

/** Those removals that neither the player's notes nor this hint have shown. */
const unseen = (known: readonly Known[]): Known[] =>
  known.filter(({ by, isVisible }) => by !== undefined && !isVisible);

/** The first stage, which says where to look and gives away no cell or digit. */
export function clueOf({ code, args }: Message, situation: Situation): Stage {
  const place = whereToLook(args);
  const isAmong = (gone: Known): boolean => HOUSES_OF[moveOf(gone).cell].some((house) => place.houses.includes(house));
  const grounds = code in teaching.techniques ? unseen(groundsOf(code, args, situation)) : [];
  // All the removals there are shown, so that those which matter do not stand out.
  const recalled = grounds.length > 0 ? new Set([...grounds, ...unseen(situation.known).filter(isAmong)]) : [];
  return stageOf(
    situation,
    () =>
      teaching.lookAt(place.houses.map(houseName)) +
      teaching.clues[code as Technique] +
      (grounds.length > 0 ? teaching.mindRemovals : ""),
    () => striking(place, [...recalled]),
  );
}

/** A step that removes candidates. A chain or a contradiction is drawn a part at a time, and then concluded. */
export function stagesOfRemoval(removal: SudokuStep, situation: Situation, step = 0): Stage[] {
  const { technique } = removal;
  const args = removal.args as StepArgs;
  const grounds = unseen(groundsOf(technique, args, situation));
  const partsOf = (said: StepArgs): Part[] =>
    teaching.parts[technique]?.(said) ?? [{ text: inWords({ code: technique, args: said }) }];
  return partsOf(args).map(({ drawn }, at) => ({
    ...stageOf(
      situation,
      (dress) => partsOf(dress(args))[at].text + (at === 0 ? recalling(dress(grounds)) : ""),
      () => striking(overlayOfRemoval(args, situation, drawn), grounds),
      step,
    ),
    concludes: drawn === undefined ? removal : undefined,
  }));
}

/** The situation that these steps of one hint leave. */
const after = (situation: Situation, steps: readonly SudokuStep[]): Situation => ({
  ...situation,
  known: [...situation.known, ...steps.flatMap((step) => step.eliminations)],
});

/** All that a hint says, in order. The last stage places the digit. */
export function stagesOf({ steps, reason }: SudokuHint, situation: Situation): Stage[] {
  const removals = steps.slice(0, -1);
  const grounds = steps.length > 0 ? groundsOf(reason.code, reason.args, after(situation, removals)) : [];
  return [
    ...removals.flatMap((removal, at) => stagesOfRemoval(removal, after(situation, steps.slice(0, at)), at)),
    stageOf(
      situation,
      (dress) => inWords(dress(reason)) + recalling(dress(grounds)),
      () => striking(overlayOfPlacement(reason, situation), grounds),
      removals.length,
    ),
  ];
}

/** Says that a true digit is missing from the notes. */
export const stageOfLostDigit = (lost: Mark, situation: Situation): Stage =>
  stageOf(
    situation,
    (dress) => teaching.lostDigit(dress(lost)),
    () => ({ houses: [], errors: [moveOf(lost).cell], emphases: [{ ...moveOf(lost), style: "solid" }] }),
    0,
  );

import type { VNode } from "preact";
import { shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { Mark, Part, StepArgs, Technique } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuHint, SudokuStep } from "../../../../worker/games/sudoku/schemas.ts";
import { format, type Message } from "../../../../worker/kit/message.ts";
import type { Notice } from "../../../shell/session/session.ts";
import type { DiagramProps } from "../board/diagram.tsx";
import { BY_HAND, marksOf, type Notes, notesOf } from "../board/notes.ts";
import { isInColour } from "../board/shapes.tsx";
import { groundsOf } from "./grounds.ts";
import { withShapes } from "./in-colour.tsx";
import type { Known } from "./known.ts";
import { teaching } from "./locales/index.ts";
import {
  moveOf,
  type Overlay,
  overlayOfPlacement,
  overlayOfRemoval,
  type Situation,
  whereToLook,
  withEarlierRemovals,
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

const hasShapes = (situation: Situation): boolean => situation.isOwnGame === true && isInColour(situation);

/** The words for this grid: in colour mode, with shapes for its digits. */
export const forColourMode = (text: string, situation: Situation): string =>
  hasShapes(situation) ? withShapes(teaching.aboutShapes(text), teaching.places) : text;

function stageOf(view: Situation, text: () => string, overlay: () => Overlay, step?: number): Stage {
  return {
    step,
    text,
    content: () => <WithTerms text={forColourMode(text(), view)} />,
    diagram(own = {}) {
      const [drawn, shape, colours] = [overlay(), shapeOf(view), hasShapes(view)];
      const { notes = own, forced = [], answer, errors, cells, houses, cages = [] } = drawn;
      const covered = [...forced, answer].map((move) => move?.cell);
      const tinted = houses.length > 0 ? houses.flatMap((house) => shape.houses[house]) : cages.flat();
      return {
        view,
        colours,
        notes: notesOf(marksOf(notes).filter(({ cell }) => !covered.includes(shape.cellNamed(cell)))),
        shadeOf(cell) {
          if (errors?.includes(cell)) return "clash";
          if (cells?.includes(cell)) return "same";
          return tinted.includes(cell) ? "house" : undefined;
        },
        children: <OverlayDrawing overlay={drawn} shape={shape} colours={colours} />,
      };
    },
  };
}

/** A small grid's hints are worded for a child: they name no cell and no technique. */
const wordsFor = ({ size = 9 }: Situation): typeof teaching.child => (size < 9 ? teaching.child : teaching.adult);

const inWords = (message: Message): string => format(message, teaching.templates);

/** Says which removals from before this hint a step rests on, and what made them. */
function earlierRemovalsInWords(grounds: readonly Known[], situation: Situation): string {
  const words = wordsFor(situation);
  const byHand = grounds.filter(({ by }) => by === BY_HAND);
  const byHints = grounds.filter(({ by }) => by !== BY_HAND && by !== undefined);
  const names = new Set(byHints.flatMap(({ by }) => teaching.techniques[by as Technique]?.name ?? []));
  return (
    (byHints.length > 0 ? words.removedEarlier(byHints, [...names]) : "") +
    (byHand.length > 0 ? words.removedByHand(byHand) : "")
  );
}

/** Those removals that neither the player's notes nor this hint have shown. */
const unseen = (known: readonly Known[]): Known[] =>
  known.filter(({ by, isVisible }) => by !== undefined && !isVisible);

/** The first stage, which says where to look and gives away no cell or digit. */
export function clueOf({ code, args }: Message, situation: Situation): Stage {
  const shape = shapeOf(situation);
  const { cage }: Partial<StepArgs> = args;
  const place = whereToLook(args, shape);
  const cells = [...place.houses.map((house) => shape.houses[house]), ...(place.cages ?? [])].flat();
  const isAmong = (gone: Known): boolean => cells.includes(shape.cellNamed(gone.cell));
  const grounds = code in teaching.techniques ? unseen(groundsOf(code, args, situation)) : [];
  // Every removal in that place is drawn, so that the relevant ones do not give the step away.
  const recalled = grounds.length > 0 ? new Set([...grounds, ...unseen(situation.known).filter(isAmong)]) : [];
  const text = (): string => {
    const words = wordsFor(situation);
    return (
      (cage ? words.lookAtCage(cage.sum) : words.lookAt(place.houses.map(shape.houseName))) +
      (words.clues[code as Technique] ?? teaching.adult.clues[code as Technique]) +
      (grounds.length > 0 ? words.mindRemovals : "")
    );
  };
  return stageOf(situation, text, () => withEarlierRemovals(place, [...recalled], shape));
}

/** A step that removes candidates. A chain or a contradiction is drawn a part at a time, and then concluded. */
export function stagesOfRemoval(removal: SudokuStep, situation: Situation, step = 0): Stage[] {
  const { technique } = removal;
  const args = removal.args as StepArgs;
  const grounds = unseen(groundsOf(technique, args, situation));
  const partsOf = (): Part[] => teaching.parts[technique]?.(args) ?? [{ text: inWords({ code: technique, args }) }];
  return partsOf().map(({ drawn }, at) => ({
    ...stageOf(
      situation,
      () => partsOf()[at].text + (at === 0 ? earlierRemovalsInWords(grounds, situation) : ""),
      () => withEarlierRemovals(overlayOfRemoval(args, situation, drawn), grounds, shapeOf(situation)),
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
      () => inWords(reason) + earlierRemovalsInWords(grounds, situation),
      () => withEarlierRemovals(overlayOfPlacement(reason, situation), grounds, shapeOf(situation)),
      removals.length,
    ),
  ];
}

/** Says that a true digit is missing from the notes. */
export function stageOfLostDigit(lost: Mark, situation: Situation): Stage {
  const move = moveOf(lost, shapeOf(situation));
  const overlay: Overlay = { houses: [], errors: [move.cell], emphases: [{ ...move, style: "solid" }] };
  return stageOf(
    situation,
    () => wordsFor(situation).lostDigit(lost),
    () => overlay,
    0,
  );
}

import type { VNode } from "preact";
import type { Point } from "../../../../worker/games/sudoku/picture/art.ts";
import type { GridState } from "../../../../worker/games/sudoku/rules/moves.ts";
import { preference } from "../../../shell/store/preference.ts";

export const showsColours = preference("sudoku/colours", false);

/** Shapes cannot be added up, so a killer keeps its digits. */
export const isInColour = ({ cages }: GridState): boolean => showsColours.value && !cages?.length;

/** A colour and a shape for each digit, so that either is enough. The paths reach about 11 from their centre. */
const SHAPES = [
  ["#e5484d", "M0 10C-15 0-11-10-5-10Q-1.5-10 0-6Q1.5-10 5-10C11-10 15 0 0 10z"],
  ["#f58a1f", "M0-10.5 11 9h-22z"],
  ["#f2c811", "M0-11 3.4-3.9 11.2-2.9 5.5 2.6 6.9 10.3 0 6.6-6.9 10.3-5.5 2.6-11.2-2.9-3.4-3.9z"],
  ["#43a84f", "M-3.7-10h7.4v6.3H10v7.4H3.7V10h-7.4V3.7H-10v-7.4h6.3z"],
  ["#2cc5c9", "M0-11.5 9.5 0 0 11.5-9.5 0z"],
  ["#3578e5", "M-10 0a10 10 0 0 0 20 0 10 10 0 0 0-20 0z"],
  ["#9657d6", "M2-10A10.2 10.2 0 1 0 10 4 8.3 8.3 0 0 1 2-10z"],
  ["#f58cc4", "M-8.5-8.5h17v17h-17z"],
  ["#9a7454", "M-8.5-10h17L2 0l6.5 10h-17L-2 0z"],
];

interface DigitIconProps extends Point {
  digit: number;
  scale?: number;
}

export function DigitIcon({ digit, x, y, scale = 1 }: DigitIconProps): VNode {
  const [colour, path] = SHAPES[digit - 1];
  return <path class="shape" d={path} style={{ color: colour }} transform={`translate(${x} ${y}) scale(${scale})`} />;
}

/** A digit's shape in a line of text. */
export function ShapeIcon({ digit, isSpoken }: { digit: number; isSpoken?: boolean }): VNode {
  return (
    <svg class="shape-icon" viewBox="-13 -13 26 26" role="img" aria-label={String(digit)} aria-hidden={!isSpoken}>
      <DigitIcon digit={digit} x={0} y={0} />
    </svg>
  );
}

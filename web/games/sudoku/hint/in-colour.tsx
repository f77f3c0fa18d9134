// In colour mode a hint shows a shape wherever it would name a digit. Rows, columns and counts stay numbers, so the
// digits are swapped before the sentence is made: each for a private-use character, which is then drawn as its shape.

import type { ComponentChildren } from "preact";
import { ShapeIcon } from "../board/shapes.tsx";

const FIRST = 0xe000;
const SHAPE = /([\ue001-\ue009])/g;

const digitOf = (shape: string): number => shape.charCodeAt(0) - FIRST;

/** A message's `args`, with every `digit` and each of its `digits` swapped, at any depth. */
export function withShapes<Args>(args: Args): Args {
  const shapeOf = (digit: number): string => String.fromCharCode(FIRST + digit);
  return JSON.parse(JSON.stringify(args), (key, value) =>
    key === "digit" ? shapeOf(value) : key === "digits" ? value.map(shapeOf) : value,
  );
}

/** The text for a screen reader, which hears digits on the board too. */
export const withDigits = (text: string): string => text.replace(SHAPE, (shape) => String(digitOf(shape)));

export const drawShapes = (text: string): ComponentChildren =>
  text.split(SHAPE).map((part, at) => (at % 2 === 0 ? part : <ShapeIcon key={at} digit={digitOf(part)} isSpoken />));

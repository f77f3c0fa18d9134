// In colour mode a hint shows a shape wherever it would name a digit. Each such digit is first swapped for a
// private-use character, which passes through the glossary unharmed and is then drawn.

import type { ComponentChildren } from "preact";
import { ShapeIcon } from "../board/shapes.tsx";

const FIRST = 0xe000;
const SHAPE = /([\ue001-\ue009])/;

/** Swaps every digit outside the `places`: those words in which a number counts rows, columns or cells. */
export const withShapes = (text: string, places: RegExp): string =>
  text.replace(new RegExp(`${places.source}|[1-9]`, "gi"), (found) =>
    found.length > 1 ? found : String.fromCharCode(FIRST + Number(found)),
  );

export const drawShapes = (text: string): ComponentChildren =>
  text
    .split(SHAPE)
    .map((part, at) => (at % 2 === 0 ? part : <ShapeIcon key={at} digit={part.charCodeAt(0) - FIRST} isSpoken />));

// Cards in a game's picture.

import { element } from "../kit/picture/markup.ts";
import { type Stamp, type Stamped, stamped } from "../kit/picture/scene.ts";
import { BACK, CARD_SIZE, faceOf, type SvgPath } from "./art.ts";
import type { Card } from "./cards.ts";

/** Paths as a stamp, moved by an SVG transform if there is one. */
export const stampOf = (name: string, paths: () => readonly SvgPath[], transform?: string): Stamp => ({
  name,
  draw: () =>
    element(
      "g",
      { transform, "stroke-linecap": "round", "stroke-linejoin": "round" },
      ...paths().map((path) => element("path", path)),
    ),
});

const CENTRED = `translate(${-CARD_SIZE.width / 2} ${-CARD_SIZE.height / 2})`;

/** A card's rounded corners let the card beneath show for this far from its left edge. */
const ROUND_CORNER = 8;

/** A card around the origin. Null is a back. */
const cardStamp = (card: Card | null): Stamp =>
  card ? stampOf(`card-${card}`, () => faceOf(card), CENTRED) : stampOf("back", () => BACK, CENTRED);

interface Spread {
  readonly scale: number;
  /** The widest that the row may be. Its cards close up to fit. */
  readonly room: number;
  /** How much of each card shows when there is room, before scaling. */
  readonly showing?: number;
}

/** Overlapping cards, from left to right, centred on a point. Null is a card face down. */
export function cardRow(x: number, y: number, cards: readonly (Card | null)[], spread: Spread): Stamped[] {
  const { scale, room, showing = CARD_SIZE.corner + 2 } = spread;
  const step = Math.floor(Math.min(showing * scale, (room - CARD_SIZE.width * scale) / Math.max(1, cards.length - 1)));
  const coveredFrom = step + (ROUND_CORNER - CARD_SIZE.width / 2) * scale;
  return cards.map((card, place) => ({
    ...stamped(x + step * (place - (cards.length - 1) / 2), y, cardStamp(card), scale),
    coveredFrom: place < cards.length - 1 ? coveredFrom : undefined,
  }));
}

import { type Card, sortCards } from "./cards.ts";

const CARD = /[2-9tjqka][dchs]?|[br]/g;

/**
 * The cards of a play, sorted, or null if the text is anything else. Each may be a bare rank.
 * Takes lower-case text without spaces.
 *
 * @example
 * parseCards("10s3"); // ["3", "TS"]
 */
export function parseCards(text: string): Card[] | null {
  const plain = text.replaceAll("10", "t");
  const cards = plain.match(CARD);
  return cards?.join("") === plain ? sortCards(cards.map((card) => card.toUpperCase())) : null;
}

import { type Card, sortCards } from "./cards.ts";

const CARD = /[2-9tjqka][dchs]?|[br]/g;
const SIGN = /[♦♣♥♠♢♧♡♤]/g;
const SIGN_FIRST = /([♦♣♥♠♢♧♡♤])([2-9tjqka]?)/g;
const suitOf = (sign: string): string => "dchs"["♦♣♥♠♢♧♡♤".indexOf(sign) % 4];

/** Takes lower-case text without spaces, as `parseCards` does. */
export const isPass = (text: string): boolean => /^(?:pass|过|不要|不出|要不起|不叫)$/.test(text);

/** Replaces suit signs and Chinese words with the letters of the canonical form. */
function inLetters(text: string): string {
  const named = text
    .replace(/王炸|火箭/g, "br")
    .replaceAll("小王", "b")
    .replaceAll("大王", "r")
    .replace(/对([2-9tjqka])/g, "$1$1");
  // In a move that starts with a suit, each suit stands before its rank. One without a rank is left, to be refused.
  return named.search(SIGN) === 0
    ? named.replace(SIGN_FIRST, (both, sign, rank) => (rank ? rank + suitOf(sign) : both))
    : named.replace(SIGN, suitOf);
}

/**
 * The cards of a play, sorted, or null if the text is anything else. Each may be a bare rank.
 * Takes lower-case text without spaces.
 *
 * @example
 * parseCards("10s3"); // ["3", "TS"]
 * parseCards("♠3+对4"); // ["3S", "4", "4"]
 */
export function parseCards(text: string): Card[] | null {
  const cards: Card[] = [];
  for (const group of inLetters(text.replaceAll("10", "t")).split(/[,、+]/)) {
    const found = group.match(CARD);
    if (found?.join("") !== group) return null;
    cards.push(...found.map((card) => card.toUpperCase()));
  }
  return sortCards(cards);
}

/** A rank and a suit, such as "TH". The jokers, "B" and "R", have no suit. */
export type Card = string;

/** How many cards there are of each rank. A rank as a number is its place in `RANKS`. */
export type Tally = number[];

export const RANKS = "3456789TJQKA2BR";
export const SUITS = "DCHS";
export const ACE = 11;
export const BLACK_JOKER = 13;
export const RED_JOKER = 14;

/** In the order in which every list of cards is kept. */
export const DECK: readonly Card[] = [...RANKS].flatMap((rank, index) =>
  index < BLACK_JOKER ? [...SUITS].map((suit) => rank + suit) : rank,
);

export const rankOf = (card: Card): number => RANKS.indexOf(card[0]);

/** A bare rank comes before the cards of that rank. */
const placeOf = (card: Card): number => rankOf(card) * 5 + SUITS.indexOf(card[1]);

export const sortCards = (cards: readonly Card[]): Card[] => cards.toSorted((a, b) => placeOf(a) - placeOf(b));

/** Takes cards, or a string of bare ranks. */
export function tally(cards: Iterable<Card>): Tally {
  const counts: Tally = Array(RANKS.length).fill(0);
  for (const card of cards) counts[rankOf(card)]++;
  return counts;
}

/** Bare ranks in ascending order, such as "33344". */
export const spell = (counts: Tally): string =>
  counts.reduce((text, count, rank) => text + RANKS[rank].repeat(count), "");

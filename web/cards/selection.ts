import type { Card } from "../../worker/cards/cards.ts";

const MOST_IN_A_ROW = 11;

/** A hand in one row, or else in two that split between ranks if they can. */
export function inRows(hand: readonly Card[]): (readonly Card[])[] {
  if (hand.length <= MOST_IN_A_ROW) return [hand];
  const middle = Math.floor(hand.length / 2);
  const parts = (cut: number): boolean =>
    hand[cut - 1][0] !== hand[cut][0] && Math.max(cut, hand.length - cut) <= MOST_IN_A_ROW;
  const cut = [0, 1, -1, 2, -2].map((shift) => middle + shift).find(parts) ?? middle;
  return [hand.slice(0, cut), hand.slice(cut)];
}

export const toggled = (selected: readonly Card[], card: Card): Card[] =>
  selected.includes(card) ? selected.filter((other) => other !== card) : [...selected, card];

/** One more card of a rank; or, if all of them are selected, none. */
export function withRank(selected: readonly Card[], hand: readonly Card[], rank: string): Card[] {
  const next = hand.find((card) => card[0] === rank && !selected.includes(card));
  return next ? [...selected, next] : selected.filter((card) => card[0] !== rank);
}

/** A drag does to every card between its ends what a tap would do to the first. */
export function withRange(selected: readonly Card[], hand: readonly Card[], from: number, to: number): Card[] {
  const range = hand.slice(Math.min(from, to), Math.max(from, to) + 1);
  const others = selected.filter((card) => !range.includes(card));
  return selected.includes(hand[from]) ? others : [...others, ...range];
}

/** The longest legal play that keeps every rank selected, so that a drag over 3 4 4 5 6 7 finds the straight. */
export function longestPlay(selected: readonly Card[], legal: readonly string[]): readonly Card[] {
  const picks = legal.flatMap((ranks) => {
    const cards = [...ranks].reduce<Card[]>((taken, rank) => withRank(taken, selected, rank), []);
    return cards.length === ranks.length && selected.every(([rank]) => ranks.includes(rank)) ? [cards] : [];
  });
  return picks.sort((a, b) => b.length - a.length)[0] ?? selected;
}

import { type Card, spell, tally } from "../../worker/cards/cards.ts";
import { classify, explodes } from "../../worker/cards/combinations.ts";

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

const cardsFor = (ranks: string, hand: readonly Card[]): Card[] =>
  [...ranks].reduce<Card[]>((taken, rank) => withRank(taken, hand, rank), []);

/** The longest legal play that keeps every rank selected, so that a drag over 3 4 4 5 6 7 finds the straight. */
export function longestPlay(selected: readonly Card[], legal: readonly string[]): readonly Card[] {
  const picks = legal.flatMap((ranks) => {
    const cards = cardsFor(ranks, selected);
    return cards.length === ranks.length && selected.every(([rank]) => ranks.includes(rank)) ? [cards] : [];
  });
  return picks.sort((a, b) => b.length - a.length)[0] ?? selected;
}

/**
 * The legal plays in the order in which a player looks for them: those that split no pair, trio or bomb come first, from
 * low to high, and bombs last. Each body comes once, with its cheapest kickers.
 */
export function playsInOrder(hand: readonly Card[], legal: readonly string[]): string[] {
  const held = tally(hand);
  const plays = legal.flatMap((ranks) => {
    const counts = tally(ranks === "pass" ? "" : ranks);
    const play = classify(counts);
    if (!play) return [];
    const splits = counts.reduce((sum, count, rank) => sum + (count > 0 && count < held[rank] ? held[rank] - 1 : 0), 0);
    const height = counts.reduce((sum, count, rank) => sum + count * rank, 0);
    return { ranks, play, order: [Number(explodes(play.type)), splits, play.rank, -ranks.length, height] };
  });
  plays.sort((a, b) => a.order.reduce((sign, key, place) => sign || key - b.order[place], 0));
  const bodies = new Map<string, string>();
  for (const { ranks, play } of plays) {
    const body = JSON.stringify(play);
    if (!bodies.has(body)) bodies.set(body, ranks);
  }
  return [...bodies.values()];
}

/** The play after the selected one, and after the last the first again. With no legal play, the selection stays. */
export function nextPlay(hand: readonly Card[], legal: readonly string[], selected: readonly Card[]): readonly Card[] {
  const plays = playsInOrder(hand, legal);
  if (plays.length === 0) return selected;
  return cardsFor(plays[(plays.indexOf(spell(tally(selected))) + 1) % plays.length], hand);
}

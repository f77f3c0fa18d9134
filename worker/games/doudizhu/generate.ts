// Belongs to the edition: frozen. It decides which puzzle a seed gives; see docs/editions.md.

import { BLACK_JOKER, type Card, DECK, RANKS, rankOf, sortCards, tally } from "../../cards/cards.ts";
import type { Random, Streams } from "../../kit/random.ts";

export interface Deal {
  hands: Card[][];
  kitty: Card[];
}

/** How many of the planted bombs each seat gets, and a number in proportion to the ways of dealing so. */
interface Sharing {
  shares: number[];
  weight: bigint;
}

const HAND_SIZE = 17;
const MAX_SHARE = 4;
/** More than half of all tries are kept, so no seed is likely to need this many. It only bounds the loop. */
const MAX_TRIES = 256;

function product(from: number, to: number): bigint {
  let result = 1n;
  for (let factor = from; factor <= to; factor++) result *= BigInt(factor);
  return result;
}

const choose = (n: number, k: number): number => Number(product(n - k + 1, n) / product(1, k));

/**
 * With k bombs shared as a, b and c there are 13! / (a! b! c! (13 − k)!) choices of ranks, and
 * (54 − 4k)! / ((17 − 4a)! (17 − 4b)! (17 − 4c)! 3!) ways to deal the rest. Up to a constant, that is a product of
 * one factor for each seat, 1 / (a! (17 − 4a)!), here times 4! 17! to make it whole.
 */
const seatWeight = (share: number): bigint =>
  product(share + 1, MAX_SHARE) * product(HAND_SIZE - 4 * share + 1, HAND_SIZE);

function sharingsOf(bombs: number): Sharing[] {
  const weights = [0, 1, 2, 3, MAX_SHARE].map(seatWeight);
  const sharings: Sharing[] = [];
  for (let a = 0; a <= MAX_SHARE; a++) {
    for (let b = 0; b <= MAX_SHARE; b++) {
      const c = bombs - a - b;
      if (c >= 0 && c <= MAX_SHARE) sharings.push({ shares: [a, b, c], weight: weights[a] * weights[b] * weights[c] });
    }
  }
  return sharings;
}

/** `Random.below` for a bound of any size. */
function bigBelow(bound: bigint, random: Random): bigint {
  const bits = bound.toString(2).length;
  for (;;) {
    let value = 0n;
    for (let drawn = 0; drawn < bits; drawn += 32) value = (value << 32n) | BigInt(random.next());
    value = BigInt.asUintN(bits, value);
    if (value < bound) return value;
  }
}

function drawShares(sharings: readonly Sharing[], random: Random): number[] {
  const total = sharings.reduce((sum, { weight }) => sum + weight, 0n);
  let ticket = bigBelow(total, random);
  let index = 0;
  while (ticket >= sharings[index].weight) ticket -= sharings[index++].weight;
  return sharings[index].shares;
}

function dealAround(shares: readonly number[], random: Random): Deal {
  const ranks = random.shuffle(Array.from({ length: BLACK_JOKER }, (_, rank) => rank));
  const planted = shares.map((share) => ranks.splice(0, share).flatMap((rank) => DECK.slice(4 * rank, 4 * rank + 4)));
  const rest = random.shuffle(DECK.filter((card) => rankOf(card) >= BLACK_JOKER || ranks.includes(rankOf(card))));
  const hands = planted.map((cards) => sortCards([...cards, ...rest.splice(0, HAND_SIZE - cards.length)]));
  return { hands, kitty: sortCards(rest) };
}

/** The ranks of a hand's fours of a kind. */
export const bombsIn = (hand: readonly Card[]): string[] =>
  tally(hand).flatMap((count, rank) => (count === 4 ? RANKS[rank] : []));

/**
 * Of all deals whose hands hold at least this many bombs, each is equally likely.
 *
 * Planting k bombs and dealing the rest reaches a deal with n bombs in C(n, k) ways, one for each choice of which were
 * planted. Keeping it one time in C(n, k) evens that out.
 */
export function dealCards(bombs: number, streams: Streams): Deal {
  const random = streams("deal");
  const sharings = sharingsOf(bombs);
  for (let tries = 1; ; tries++) {
    const deal = dealAround(drawShares(sharings, random), random);
    const dealt = deal.hands.flatMap(bombsIn).length;
    if (random.below(choose(dealt, bombs)) === 0 || tries === MAX_TRIES) return deal;
  }
}

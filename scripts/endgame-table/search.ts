// Few random deals make a puzzle, but many of a puzzle's neighbours do. So this takes random walks among puzzles, a card
// at a time, from many random starts.

import { DECK, RANKS, spell, type Tally, tally } from "../../worker/cards/cards.ts";
import type { Level } from "../../worker/games/endgame/rules/levels.ts";
import { Random } from "../../worker/kit/random.ts";
import { appraise, STANDARDS } from "./appraise.ts";

/** A walk ends after this many tries without a find, or this many finds. */
const MOST_TRIES = 600;
const MOST_FROM_A_WALK = 16;

/** The player's cards and the defender's. */
export type Deal = readonly Tally[];

const WHOLE_DECK = tally(DECK);
const size = (counts: Tally): number => counts.reduce((sum, count) => sum + count);

function randomDeal(random: Random): Deal {
  const deck = random.shuffle([...DECK]);
  return STANDARDS.easy.cards.map(([fewest, most]) => tally(deck.splice(0, fewest + random.below(most - fewest + 1))));
}

/**
 * The deal with a card changed, taken away or added, within the level's sizes or on the way to them. One card more
 * nearly always spoils a puzzle, so up to three are added at once, often of one rank, and often with one for the defender.
 */
function neighbour(deal: Deal, level: Level, random: Random): Deal {
  const { cards } = STANDARDS[level];
  const next = deal.map((counts) => [...counts]);
  const anyRank = (): number => random.below(RANKS.length);
  if (random.below(8) < (size(deal[0]) < cards[0][0] ? 6 : 1)) {
    const rank = anyRank();
    for (let count = 1 + random.below(3); count > 0; count--) next[0][random.below(2) ? rank : anyRank()]++;
    next[1][anyRank()] += random.below(2);
  } else {
    const [counts, how] = [random.pick(next), random.below(6)];
    if (how !== 0) counts[RANKS.indexOf(random.pick(spell(counts)))]--;
    if (how !== 1) counts[anyRank()]++;
  }
  const fits = cards.every(([fewest, most], side) => {
    const count = size(next[side]);
    return count >= Math.min(fewest, size(deal[side])) && count <= most;
  });
  const isOneDeck = WHOLE_DECK.every((count, rank) => next[0][rank] + next[1][rank] <= count);
  return fits && isOneDeck && String(next) !== String(deal) ? next : neighbour(deal, level, random);
}

/** How many cards must be changed, added or taken away to make one deal of the other. */
function cardsApart(a: Deal, b: Deal): number {
  const extra = (mine: Tally, theirs: Tally): number =>
    mine.reduce((sum, count, rank) => sum + Math.max(0, count - theirs[rank]), 0);
  return Math.max(extra(a[0], b[0]), extra(b[0], a[0])) + Math.max(extra(a[1], b[1]), extra(b[1], a[1]));
}

/** The counts without the ranks that nobody holds. Deals with one pattern mostly play alike. */
const patternOf = ([mine, theirs]: Deal): string =>
  mine.map((count, rank) => (count + theirs[rank] > 0 ? `${count}${theirs[rank]}` : "")).join("");

const isNew = (deal: Deal, kept: readonly Deal[], level: Level): boolean =>
  kept.every((other) => cardsApart(deal, other) >= STANDARDS[level].apart);

/** The endgames of the level below that are puzzles at this one too, and one card short of it. */
export const startsFor = (level: Level, smaller: readonly Deal[]): Deal[] =>
  smaller.filter((deal) => size(deal[0]) >= STANDARDS[level].cards[0][0] - 1 && appraise(deal.map(spell), level));

/**
 * The good endgames on one walk, which the same arguments always repeat. It starts from one of `starts`, which are
 * smaller endgames that it grows, or without any from a random deal.
 */
export function walk(level: Level, index: number, starts: readonly Deal[]): Deal[] {
  const random = Random.from(`${level} ${index}`);
  const found: Deal[] = [];
  let deal = starts.length > 0 ? random.pick(starts) : null;
  let key: string | undefined;
  for (let tries = 0; tries < MOST_TRIES && found.length < MOST_FROM_A_WALK; tries += deal ? 1 : 0) {
    const next: Deal = deal ? neighbour(deal, level, random) : randomDeal(random);
    const puzzle = appraise(next.map(spell), level, key);
    if (!puzzle) continue;
    [deal, key] = [next, puzzle.key];
    const isFullSize = STANDARDS[level].cards.every(([fewest], side) => size(next[side]) >= fewest);
    if (!isFullSize || !isNew(next, found, level) || !puzzle.isGood()) continue;
    found.push(next);
    tries = 0;
  }
  return found;
}

/** The first `count` endgames, of the walks in their order, that are unlike all before them. */
export function collect(level: Level, count: number, walkAt: (index: number) => Deal[]): Deal[] {
  const kept: Deal[] = [];
  const patterns = new Set<string>();
  for (let index = 0; kept.length < count; index++) {
    for (const deal of walkAt(index)) {
      if (patterns.has(patternOf(deal)) || !isNew(deal, kept, level)) continue;
      patterns.add(patternOf(deal));
      kept.push(deal);
    }
  }
  return kept.slice(0, count);
}

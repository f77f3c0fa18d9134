import { expect, test } from "vitest";
import { DECK, spell, tally } from "../../../../worker/cards/cards.ts";
import { classify } from "../../../../worker/cards/combinations.ts";
import { playsFrom } from "../../../../worker/cards/plays.ts";
import { choicesOf, mustPass, PASS, SMALL_HAND } from "../../../../worker/games/doudizhu/bots/choices.ts";
import { Hand, sizeOf } from "../../../../worker/games/doudizhu/bots/hand.ts";
import { playOf } from "../../../../worker/games/doudizhu/bots/knowledge.ts";
import { splitOf } from "../../../../worker/games/doudizhu/bots/split.ts";
import { Random } from "../../../../worker/kit/random.ts";

const minus = (counts, ranks) => tally(ranks).map((taken, rank) => counts[rank] - taken);

/** Cards from a stretch of the deck, so that trios, planes and bombs are common. */
function someCards(random, count, deck = DECK) {
  const stretch = count + random.below(deck.length - count + 1);
  const from = random.below(deck.length - stretch + 1);
  return random.shuffle(deck.slice(from, from + stretch)).slice(0, count);
}

test("the size of every set of ranks is its number of ones", () => {
  const sets = Array.from({ length: 2 ** 15 }, (_, ranks) => ranks);
  expect(sets.filter((ranks) => sizeOf(ranks) !== ranks.toString(2).replaceAll("0", "").length)).toEqual([]);
});

test("hands add up as their cards do", () => {
  const random = Random.from("sums");
  for (let round = 0; round < 300; round++) {
    const cards = someCards(random, 30);
    const sum = Hand.of(tally(cards.slice(0, 15))).plus(Hand.of(tally(cards.slice(15))));
    expect([sum.size, tally(cards).map((_, rank) => sum.count(rank))]).toEqual([30, tally(cards)]);
  }
});

test("a bot's choices are legal and rightly named, and for a small hand they are all the legal plays", () => {
  const random = Random.from("choices");
  for (let round = 0; round < 1500; round++) {
    const counts = tally(someCards(random, 1 + (round % 20)));
    const hand = Hand.of(counts);
    const previous = random.below(2)
      ? classify(tally(random.pick(playsFrom(tally(someCards(random, 12)), null))))
      : null;
    const plays = choicesOf(splitOf(hand), playOf(previous))
      .filter(({ kind }) => kind !== PASS)
      .map(({ rest, ...play }) => ({ play, ranks: spell(counts.map((held, rank) => held - rest.hand.count(rank))) }));
    const legal = playsFrom(counts, previous);
    const found = plays.map(({ ranks }) => ranks);
    expect(found.filter((ranks) => !legal.includes(ranks))).toEqual([]);
    expect(plays.map(({ play }) => play)).toEqual(found.map((ranks) => playOf(classify(tally(ranks)))));
    if (mustPass(hand, playOf(previous))) expect(legal).toEqual([]);
    if (hand.size <= SMALL_HAND) expect(found.sort()).toEqual(legal.sort());
  }
});

/** Some play holds the lowest card, so it is enough to try those. */
function fewestPlays(counts) {
  const [lowest] = spell(counts);
  if (!lowest) return 0;
  const plays = playsFrom(counts, null).filter((ranks) => ranks[0] === lowest);
  return 1 + Math.min(...plays.map((ranks) => fewestPlays(minus(counts, ranks))));
}

test("below the 2, and with no bomb or second trio, a split has the fewest plays that there are", () => {
  const random = Random.from("splits");
  const hands = Array.from({ length: 400 }, () => tally(someCards(random, 11, DECK.slice(0, 48))));
  const plain = hands.filter((counts) => !counts.includes(4) && counts.filter((count) => count === 3).length < 2);
  expect(plain.length).toBeGreaterThan(100);
  for (const counts of plain) expect(splitOf(Hand.of(counts)).plays, spell(counts)).toBe(fewestPlays(counts));
});

test.each([
  ["345667789T", 2],
  ["33344459", 1],
  ["34555567", 2],
  ["34555567777", 3],
  ["9999BR", 0],
])("%s takes %i plays beside its bombs", (ranks, plays) => {
  expect(splitOf(Hand.of(tally(ranks))).plays).toBe(plays);
});

import { expect, test } from "vitest";
import { DECK, spell, tally } from "../../worker/cards/cards.ts";
import { beats, classify } from "../../worker/cards/combinations.ts";
import { playsFrom } from "../../worker/cards/plays.ts";
import { Random } from "../../worker/kit/random.ts";

const read = (ranks) => classify(tally(ranks));

test("the deck holds the 27,471 combinations that RLCard lists", () => {
  const plays = playsFrom(tally(DECK), null);
  const counts = {};
  for (const { type } of plays.map(read)) counts[type] = (counts[type] ?? 0) + 1;
  expect(new Set(plays).size).toBe(27_471);
  expect(counts).toEqual({
    solo: 15,
    pair: 13,
    trio: 13,
    trio_solo: 182,
    trio_pair: 156,
    solo_chain: 36,
    pair_chain: 52,
    trio_chain: 45,
    trio_solo_chain: 21_822,
    trio_pair_chain: 2939,
    four_two_solo: 1326,
    four_two_pair: 858,
    bomb: 13,
    rocket: 1,
  });
});

test.each([
  ["333344", "four_two_solo"],
  ["33344455", "trio_solo_chain"],
  ["333444555666", "trio_chain"],
  ["333444555777", "trio_solo_chain"],
  ["QQQKKKAAA222", "trio_solo_chain"],
  ["3456789TJQKA", "solo_chain"],
  ["BR", "rocket"],
  ["33334444", undefined],
  ["3333BR", undefined],
  ["333BR", undefined],
  ["3334445555", undefined],
  ["AAA222", undefined],
  ["JQKA2", undefined],
  ["3344", undefined],
  ["34", undefined],
  ["", undefined],
])("%s is %s", (ranks, type) => {
  expect(read(ranks)?.type).toBe(type);
});

test.each([
  ["2", "A", true],
  ["R", "B", true],
  ["55", "55", false],
  ["44", "3", false],
  ["3444", "333R", true],
  ["45678", "34567", true],
  ["456789", "34567", false],
  ["3333", "222AA", true],
  ["3333", "4444", false],
  ["555567", "3333", false],
  ["BR", "2222", true],
  ["2222", "BR", false],
])("%s against %s: %s", (play, previous, wins) => {
  expect(beats(read(play), read(previous))).toBe(wins);
});

test("the plays listed for a hand are those of its subsets that are combinations", () => {
  const random = Random.from("subsets");
  for (let round = 0; round < 15; round++) {
    const from = 4 * random.below(9);
    const hand = tally(random.shuffle(DECK.slice(from, from + 26)).slice(0, 18));
    const subsets = hand.reduce(
      (heads, held) => heads.flatMap((head) => Array.from({ length: held + 1 }, (_, count) => [...head, count])),
      [[]],
    );
    const leads = subsets.filter(classify).map(spell).sort();
    expect(playsFrom(hand, null).sort()).toEqual(leads);
    const previous = read(random.pick(leads));
    expect(playsFrom(hand, previous).sort()).toEqual(leads.filter((play) => beats(read(play), previous)));
  }
});

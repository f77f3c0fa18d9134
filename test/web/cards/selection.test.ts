import { expect, test } from "vitest";
import { nextPlay, playsInOrder } from "../../../web/cards/selection.ts";
import { DECK, sortCards, spell, tally } from "../../../worker/cards/cards.ts";
import { classify } from "../../../worker/cards/combinations.ts";
import { playsFrom } from "../../../worker/cards/plays.ts";
import { Random } from "../../../worker/kit/random.ts";

const legalFor = (hand, previous) => ["pass", ...playsFrom(tally(hand), classify(tally(previous)))];

test.each([
  ["single cards before those of a pair, and bombs last", "3557TTT9999KBR", "4", "7 K B R 5 T 9 9999 BR"],
  ["each trio once, with the lowest kicker that splits nothing", "3357888QQQ", "4446", "5888 5QQQ"],
  ["nothing when nothing beats the table", "345", "2", ""],
])("the plays in order: %s", (_, hand, previous, order) => {
  expect(playsInOrder([...hand], legalFor(hand, previous)).join(" ")).toBe(order);
});

test("pressing again visits every body that beats the table, and then starts over", () => {
  const random = Random.from("cycle");
  for (const previous of ["3", "44", "3335", "34567", "33344", "5555"]) {
    const hand = sortCards(random.shuffle([...DECK]).slice(0, 20));
    const legal = legalFor(hand, previous);
    const bodyOf = (cards) => JSON.stringify(classify(tally(cards)));
    const bodies = new Set(legal.slice(1).map(bodyOf));
    const visited = [];
    for (let press = 0; press <= bodies.size; press++) visited.push(nextPlay(hand, legal, visited.at(-1) ?? []));
    expect(visited.pop()).toEqual(visited[0] ?? []);
    expect(new Set(visited.map(bodyOf))).toEqual(bodies);
    for (const cards of visited)
      expect([legal.includes(spell(tally(cards))), new Set(cards).size]).toEqual([true, cards.length]);
  }
});

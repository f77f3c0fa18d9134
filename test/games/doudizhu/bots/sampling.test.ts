import { expect, test } from "vitest";
import { RANKS, spell, tally } from "../../../../worker/cards/cards.ts";
import { determinizer } from "../../../../worker/games/doudizhu/bots/determinize.ts";
import { decide } from "../../../../worker/games/doudizhu/bots/expert.ts";
import { Hand } from "../../../../worker/games/doudizhu/bots/hand.ts";
import { knowledgeOf } from "../../../../worker/games/doudizhu/bots/knowledge.ts";
import { sampleDeal } from "../../../../worker/games/doudizhu/bots/sample-deal.ts";
import { handSampler } from "../../../../worker/games/doudizhu/bots/sample-hands.ts";
import { formatMove } from "../../../../worker/games/doudizhu/rules/notation.ts";
import { Random } from "../../../../worker/kit/random.ts";
import { seeds } from "../../../support.ts";
import { dealt, play, randomGame, viewToMove } from "../tables.ts";

const random = Random.from("samples");
const countsOf = (hand) => [...RANKS].map((_, rank) => hand.count(rank));

test("sampled hands have the unseen cards, the right sizes, the kitty with the landlord, and the promised bombs", () => {
  for (const table of [5, 12].flatMap((bombs) => randomGame("guesses", { bombs, landlord: 1 }).slice(0, -1))) {
    const seats = [0, 1, 2].map((later) => (table.turn + later) % 3);
    const { mover, next, last } = determinizer(viewToMove(table))();
    const hands = [mover, next, last].map(({ split }) => split.hand);
    expect(hands.map(({ size }) => size)).toEqual(seats.map((seat) => table.hands[seat].length));
    expect(hands.reduce((all, hand) => all.plus(hand))).toEqual(Hand.of(tally(table.hands.flat())));
    const kitty = Hand.of(tally(table.hands[1].filter((card) => table.kitty.includes(card))));
    const landlord = hands[seats.indexOf(1)];
    expect(landlord.or(kitty)).toEqual(landlord);
    const asDealt = seats.flatMap((seat, place) => {
      const played = tally(table.history.flatMap((entry) => (entry.seat === seat ? entry.cards : [])));
      const taken = tally(seat === 1 ? table.kitty : []);
      return played.map((count, rank) => count + hands[place].count(rank) - taken[rank]);
    });
    expect(asDealt.filter((count) => count === 4).length).toBeGreaterThanOrEqual(table.minBombs);
  }
});

test.each([0, 1])("each hand comes as often as a count over all deals says, with %i hidden bombs", (hiddenBombs) => {
  const cards = "3333445555K";
  const none = tally("");
  const others = [5, 6].map((size) => ({ size, known: none, shown: none }));
  const pool = tally(cards);
  const fits = pool.map((count) => Array.from({ length: count + 1 }, () => 1 + random.below(3)));
  const weights = {};
  for (let subset = 0; subset < 2 ** cards.length; subset++) {
    const held = tally([...cards].filter((_, place) => subset & (1 << place)));
    const bombs = held.filter((count, rank) => pool[rank] === 4 && count % 4 === 0).length;
    if (spell(held).length !== 5 || bombs < hiddenBombs) continue;
    weights[spell(held)] = (weights[spell(held)] ?? 0) + held.reduce((fit, count, rank) => fit * fits[rank][count], 1);
  }
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  const sample = handSampler({ others, pool, hiddenBombs }, fits, random);
  const drawn = Array.from({ length: 4000 }, () => spell(countsOf(sample()[0])));
  expect(drawn.filter((hand) => !weights[hand])).toEqual([]);
  for (const [hand, weight] of Object.entries(weights)) {
    expect(drawn.filter((other) => other === hand).length / drawn.length).toBeCloseTo(weight / total, 2);
  }
});

test("the belief network places more cards rightly than a fair shuffle does", () => {
  let [believed, shuffled] = [0, 0];
  for (const seed of seeds("beliefs", 6)) {
    for (let table = dealt(seed, { landlord: 0 }); !table.scores; ) {
      const view = viewToMove(table);
      const truth = tally(table.hands[(table.turn + 1) % 3]);
      const misses = (hand) => truth.reduce((sum, count, rank) => sum + Math.abs(count - hand.count(rank)), 0);
      const knowledge = knowledgeOf(view);
      const even = knowledge.pool.map((count) => Array(count + 1).fill(1));
      const [believe, shuffle] = [determinizer(view), handSampler(knowledge, even, random)];
      for (let sample = 0; sample < 10; sample++) {
        believed += misses(believe().next.split.hand);
        shuffled += misses(shuffle()[0]);
      }
      table = play(table, formatMove(decide(view).move));
    }
  }
  expect(believed / shuffled).toBeLessThan(0.95);
});

test("a bidder's sampled deals hold the rest of the deck, with the promised bombs", () => {
  for (const [index, seed] of seeds("promised", 40).entries()) {
    const bombs = 9 + (index % 4);
    const own = tally(dealt(seed, { bombs }).hands[0]);
    const [next, last, kitty] = sampleDeal(own, bombs, random);
    expect([next.size, last.size, Hand.of(own).plus(next).plus(last).plus(kitty).size]).toEqual([17, 17, 54]);
    const fours = own.filter((count, rank) => [count, next.count(rank), last.count(rank)].includes(4));
    expect(fours.length).toBeGreaterThanOrEqual(bombs);
  }
});

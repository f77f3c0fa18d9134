import { describe, expect, test } from "vitest";
import { DECK, tally } from "../../../../worker/cards/cards.ts";
import { BELIEF_SIZE } from "../../../../worker/games/doudizhu/bots/belief-network.ts";
import { PACKED_BELIEF } from "../../../../worker/games/doudizhu/bots/belief-weights.ts";
import { choicesOf } from "../../../../worker/games/doudizhu/bots/choices.ts";
import { easyMove } from "../../../../worker/games/doudizhu/bots/easy.ts";
import { decide } from "../../../../worker/games/doudizhu/bots/expert.ts";
import { after, goesOut, opening } from "../../../../worker/games/doudizhu/bots/game-state.ts";
import { Hand } from "../../../../worker/games/doudizhu/bots/hand.ts";
import {
  accumulate,
  activate,
  emptySums,
  Features,
  NO_BASE,
  output,
  QUANTUM,
} from "../../../../worker/games/doudizhu/bots/network.ts";
import { loadWeights, pack, unpack } from "../../../../worker/games/doudizhu/bots/packing.ts";
import { bestByPolicy, POLICY_SIZE, scoreChoices } from "../../../../worker/games/doudizhu/bots/policy-network.ts";
import { splitOf } from "../../../../worker/games/doudizhu/bots/split.ts";
import { chanceAfter, landlordsChance, VALUE_SIZE } from "../../../../worker/games/doudizhu/bots/value-network.ts";
import {
  PACKED_POLICY,
  PACKED_VALUE,
  POLICY_WEIGHTS,
  VALUE_WEIGHTS,
} from "../../../../worker/games/doudizhu/bots/weights.ts";
import { doudizhu } from "../../../../worker/games/doudizhu/game.ts";
import { layTable } from "../../../../worker/games/doudizhu/referee.ts";
import { formatMove } from "../../../../worker/games/doudizhu/rules/notation.ts";
import { Random } from "../../../../worker/kit/random.ts";
import { ask, attempt, seeds } from "../../../support.ts";
import { dealt, endgame, HOUSE, play, randomGame, viewToMove } from "../tables.ts";

const { operations } = doudizhu;
const expertMove = (view) => decide(view).move;

test("both bots move legally wherever random play leads, with any number of bombs", () => {
  for (const bombs of [0, 1, 2, 4, 8, 12]) {
    for (const view of randomGame(`legal ${bombs}`, { bombs, ...(bombs % 4 === 0 && HOUSE) })
      .slice(0, -1)
      .map(viewToMove)) {
      for (const bot of [easyMove, expertMove]) expect(view.legal).toContain(formatMove(bot(view)));
    }
  }
});

test.each(["easy", "expert"])("%s moves for the other seats until the player's turn, the same every time", (bot) => {
  const request = { seed: "banana", seat: 2, landlord: 0, moves: [], bot };
  const position = ask(operations.play, request);
  expect(position.view).toMatchObject({ turn: 2, history: [{ seat: 0 }, { seat: 1 }] });
  ask(operations.play, { ...request, seed: "cherry" });
  expect(ask(operations.play, request)).toEqual(position);
});

test.each(["easy", "expert"])("%s bids on every deal if the player passes first", (bot) => {
  for (const bombs of [0, 1, 8]) {
    const views = seeds("bids", 60).map((seed) => ask(operations.play, { seed, bombs, moves: ["pass"], bot }).view);
    expect(views.filter(({ bid }) => bid === 0)).toEqual([]);
    const robbing = seeds("calls", 10).map((seed) =>
      ask(operations.play, { seed, bombs, ...HOUSE, moves: ["pass"], bot }),
    );
    expect(robbing.filter(({ view }) => view.bid === 0)).toEqual([]);
  }
});

test("the expert wins three games in five against easy, from both sides of the same deals", () => {
  let wins = 0;
  for (const seed of seeds("match", 45)) {
    for (const asLandlord of [true, false]) {
      let table = dealt(seed, { landlord: 0 });
      while (!table.scores) {
        const bot = (table.turn === 0) === asLandlord ? expertMove : easyMove;
        table = play(table, formatMove(bot(viewToMove(table))));
      }
      wins += table.scores[0] > 0 === asLandlord;
    }
  }
  expect(wins / 90).toBeGreaterThan(0.6);
});

describe.each([
  ["easy", easyMove],
  ["expert", expertMove],
])("%s speaks by its cards", (_, bot) => {
  const [BEST, WORST] = ["89TJQKKKAAA2222BR", "33446678899JJQQKA"];
  /** Seat 0 is to speak with these cards, and no two cards are the same. */
  function says(ranks, first, moves) {
    const [hand] = endgame(ranks).hands;
    const rest = Random.from("rest").shuffle(DECK.filter((card) => !hand.includes(card)));
    const deal = { hands: [hand, rest.slice(0, 17), rest.slice(17, 34)], kitty: rest.slice(34) };
    const table = play(layTable(deal, { bombs: 0, seat: 0, ...HOUSE, first }), ...moves.split(" ").filter(Boolean));
    expect(table.turn).toBe(0);
    return formatMove(bot(viewToMove(table)));
  }

  test.each([
    ["call", 0, ""],
    ["rob", 2, "call"],
    ["rob", 0, "call rob pass"],
    ["double", 2, "call pass pass"],
    ["double", 0, "call pass pass pass pass"],
  ])("%s, from seat %i after: %s", (call, first, moves) => {
    expect([says(BEST, first, moves), says(WORST, first, moves)]).toEqual([call, "pass"]);
  });
});

test("the chance stated for a rob allows for the strength that the call has shown", () => {
  const errors = seeds("robs", 1200).flatMap((seed) => {
    const table = dealt(seed, { bombs: 0, ...HOUSE });
    if (formatMove(expertMove(viewToMove(table))) !== "call") return [];
    const stated = decide(viewToMove(play(table, "call"))).reason.args.chance;
    const [caller, robber, third] = table.hands;
    const splits = [[...robber, ...table.kitty], third, caller].map((cards) => splitOf(Hand.of(tally(cards))));
    return stated - 100 * landlordsChance(VALUE_WEIGHTS, opening(splits, 0));
  });
  // The reference sees all cards. The mean error has a standard error of about 1 point.
  expect(errors.length).toBeGreaterThan(200);
  expect(Math.abs(errors.reduce((sum, error) => sum + error) / errors.length)).toBeLessThan(3);
});

describe("hints", () => {
  test.each([
    ["goes_out", "33344", ["33344", "56", "78"], []],
    ["sure_win", "BR", ["3BR", "56", "78"], []],
    ["sure_win", "5555", ["35555A", "46", "89"], []],
    ["cannot_beat", "pass", ["3A", "56", "78"], ["A"]],
    ["let_partner_lead", "pass", ["34K", "5A", "6782"], ["3", "A"]],
    ["feed_partner", "3", ["455K", "369A", "Q"], ["4", "A", "pass", "pass"]],
  ])("%s: %s", (code, move, hands, moves) => {
    const advice = decide(viewToMove(play(endgame(...hands), ...moves)));
    expect([advice.reason.code, formatMove(advice.move)]).toEqual([code, move]);
  });

  test("the best cards bid 3, and the worst pass", () => {
    const bidOn = (ranks) => decide({ ...viewToMove(dealt("bids")), hand: endgame(ranks).hands[0] });
    expect(bidOn("89TJQKKKAAA2222BR")).toMatchObject({ move: { call: "bid3" }, reason: { code: "strong_hand" } });
    expect(bidOn("33446678899JJQQKA")).toMatchObject({ move: { kind: "pass" }, reason: { code: "weak_hand" } });
  });

  test("the worst cards bid 1 after two passes", () => {
    const view = { ...viewToMove(play(dealt("bids"), "pass", "pass")), hand: endgame("33446678899JJQQKA").hands[0] };
    expect(decide(view)).toMatchObject({ move: { call: "bid1" }, reason: { code: "last_to_speak" } });
  });

  test("a hint is for the seat whose turn it is", () => {
    expect(ask(operations.hint, { seed: "banana", moves: [] }).move).toMatch(/^(pass|bid[123])$/);
    expect(attempt(operations.hint, { seed: "banana", seat: 1, moves: [] }).code).toBe("not_your_turn");
  });
});

describe("networks", () => {
  const random = Random.from("networks");

  test.each([
    ["the policy network", PACKED_POLICY, POLICY_SIZE],
    ["the value network", PACKED_VALUE, VALUE_SIZE],
    ["the belief network", PACKED_BELIEF, BELIEF_SIZE],
  ])("%s loads only into the layout and size of its training", (_, stored, size) => {
    expect(loadWeights(stored, size).heads).toHaveLength(size.heads * size.units);
    const swapped = size.layout.replace(/(\w+:\d+) (\w+:\d+)/, "$2 $1");
    for (const change of [{ layout: swapped }, { units: size.units + 32 }]) {
      expect(() => loadWeights(stored, { ...size, ...change })).toThrow("npm run doudizhu:train");
    }
  });

  // The layout cannot tell when a feature keeps its name and changes its meaning. Update these sums only after training.
  test("both networks answer as they did when they were trained", () => {
    let [scores, chances] = [0, 0];
    for (const [bombs, seed] of seeds("pinned", 13).entries()) {
      const splits = dealt(seed, { bombs, landlord: 0 }).hands.map((cards) => splitOf(Hand.of(tally(cards))));
      for (let state = opening(splits, bombs); state; ) {
        const choices = choicesOf(state.mover.split, state.previous);
        for (const score of scoreChoices(POLICY_WEIGHTS, state, choices)) scores += score;
        chances += landlordsChance(VALUE_WEIGHTS, state);
        const choice = bestByPolicy(POLICY_WEIGHTS, state, choices);
        state = goesOut(choice) ? null : after(state, choice);
      }
    }
    expect(`${scores.toFixed(4)} ${chances.toFixed(4)}`).toMatchInlineSnapshot(`"-1393.1865 163.1720"`);
  });

  test.each([
    ["the landlord goes out after two forced passes", ["3R", "45", "67"], "R", 1],
    ["the next peasant goes out", ["3R", "4", "67"], "3", 0],
    ["the last peasant goes out after a forced pass", ["55R", "34", "66"], "55", 0],
  ])("the chance after a move is exact when %s", (_, hands, ranks, chance) => {
    const splits = hands.map((cards) => splitOf(Hand.of(tally(cards))));
    const rest = Hand.of(tally(hands[0].replace(ranks, "")));
    const choice = choicesOf(splits[0], null).find((other) => other.rest.hand.equals(rest));
    expect(chanceAfter(VALUE_WEIGHTS, opening(splits, 0), choice)).toBe(chance);
  });

  test("sums in lanes are the plain ones, also far from 0 on either side", () => {
    const size = { heads: 2, rows: 10, units: 64 };
    // Quarters up to 15/4, with that in every row, are stored exactly.
    const weights = Float64Array.from({ length: 12 * 64 }, (_, at) => (at % 64 ? random.below(31) - 15 : 15) / 4);
    const network = unpack(pack(weights, 64), size);
    for (const rows of [[], [2, 7, 7], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], Array(17).fill(4)]) {
      const [sums, features, units] = [emptySums(64), new Features(), new Int32Array(64)];
      for (const row of rows) features.add(row);
      accumulate(network, features, NO_BASE, sums);
      activate(sums, units);
      const hidden = [...units].map((_, unit) => rows.reduce((sum, row) => sum + weights[64 * (2 + row) + unit], 0));
      const plain = hidden.map((sum) => Math.max(sum, 0));
      expect([...units].map((quanta) => quanta * QUANTUM)).toEqual(plain);
      expect(output(network, sums, 1)).toBe(plain.reduce((sum, value, unit) => sum + value * weights[64 + unit], 0));
    }
  });

  test("packing keeps weights to a twentieth of their row's largest, in text that needs no escapes", () => {
    const weights = Float64Array.from({ length: 640 }, () => random.below(2001) / 1000 - 1);
    const text = pack(weights, 32);
    expect(JSON.stringify(text)).toBe(`"${text}"`);
    const { heads } = unpack(text, { heads: 20, rows: 0, units: 32 });
    expect(Math.max(...weights.map((weight, at) => Math.abs(weight - heads[at] * QUANTUM)))).toBeLessThan(0.05);
  });
});

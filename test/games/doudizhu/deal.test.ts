import { describe, expect, test } from "vitest";
import { doudizhu } from "../../../worker/games/doudizhu/game.ts";
import { bombsIn, dealCards } from "../../../worker/games/doudizhu/generate.ts";
import { Random } from "../../../worker/kit/random.ts";
import { ask, attempt, seeds } from "../../support.ts";
import { checkGuarantees, optionSets } from "./guarantees.ts";

const { deal } = doudizhu.operations;
const FACTORIALS = [1, 1, 2, 6, 24];

/** In proportion, how many deals give the seats each number of bombs. Counted rank by rank, over all ways to share one. */
function dealsByBombs() {
  const shares = [];
  for (let a = 0; a <= 4; a++) {
    for (let b = 0; a + b <= 4; b++) for (let c = 0; a + b + c <= 4; c++) shares.push([a, b, c, 4 - a - b - c]);
  }
  const jokers = shares.filter((share) => share[3] >= 3).map(([a, b, c, kitty]) => [a, b, c, kitty - 3]);
  let states = new Map([[0, { held: [0, 0, 0, 0], bombs: [0, 0, 0], ways: 1 }]]);
  for (const rank of [jokers, jokers, ...Array(13).fill(shares)]) {
    const next = new Map();
    for (const state of states.values()) {
      for (const share of rank) {
        const held = state.held.map((count, seat) => count + share[seat]);
        if (held[3] > 3 || Math.max(...held) > 17) continue;
        const bombs = state.bombs.map((count, seat) => count + (share[seat] === 4));
        const key = [...held, ...bombs].reduce((sum, count) => 18 * sum + count);
        if (!next.has(key)) next.set(key, { held, bombs, ways: 0 });
        next.get(key).ways += share.reduce((ways, count) => ways / FACTORIALS[count], state.ways);
      }
    }
    states = next;
  }
  return [...states.values()];
}

describe("every deal with enough bombs is equally likely", () => {
  const exact = dealsByBombs();
  const sum = (counts) => counts.reduce((total, count) => total + count, 0);

  test.each([0, 1, 2, 4, 7, 11])("bombs=%i: the seats' bombs come as often as counting says", (least) => {
    const random = Random.from(`shares ${least}`);
    const dealt = Array.from({ length: 4000 }, () =>
      String(dealCards(least, () => random).hands.map((hand) => bombsIn(hand).length)),
    );
    const allowed = exact.filter(({ bombs }) => sum(bombs) >= least);
    const all = sum(allowed.map(({ ways }) => ways));
    for (const { bombs, ways } of allowed) {
      const expected = (dealt.length * ways) / all;
      const found = dealt.filter((shares) => shares === String(bombs)).length;
      expect(Math.abs(found - expected), String(bombs)).toBeLessThan(4 * Math.sqrt(expected) + 2);
    }
  });

  test.each(optionSets)("more than half of all tries are kept: %o", ({ bombs: least }) => {
    const choose = (n, k) => (k === 0 ? 1 : (n * choose(n - 1, k - 1)) / k);
    const allowed = exact.filter(({ bombs }) => sum(bombs) >= least);
    const tries = sum(allowed.map(({ bombs, ways }) => ways * choose(sum(bombs), least)));
    expect(sum(allowed.map(({ ways }) => ways)) / tries).toBeGreaterThan(0.5);
  });

  test("each card is as often in the kitty", () => {
    const random = Random.from("kitties");
    const kitties = Array.from({ length: 3600 }, () => dealCards(0, () => random).kitty).flat();
    const counts = [...new Set(kitties)].map((card) => kitties.filter((other) => other === card).length);
    expect(counts).toHaveLength(54);
    for (const count of counts) expect(Math.abs(count - 200)).toBeLessThan(55);
  });
});

test.each(optionSets)("a deal keeps its promises: %o", (options) => {
  for (const seed of seeds("deal", 10)) checkGuarantees(seed, options);
});

test("the dealer's view has its own page, and the cards as numbers", () => {
  const { link, options, hands, kitty, codes } = ask(deal, { seed: "Banana", bombs: 3 });
  expect([link, options]).toEqual(["/doudizhu/deal?seed=banana&edition=1&bombs=3", { bombs: 3 }]);
  const numbers = [...codes.hands.flat(), ...codes.kitty];
  const codeOf = Object.fromEntries([...hands.flat(), ...kitty].map((card, index) => [card, numbers[index]]));
  expect(codeOf).toMatchObject({ AD: 0x01, "2C": 0x12, TH: 0x2a, KS: 0x3d, B: 0x0e, R: 0x0f });
  expect(new Set(numbers).size).toBe(54);
});

test("thirteen bombs do not fit", () => {
  expect(attempt(deal, { seed: "banana", bombs: 13 })).toMatchObject({ code: "bad_parameter", parameter: "bombs" });
});

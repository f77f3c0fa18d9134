import { expect, test } from "vitest";
import { CHOICES, nextDeal } from "../../../web/games/doudizhu/match/deals.ts";

const [WIN, LOSS, THROWN_IN] = [
  [2, -1, -1],
  [-1, 2, -1],
  [0, 0, 0],
];
const usual = Object.fromEntries(Object.entries(CHOICES).map(([name, [value]]) => [name, value]));
const after = (deals, ...results) => nextDeal({ results, choices: { ...usual, deals } });

// These belong to edition 1.
test("the seat moves round, and a redeal changes neither the seat nor a later deal", () => {
  const stages = [[], [WIN], [WIN, LOSS], [WIN, LOSS, THROWN_IN], [WIN, LOSS, THROWN_IN, WIN]].map((results) =>
    after("6", ...results),
  );
  expect(stages.map(({ label, options }) => [label, options.seat, options.bombs])).toEqual([
    ["1.0", 0, 1],
    ["2.0", 1, 1],
    ["3.0", 2, 1],
    ["3.1", 2, 1],
    ["4.0", 0, 1],
  ]);
});

test("the deal and the house rules of the link go to every stage, and change no label", () => {
  const choices = { deals: "3", bombs: "0", bidding: "rob", doubling: "true" };
  const options = { bombs: 0, seat: 1, bidding: "rob", doubling: true };
  expect(nextDeal({ results: [WIN], choices })).toEqual({ label: "2.0", options });
  expect(after("3", WIN).options).toEqual({ bombs: 1, seat: 1 });
});

test("the highest of the three totals wins", () => {
  expect(after("3", WIN, LOSS, THROWN_IN, WIN)).toBe("won");
  expect(after("3", WIN, LOSS, LOSS)).toBe("lost");
  expect(after("3", WIN, LOSS, [1, 1, -2])).toBe("drawn");
});

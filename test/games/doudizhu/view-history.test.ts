import { expect, test } from "vitest";
import { viewFrom } from "../../../worker/games/doudizhu/referee.ts";
import { onTable, viewAfter, viewWith } from "../../../worker/games/doudizhu/rules/view-history.ts";
import { seeds } from "../../support.ts";
import { dealt, play, randomGame } from "./tables.ts";

const games = seeds("moments", 15).map((seed, i) =>
  randomGame(seed, {
    bombs: i % 9,
    ...(i % 5 === 0 ? { landlord: i % 3 } : { first: i % 3, bidding: i % 3 ? "rob" : "points" }),
    doubling: i % 2 === 1,
  }),
);
const passedOut = [0, 1, 2, 3].map((count) => play(dealt("nobody"), ...Array(count).fill("pass")));

test("stepping a view back gives the view that the referee gave then", () => {
  for (const tables of [...games, passedOut]) {
    for (const seat of [0, 1, 2]) {
      const views = tables.map((table) => viewFrom(table, seat));
      views.forEach((view, now) => {
        expect(viewAfter(view, now)).toBe(view);
        for (const then of now === 0 ? [] : [0, now >> 1, now - 1]) {
          expect(viewAfter(view, then)).toEqual({ ...views[then], legal: [] });
        }
      });
    }
  }
});

test("a seat's own move is foreseen exactly, and one that ends a phase shows no more than the move", () => {
  for (const tables of games) {
    tables.slice(1).forEach((table, i) => {
      const entry = table.history.at(-1);
      const [before, after] = [viewFrom(tables[i], entry.seat), viewFrom(table, entry.seat)];
      const foreseen = viewWith(before, entry);
      if (after.phase === before.phase) expect(foreseen).toEqual(after);
      else expect(foreseen).toMatchObject({ phase: before.phase, history: after.history, legal: [], scores: null });
    });
  }
});

test("bids lie on the table until the first play, and a move until its seat's next turn", () => {
  const lying = (table) => [0, 1, 2].map((seat) => onTable(viewFrom(table, 0), seat)?.move);
  const crowned = play(dealt("lying"), "bid1", "pass", "bid3");
  expect(lying(crowned)).toEqual(["bid1", "pass", undefined]);
  const [card] = crowned.hands[2];
  expect(lying(play(crowned, card))).toEqual([undefined, undefined, card]);
  expect(lying(play(crowned, card, "pass", "pass"))).toEqual(["pass", "pass", undefined]);
});

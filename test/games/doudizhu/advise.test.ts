import { describe, expect, test } from "vitest";
import { spell, tally } from "../../../worker/cards/cards.ts";
import { knowledgeOf } from "../../../worker/games/doudizhu/bots/knowledge.ts";
import { doudizhu } from "../../../worker/games/doudizhu/game.ts";
import { BLANK_TRANSCRIPT, viewAt, withPlay } from "../../../worker/games/doudizhu/rules/transcript.ts";
import { ask, attempt, seeds, unwrap } from "../../support.ts";
import { randomGame, viewToMove } from "./tables.ts";

const { advise, hint } = doudizhu.operations;
const ranksOf = (cards) => spell(tally(cards));
const hand = "34456789TTJQQKA2R";

const questionAt = ({ hands, turn, history, kitty }) => ({
  hand: ranksOf(hands[turn]),
  plays: history.map(({ cards }) => ranksOf(cards) || "pass"),
  kitty: ranksOf(kitty),
});

const tables = seeds("advise", 3).flatMap((seed) => randomGame(seed, { landlord: 0 }).slice(0, -1));

test("a transcript gives the referee's view, and places no card that the landlord may have played", () => {
  for (const table of tables) {
    const { hand, plays, kitty } = questionAt(table);
    const transcript = plays.reduce((before, play) => unwrap(withPlay(before, play)), BLANK_TRANSCRIPT);
    const view = viewAt(transcript, table.turn, hand, kitty);
    const { turn, counts, previous, legal } = viewToMove(table);
    expect(view).toMatchObject({ turn, counts, previous, legal });
    const cards = [...view.hand, ...view.history.flatMap((entry) => entry.cards)];
    expect(new Set(cards).size).toBe(cards.length);
    const known = knowledgeOf(view).others.find(({ role }) => role === 0)?.known ?? [];
    expect(known.filter((count, rank) => count > tally(table.hands[0])[rank])).toEqual([]);
  }
});

test("wherever random play leads, it rates a few different legal moves, with or without the kitty", () => {
  for (const [index, table] of tables.entries()) {
    if (index % 4 > 0) continue;
    const { kitty, ...question } = questionAt(table);
    const { seat, chance, moves } = ask(advise, index % 8 ? question : { ...question, kitty });
    expect([seat, chance]).toEqual([table.turn, moves[0].chance]);
    expect(viewToMove(table).legal).toEqual(expect.arrayContaining(moves.map(({ move }) => move)));
    expect(new Set(moves.map(({ move }) => move)).size).toBe(moves.length);
    expect(moves.length).toBeLessThanOrEqual(5);
  }
});

test("only a win that nothing can stop is 100, and throwing it away shows", () => {
  const plays = ["3456789TJQKA", "pass", "pass", "55566", "pass", "pass"];
  const { moves, reason } = ask(advise, { hand: "3BR", plays });
  expect([moves[0], reason.code]).toEqual([{ move: "BR", chance: 100 }, "sure_win"]);
  expect(moves.slice(1).filter(({ chance }) => chance >= 100)).toEqual([]);
  expect(ask(advise, { hand: "346", plays }).chance).toBeLessThan(10);
});

test("17 cards are rated as landlord, and a good kitty helps", () => {
  const chanceOf = (cards, kitty) => ask(advise, { hand: cards, plays: [], kitty }).chance;
  expect(ask(advise, { hand, plays: [] })).toMatchObject({ seat: 0, moves: [], reason: { code: "as_landlord" } });
  expect(chanceOf("89TJQKKKAAA2222BR")).toBeGreaterThan(90);
  expect(chanceOf("33446678899JJQQKA")).toBeLessThan(30);
  expect(chanceOf(hand, "22B")).toBeGreaterThan(chanceOf(hand) + 20);
});

test("cards are read as people write them", () => {
  const typed = ask(advise, {
    hand: "大王 2 A K Q Q J 10 0 9 8 7 6 5 4 4 3",
    plays: ["对3", "不要", "过", "X"],
    kitty: " ",
  });
  expect(typed).toEqual(ask(advise, { hand, plays: ["33", "pass", "pass", "B"] }));
});

test.each([
  [{ plays: ["pass"] }, { code: "must_lead", moveIndex: 0 }],
  [{ plays: ["35", "what"] }, { code: "not_a_combination", moveIndex: 0 }],
  [{ plays: ["55", "33"] }, { code: "does_not_beat", moveIndex: 1 }],
  [{ plays: ["5", "Y"] }, { code: "bad_move", moveIndex: 1, args: { cause: "ambiguous_joker" } }],
  [{ plays: ["33445566778899TTJJQQ", "pass"] }, { code: "game_over", moveIndex: 1 }],
  [{ plays: ["33445566778899TTJJQQ"] }, { code: "game_over" }],
  [
    { plays: ["33445566778899TTJJ", "pass", "pass", "222"] },
    { code: "wrong_count", moveIndex: 3, args: { seat: 0, count: 3, expected: 2 } },
  ],
  [{ plays: ["444"] }, { code: "not_one_deck", args: { ranks: "4" } }],
  [
    { plays: ["3"], kitty: "R55" },
    { code: "not_one_deck", args: { ranks: "R" } },
  ],
  [
    { plays: ["33445566778899TTJJ"], kitty: "KKA" },
    { code: "not_one_deck", args: { cause: "kitty_not_held" } },
  ],
  [
    { hand: `${hand}555`, plays: [], kitty: "55B" },
    { code: "not_one_deck", args: { cause: "kitty_not_held" } },
  ],
  [{ plays: ["3", "pass", "pass"] }, { code: "wrong_count", args: { seat: 0, count: 17, expected: 19 } }],
  [{ hand: "hello", plays: [] }, { code: "bad_body" }],
  [{ hand: "", plays: [] }, { code: "bad_body" }],
  [
    { plays: ["3"], kitty: "55" },
    { code: "bad_body", args: { cause: "kitty_size" } },
  ],
])("%j is refused", (question, refusal) => {
  expect(attempt(advise, { hand, ...question })).toMatchObject(refusal);
});

describe("a hint with a move to compare", () => {
  // The landlord holds 333 5 66 77 8 9999 T JJ Q K 2 B.
  const request = { seed: "harvest", landlord: 0, moves: [] };

  test("rates it beside the expert's, even with kickers that the expert never considers", () => {
    const { move, moves } = ask(hint, { ...request, compare: "9999 2S B" });
    expect(moves[0].move).toBe(ask(hint, request).move);
    expect(moves[0].move).toBe(move);
    expect(moves.find((rated) => rated.move === "99992B").chance).toBeLessThan(moves[0].chance - 15);
  });

  test("rates nothing before the play, and refuses a move that is not legal", () => {
    expect(ask(hint, { seed: "harvest", moves: [], compare: "bid3" }).moves).toBeUndefined();
    for (const [compare, cause] of [
      ["AA", "not_in_hand"],
      ["what", "unreadable_move"],
    ])
      expect(attempt(hint, { ...request, compare })).toMatchObject({ code: "bad_body", args: { cause } });
  });
});

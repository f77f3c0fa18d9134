import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { doudizhu } from "../../../worker/games/doudizhu/game.ts";
import { viewFrom } from "../../../worker/games/doudizhu/referee.ts";
import { judgeSelection, unseenCards } from "../../../worker/games/doudizhu/rules/judge.ts";
import { formatMove, parseMove } from "../../../worker/games/doudizhu/rules/notation.ts";
import { ask, attempt, detailOf, seeds } from "../../support.ts";
import { dealt, endgame, HOUSE, play, randomGame, viewToMove } from "./tables.ts";

const { operations } = doudizhu;
const seed = "banana";
const words = (moves) => moves.split(" ");

describe("bidding", () => {
  test.each([
    ["pass pass", { phase: "bidding", turn: 2, landlord: null, kitty: null, stake: 0 }],
    ["bid3", { phase: "playing", turn: 0, landlord: 0, stake: 3, counts: [20, 17, 17] }],
    ["pass bid2 pass pass", { phase: "playing", turn: 1, landlord: 1, bid: 2, counts: [17, 20, 17] }],
    ["pass pass bid1 bid2 pass", { phase: "bidding", turn: 2, bid: 2 }],
    ["pass pass pass", { phase: "over", turn: null, landlord: null, scores: [0, 0, 0] }],
  ])("%s", (moves, view) => {
    expect(ask(operations.play, { seed, moves: words(moves) }).view).toMatchObject(view);
  });

  test("three passes are a draw, and a set landlord skips the bidding", () => {
    expect(ask(operations.play, { seed, moves: words("pass pass pass") }).status).toBe("drawn");
    expect(ask(operations.position, { seed, landlord: 2 }).view).toMatchObject({ turn: 2, bid: 1, stake: 1 });
  });
});

describe("house rules", () => {
  const viewAfter = (options, moves) => ask(operations.play, { seed, ...options, moves: words(moves) }).view;

  test.each([
    ["call", { phase: "bidding", turn: 1, bid: 1, stake: 1, landlord: null }],
    ["call pass pass", { phase: "playing", turn: 0, landlord: 0, stake: 1, counts: [20, 17, 17] }],
    ["pass pass call", { phase: "playing", landlord: 2 }],
    ["pass call rob", { phase: "bidding", turn: 1, stake: 2 }],
    ["call rob rob pass", { phase: "playing", landlord: 2, bid: 1, stake: 4 }],
    ["叫地主 抢地主 不抢 抢", { phase: "playing", landlord: 0, stake: 4 }],
    ["pass pass pass", { phase: "over", landlord: null, scores: [0, 0, 0] }],
  ])("robbing: %s", (moves, view) => {
    expect(viewAfter({ bidding: "rob" }, moves)).toMatchObject(view);
  });

  test.each([
    [
      { first: 2 },
      "bid3",
      { phase: "doubling", turn: 0, landlord: 2, counts: [17, 17, 20], legal: ["pass", "double"] },
    ],
    [{ landlord: 1 }, "加倍 不加倍", { phase: "doubling", turn: 1, doubled: [false, false, true], stake: 1 }],
    [{ landlord: 1 }, "pass pass double", { phase: "playing", turn: 1, doubled: [false, true, false], previous: null }],
  ])("doubling with %o: %s", (options, moves, view) => {
    expect(viewAfter({ doubling: true, ...options }, moves)).toMatchObject(view);
  });

  test.each([
    [
      [false, false, false],
      [4, -2, -2],
    ],
    [
      [false, true, false],
      [6, -4, -2],
    ],
    [
      [true, false, false],
      [8, -4, -4],
    ],
    [
      [true, false, true],
      [12, -4, -8],
    ],
  ])("each peasant settles with the landlord by their own two doubles: %j", (doubled, scores) => {
    const table = { ...endgame("3555562", "4BR", "77"), doubled };
    const end = play(table, ...words("3 4 pass 2 pass pass 5555 pass pass 6"));
    expect(viewFrom(end, 0)).toMatchObject({ stake: 2, scores });
  });

  test.each([
    [{}, "call", "bid"],
    [HOUSE, "bid1", "call"],
    [HOUSE, "rob", "call"],
    [HOUSE, "call call", "rob"],
    [HOUSE, "call pass pass 3", "double"],
    [{}, "bid3 double", "play"],
  ])("with %o, %s is refused where the offer is to %s", (options, moves, offer) => {
    const refusal = attempt(operations.play, { seed, ...options, moves: words(moves) });
    expect(refusal).toMatchObject({ code: "wrong_phase", args: { offer } });
  });

  test("they leave the cards alone, and their usual values name the usual game", () => {
    expect(dealt(seed, { ...HOUSE, first: 1 }).hands).toEqual(dealt(seed).hands);
    const usual = { bidding: "points", doubling: false, first: 0 };
    expect(ask(operations.position, { seed, landlord: 1, ...usual })).toEqual(
      ask(operations.position, { seed, landlord: 1 }),
    );
    for (const other of [{ bidding: "rob" }, { first: 1 }])
      expect(attempt(operations.position, { seed, landlord: 1, ...other }).args.cause).toBe("cannot_go_together");
  });
});

test.each([
  ["a plain win", "3 4 pass 2 pass pass 5555 pass pass 6", null, [4, -2, -2]],
  ["a spring with a bomb", "5555 pass pass 2 pass pass 3 pass pass 6", "spring", [8, -4, -4]],
  ["an anti-spring with the rocket", "3 BR pass pass 4", "anti_spring", [-8, 4, 4]],
  ["a loss after two plays", "3 pass pass 6 pass 7 pass pass 7", null, [-2, 1, 1]],
])("scores: %s", (_, moves, spring, scores) => {
  expect(play(endgame("3555562", "4BR", "77"), ...words(moves))).toMatchObject({ phase: "over", spring, scores });
});

describe("refusals", () => {
  test.each([
    ["0:pass 0:pass", "not_your_turn"],
    ["1:3", "not_your_turn"],
    ["3", "wrong_phase"],
    ["bid3 bid1", "wrong_phase"],
    ["bid2 bid2", "bid_too_low"],
    ["bid3 pass", "must_lead"],
    ["bid3 33333", "not_in_hand"],
    ["bid4", "bad_move"],
    ["3:pass", "bad_move"],
    ["bid3 RS", "bad_move"],
    ["pass pass pass bid1", "game_over"],
  ])("%s: %s", (moves, code) => {
    const refusal = attempt(operations.play, { seed, moves: words(moves) });
    expect(refusal).toMatchObject({ code, moveIndex: words(moves).length - 1 });
  });

  test("a selection is named, or refused in words", () => {
    const table = endgame("33334444556", "57", "A");
    const view = viewToMove(table);
    expect(judgeSelection(view, ["5C", "5D"]).value).toEqual({
      seat: 0,
      move: "5D5C",
      type: "pair",
      cards: ["5D", "5C"],
    });
    expect(detailOf(judgeSelection(view, view.hand.slice(0, 8)), doudizhu)).toBe("33334444 is not a combination.");
    expect(judgeSelection(view, ["5D", "5D"])).toMatchObject({ code: "not_in_hand", args: { card: "5D" } });
    expect(judgeSelection(viewFrom(table, 2), ["AD"]).code).toBe("not_your_turn");
    expect(detailOf(judgeSelection(viewToMove(play(table, "6")), ["5H"]), doudizhu)).toMatch(/^5 does not beat 6\./);
  });
});

describe("notation", () => {
  test("a bare rank takes the first card that is not named", () => {
    expect(play(endgame("55556", "3", "4"), "5D55").history.at(-1)).toMatchObject({
      move: "555D",
      cards: ["5D", "5C", "5H"],
    });
    expect(play(endgame("TTTT6", "3", "4"), "0:10s10").history.at(-1)).toMatchObject({
      move: "TTS",
      cards: ["TD", "TS"],
    });
  });

  test("any text is refused, or has a canonical form that reads as itself", () => {
    const piece = fc.constantFrom(..."0123459tjqkabrdchs:,-", "10", "bid", "pass", "1:", "🃏");
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: piece, maxLength: 6 }), fc.string({ unit: "binary" })), (text) => {
        const move = parseMove(text);
        if (!move.ok) return void expect(move.code).toBe("bad_move");
        const canonical = formatMove(move.value);
        expect(formatMove(parseMove(canonical.toLowerCase()).value)).toBe(canonical);
      }),
      { numRuns: 2000 },
    );
  });
});

test("in random games no card is lost, no secret shows, and the scores add up", () => {
  for (const [index, seed] of seeds("random", 26).entries()) {
    const tables = randomGame(seed, { bombs: index % 13 });
    const { scores, stake, landlord } = viewFrom(tables.pop(), 0);
    expect(scores.map(Math.abs)).toEqual([0, 1, 2].map((seat) => (seat === landlord ? 2 * stake : stake)));
    expect(scores[0] + scores[1] + scores[2]).toBe(0);
    for (const table of tables) {
      const view = viewToMove(table);
      const others = [
        ...table.hands.filter((_, seat) => seat !== view.seat).flat(),
        ...(view.kitty ? [] : table.kitty),
      ];
      expect(unseenCards(view).sort()).toEqual(others.sort());
      const text = JSON.stringify({ ...view, kitty: null });
      expect(others.filter((card) => text.includes(`"${card}"`))).toEqual([]);
    }
  }
});

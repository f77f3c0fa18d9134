import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bulls } from "../../../worker/games/bulls/game.ts";
import { Random } from "../../../worker/kit/random.ts";
import { ask, attempt } from "../../support.ts";
import {
  allCodes,
  averageCaseOf,
  CLASSIC,
  clueFor,
  fitting,
  isCode,
  LARGEST,
  MASTERMIND,
  VARIANTS,
  worstCaseOf,
} from "./reference.ts";

const { solve } = bulls.operations;
const clue = (guess, bulls, cows) => ({ guess, bulls, cows });

describe("advice", () => {
  test.each(VARIANTS)("in %o is true to the candidates, and splits them", (variant) => {
    const random = Random.from(JSON.stringify(variant));
    const secret = random.pick(allCodes(variant));
    const history = [];
    for (let left = allCodes(variant); left.length > 1; ) {
      const compare = random.pick(allCodes(variant));
      const { guess, reason, ...advice } = ask(solve, { ...variant, history, compare });
      expect(advice).toEqual({
        remaining: left.length,
        candidates: left.slice(0, 20),
        worstCase: worstCaseOf(left, guess),
        averageCase: expect.closeTo(averageCaseOf(left, guess), 1.9),
        compared: {
          guess: compare,
          fits: left.includes(compare),
          worstCase: worstCaseOf(left, compare),
          averageCase: expect.closeTo(averageCaseOf(left, compare), 1.9),
        },
      });
      expect(isCode(variant, guess)).toBe(true);
      expect(advice.worstCase).toBeLessThan(left.length);
      if (reason.code !== "optimal_guess") expect(left.includes(guess)).toBe(reason.code !== "probing_guess");
      history.push(clueFor(secret, compare));
      left = fitting(left, history.slice(-1));
    }
  });

  test("names the end of the game", () => {
    const history = [clue("012", 0, 3)];
    const adviceAfter = (...more) => ask(solve, { length: 3, history: [...history, ...more] });
    expect(adviceAfter()).toMatchObject({ guess: "120", reason: { code: "two_candidates", args: { other: "201" } } });
    const last = { remaining: 1, guess: "201", worstCase: 0, compared: null };
    expect(adviceAfter(clue("120", 0, 3))).toMatchObject({ ...last, reason: { code: "only_candidate" } });
    expect(adviceAfter(clue("201", 3, 0))).toMatchObject({ ...last, reason: { code: "already_found" } });
  });

  test("prefers a guess that cannot win when it tells more", () => {
    // Six secrets differ in their last digit alone, so each of them would rule out only itself.
    const advice = ask(solve, { history: ["0123", "0132", "3120"].map((guess) => clueFor("0129", guess)) });
    expect(advice).toMatchObject({ remaining: 6, reason: { code: "probing_guess" } });
    expect(advice.worstCase).toBeLessThan(5);
  });

  test("takes twenty guesses that tell next to nothing", () => {
    expect(ask(solve, { ...LARGEST, history: Array(20).fill(clue("00000", 0, 0)) }).remaining).toBe(9 ** 5);
  });

  test("reads guesses as moves are read", () => {
    const typed = ask(solve, { history: [clue("０１ ２３", 1, 1)], compare: " 4567" });
    expect(typed).toEqual(ask(solve, { history: [clue("0123", 1, 1)], compare: "4567" }));
  });
});

describe("a refusal", () => {
  const opening = clue("0123", 0, 0);

  test.each([
    [clue("012", 0, 0), "wrong_length", undefined],
    [clue("0112", 0, 0), "repeated_digit", undefined],
    [clue("01x3", 0, 0), "bad_move", "not_digits"],
    [clue("4567", 0, 0), "contradiction", undefined],
    [clue("4567", 3, 1), "contradiction", "impossible_score"],
    [clue("4567", 6, 0), "contradiction", "impossible_score"],
    [clue("4567", 3, -1), "contradiction", "impossible_score"],
  ])("of %o is %s, with its index", (faulty, code, cause) => {
    const refusal = attempt(solve, { history: [opening, faulty, opening] });
    expect([refusal.code, refusal.args.cause, refusal.moveIndex]).toEqual([code, cause, 1]);
  });

  test("of the guess to compare has the next index", () => {
    expect(attempt(solve, { history: [opening], compare: "1" })).toMatchObject({ code: "wrong_length", moveIndex: 1 });
  });

  test("meets a twenty-first guess", () => {
    expect(attempt(solve, { history: Array(21).fill(opening) })).toMatchObject({
      kind: "oversized",
      code: "too_large",
    });
  });

  test("blames the first score that leaves no secret, whatever the scores are", () => {
    const variant = { length: 3, symbols: 7, repeats: true };
    const codes = allCodes(variant);
    const count = fc.oneof({ arbitrary: fc.nat(1), weight: 12 }, fc.integer({ min: -6, max: 6 }), fc.maxSafeInteger());
    const clues = fc.record({ guess: fc.constantFrom(...codes), bulls: count, cows: count });
    fc.assert(
      fc.property(fc.array(clues, { maxLength: 20 }), (history) => {
        const blamed = history.findIndex((_, index) => fitting(codes, history.slice(0, index + 1)).length === 0);
        expect(attempt(solve, { ...variant, history })).toMatchObject(
          blamed < 0 ? { ok: true } : { code: "contradiction", moveIndex: blamed },
        );
      }),
      { numRuns: 300 },
    );
  });

  test.each([CLASSIC, MASTERMIND])("in %o suspects each score without which the others fit", (variant) => {
    const random = Random.from("slips");
    const codes = allCodes(variant);
    const seen = new Set();
    for (let game = 0; game < 25; game++) {
      const secret = random.pick(codes);
      const history = Array.from({ length: 3 + random.below(6) }, () => clueFor(secret, random.pick(codes)));
      for (let slips = 1 + random.below(2); slips > 0; slips--) random.pick(history).cows = random.below(5);
      if (fitting(codes, history).length > 0) continue;
      const without = history.map((_, index) => fitting(codes, history.toSpliced(index, 1)));
      const suspects = [...history.keys()].filter((index) => without[index].length > 0);
      const agreed = without.flat().length === 1 ? without.flat()[0] : null;
      const left = without.flat().sort();
      const { args } = attempt(solve, { ...variant, history });
      expect(args).toMatchObject({ suspects, secret: agreed, remaining: left.length, candidates: left.slice(0, 20) });
      if (left.length === 0) expect(args.next).toBeNull();
      else expect(worstCaseOf(left, args.next)).toBeLessThan(left.length);
      seen.add(agreed ? "agreed" : suspects.length > 0 ? "open" : "none");
    }
    expect([...seen].sort()).toEqual(["agreed", "none", "open"]);
  });

  test.each([CLASSIC, MASTERMIND])("in %o still leads to the secret after one wrong score", (variant) => {
    const random = Random.from("one slip");
    const codes = allCodes(variant);
    for (let game = 0; game < 40; game++) {
      const secret = random.pick(codes);
      const history = [];
      while (history.at(-1)?.guess !== secret) {
        expect(history.length).toBeLessThan(12);
        const answer = attempt(solve, { ...variant, history });
        const scored = clueFor(secret, answer.ok ? answer.value.guess : answer.args.next);
        if (history.length === game % 3) scored.cows += scored.cows > 0 ? -1 : 1;
        history.push(scored);
      }
    }
  });

  test("gives a next guess when nearly every secret fits all scores but one", () => {
    const { args } = attempt(solve, { ...LARGEST, history: [clue("00000", 0, 0), clue("00000", 1, 0)] });
    expect(args.remaining).toBe(9 ** 5 + 5 * 9 ** 4);
    expect(new Set(args.next).size).toBeGreaterThan(2);
  });
});

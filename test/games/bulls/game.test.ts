import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bulls } from "../../../worker/games/bulls/game.ts";
import { drawSecret } from "../../../worker/games/bulls/generate.ts";
import { scoreOf } from "../../../worker/games/bulls/rules/score.ts";
import { ask, attempt, detailOf, seeds } from "../../support.ts";
import { checkGuarantees, optionSets } from "./guarantees.ts";
import { allCodes, CLASSIC, clueFor, isCode, MASTERMIND } from "./reference.ts";

const { play, solution } = bulls.operations;
const seed = "banana";
const [secret] = ask(solution, { seed }).moves;

describe("the secret", () => {
  test.each(optionSets)("keeps its guarantees with %o", (options) => {
    for (const seed of seeds("guarantees", 10)) checkGuarantees(seed, options);
  });

  test.each([CLASSIC, MASTERMIND])("is each code for exactly one run of draws, with %o", (variant) => {
    const secrets = allCodes(variant).map((_, run) => {
      let rest = run;
      const below = (bound) => {
        const draw = rest % bound;
        rest = Math.floor(rest / bound);
        return draw;
      };
      return drawSecret(variant, { below });
    });
    expect(secrets.sort()).toEqual(allCodes(variant));
  });
});

describe("a score", () => {
  test.each([
    ["1234", "1563", 1, 1],
    ["0011", "1100", 0, 4],
    ["0001", "1110", 0, 2],
    ["1233", "3333", 2, 0],
  ])("of secret %s and guess %s is %iA%iB", (secret, guess, bulls, cows) => {
    expect(scoreOf(secret, guess)).toEqual({ bulls, cows });
  });

  test("follows the rule for every way of repeating digits", () => {
    const codes = allCodes({ length: 5, symbols: 3, repeats: true });
    const scored = (score) => codes.flatMap((secret) => codes.map((guess) => score(secret, guess)));
    const written = ({ bulls, cows }) => `${bulls}A${cows}B`;
    expect(scored(scoreOf).map(written)).toEqual(scored(clueFor).map(written));
  });
});

describe("a game", () => {
  const misses = ["0123", "4567"];

  test("hides the secret until the last guess is used", () => {
    const before = ask(play, { seed, guesses: 3, moves: misses });
    expect(before).toMatchObject({ status: "playing", view: { ...CLASSIC, guessesLeft: 1, secret: null } });
    expect(JSON.stringify(before)).not.toContain(secret);
    const after = ask(play, { seed, guesses: 2, moves: misses });
    expect(after).toMatchObject({ status: "lost", view: { guessesLeft: 0, secret } });
  });

  test("can be won with the last guess", () => {
    const position = ask(play, { seed, guesses: 3, moves: [...misses, secret] });
    expect(position).toMatchObject({ status: "won", view: { guessesLeft: 0, secret } });
  });

  test("takes no guess after the win", () => {
    expect(attempt(play, { seed, moves: [secret, "0123"] })).toMatchObject({ code: "game_over", moveIndex: 1 });
  });
});

describe("a guess", () => {
  test.each([
    ["", "bad_move", { cause: "not_digits", text: "" }],
    ["12a4", "bad_move", { cause: "not_digits", text: "12a4" }],
    ["999", "wrong_length", { length: 4, given: 3 }],
    ["9119", "repeated_digit", { digit: 1 }],
    ["0126", "unknown_digit", { digit: 6, max: 5 }],
  ])("%j is refused with %s", (guess, code, args) => {
    expect(attempt(play, { seed, symbols: 6, moves: [guess] })).toMatchObject({ code, args, moveIndex: 0 });
  });

  test("is read as phones type it", () => {
    expect(ask(play, { seed, moves: [" ０１ 2３"] }).moves).toEqual(["0123"]);
  });

  test("of any text is taken if it is a code, and otherwise refused with a sentence", () => {
    const texts = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[0-9 ]{3,6}$/));
    fc.assert(
      fc.property(fc.constantFrom(...optionSets), texts, (variant, text) => {
        const result = attempt(play, { seed, ...variant, moves: [text] });
        expect(result.ok).toBe(isCode(variant, text.normalize("NFKC").replace(/\s/g, "")));
        if (!result.ok)
          expect({ ...result, text: detailOf(result, bulls) }).toMatchObject({
            kind: "forbidden",
            moveIndex: 0,
            text: expect.stringMatching(/\.$/),
          });
      }),
      { numRuns: 1000 },
    );
  });
});

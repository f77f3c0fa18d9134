import { expect, test } from "vitest";
import { bulls } from "../../../worker/games/bulls/game.ts";
import { STRATEGY_TABLE } from "../../../worker/games/bulls/hints/strategy-table.ts";
import { ask, attempt, seeds, unwrap } from "../../support.ts";
import { allCodes, CLASSIC, clueFor, fitting, MASTERMIND, partsOf, VARIANTS } from "./reference.ts";

const { hint, play, solve } = bulls.operations;

/** Follows the advice against all the secrets, and counts the guesses. `first` replaces the next advice. */
function follow(variant, secrets, history = [], first = undefined) {
  const { guess: advised, reason } = unwrap(attempt(solve, { ...variant, history }));
  const below = partsOf(secrets, first ?? advised).map((part) =>
    follow(variant, part.secrets, [...history, part.clue]),
  );
  return {
    total: below.reduce((sum, { total }) => sum + total, secrets.length),
    worst: 1 + Math.max(0, ...below.map(({ worst }) => worst)),
    optimal: below.reduce((sum, { optimal }) => sum + optimal, Number(reason.code === "optimal_guess")),
  };
}

test.each([undefined, "9876", "3120", "5091"])("the classic game takes Tanaka's minimum after opening %s", (first) => {
  const entries = STRATEGY_TABLE.trim().split(/\s/).length;
  expect(follow(CLASSIC, allCodes(CLASSIC), [], first)).toEqual({ total: 26_274, worst: 7, optimal: entries });
});

test("a later guess that mirrors the advised one stays on the strategy", () => {
  const opening = { guess: "0123", bulls: 0, cows: 1 };
  const secrets = fitting(allCodes(CLASSIC), [opening]);
  const { guess } = ask(solve, { history: [opening] });
  // Reversing the places and renaming the digits so leaves 0123 as it is.
  const mirrored = Array.from(guess, (digit) => "3210987654"[digit]).reverse();
  expect(mirrored.join("")).not.toBe(guess);
  expect(follow(CLASSIC, secrets, [opening], mirrored.join(""))).toEqual(follow(CLASSIC, secrets, [opening]));
});

test("a guess off the strategy ends the claim to be optimal", () => {
  const history = ["0123", "0124"].map((guess) => clueFor("5067", guess));
  expect(ask(solve, { history }).reason.code).toMatch(/^(candidate|probing)_guess$/);
});

test("Mastermind takes at most 5,700 guesses, 6 at worst", () => {
  const { total, worst, optimal } = follow(MASTERMIND, allCodes(MASTERMIND));
  expect(total).toBeLessThanOrEqual(5700);
  expect(worst).toBeLessThanOrEqual(6);
  expect(optimal).toBe(0);
});

test.each(VARIANTS)("hints are the solver's advice, and win %o within nine guesses", (variant) => {
  for (const seed of seeds("hints", 3)) {
    const puzzle = { seed, ...variant, guesses: 9 };
    let position = ask(play, { ...puzzle, moves: [] });
    while (position.status === "playing") {
      const { guess, reason, remaining, worstCase } = ask(solve, { ...variant, history: position.view.history });
      expect(ask(hint, { ...puzzle, moves: position.moves })).toEqual({ move: guess, reason, remaining, worstCase });
      position = ask(play, { ...puzzle, moves: [...position.moves, guess] });
    }
    expect(position.status).toBe("won");
  }
});

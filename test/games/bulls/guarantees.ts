import assert from "node:assert/strict";
import { bulls } from "../../../worker/games/bulls/game.ts";
import { CLASSIC, clueFor, isCode, VARIANTS } from "./reference.ts";

export const optionSets = VARIANTS;

function answerOf(result) {
  assert.ok(result.ok, result.code);
  return result.value;
}

/** The secret is an allowed code whatever `guesses` is, stays hidden, scores by the rules, and wins. */
export function checkGuarantees(seed, options) {
  const { solution, play } = bulls.operations;
  const puzzle = { ...options, seed };
  const { moves } = answerOf(solution.call(puzzle));
  const [secret] = moves;
  assert.ok(moves.length === 1 && isCode({ ...CLASSIC, ...options }, secret), `${moves} is not an allowed secret`);
  assert.deepEqual(answerOf(solution.call({ ...puzzle, guesses: 1 })).moves, moves);

  const [guess] = ["01234", "12345"].map((digits) => digits.slice(0, secret.length)).filter((code) => code !== secret);
  const { status, view } = answerOf(play.call({ ...puzzle, guesses: 2 }, { moves: [guess] }));
  const clue = clueFor(secret, guess);
  assert.deepEqual([status, view.secret], ["playing", null]);
  assert.deepEqual(view.history, [{ ...clue, score: `${clue.bulls}A${clue.cows}B` }]);
  assert.equal(answerOf(play.call({ ...puzzle, guesses: 2 }, { moves: [guess, secret] })).status, "won");
}

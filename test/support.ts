import { expect } from "vitest";
import { problemOf } from "../worker/http/problem.ts";
import { splitInput } from "../worker/kit/operation.ts";

export function unwrap(result) {
  if (!result.ok) expect.fail(`Refused with ${result.code}: ${JSON.stringify(result.args)}`);
  return result.value;
}

/** An operation's result for one flat request: `attempt(bulls.operations.play, { seed, moves })`. */
export function attempt(operation, input) {
  const { parameters, body } = splitInput(operation, input);
  return operation.call(parameters, body);
}

/** The answer to a request that must succeed, checked against the operation's own schema. */
export function ask(operation, input) {
  const answer = unwrap(attempt(operation, input));
  expect(operation.answer.parse(answer)).toEqual(answer);
  return answer;
}

/** A refusal's English text. Name the game if the words are its own. */
export const detailOf = (refusal, game) => problemOf(refusal, "en", game).detail;

export const seeds = (label, count) => Array.from({ length: count }, (_, i) => `${label}-${i}`);

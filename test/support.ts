import { expect } from "vitest";
import { referenceFor } from "../worker/http/openapi.ts";
import { problemOf } from "../worker/http/problem.ts";
import { routes } from "../worker/http/routes.ts";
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

/** What the API's reference says of an operation: its `example`, and the schema of its `answer` if that is JSON. */
export const referenceTo = (operation) => referenceFor(routes.find((route) => route.operation === operation));

/** The answer to a request that must succeed, checked against the operation's own schema. */
export function ask(operation, input) {
  const answer = unwrap(attempt(operation, input));
  const schema = referenceTo(operation).answer;
  if (schema) expect(schema.parse(answer)).toEqual(answer);
  return answer;
}

/** A refusal's English text. Name the game if the words are its own. */
export const detailOf = (refusal, game) => problemOf(refusal, "en", game).detail;

export const seeds = (label, count) => Array.from({ length: count }, (_, i) => `${label}-${i}`);

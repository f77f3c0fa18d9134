import { readParameters } from "../kit/parameters.ts";
import { ok, type Result } from "../kit/result.ts";
import { drawSeed } from "../kit/seed.ts";
import { parseBody } from "./body.ts";
import { readQuery } from "./query.ts";
import { respondWithJson, respondWithText } from "./respond.ts";
import type { Route } from "./routes.ts";

/** Everything between a request's URL and body text and its response. It is synchronous, so warm-up can run it. */
export function answer({ operation, cache }: Route, url: string, bodyText: string): Result<Response> {
  const entries = readQuery(url);
  const given = entries.ok ? readParameters(operation.parameters, entries.value) : entries;
  if (!given.ok) return given;
  const body = operation.body ? parseBody(bodyText, operation.textField) : ok(undefined);
  if (!body.ok) return body;

  const parameters = operation.wantsSeed?.(given.value) ? { ...given.value, seed: drawSeed(crypto) } : given.value;
  const result = operation.call(parameters, body.value);
  if (!result.ok) return result;
  return ok(
    operation.mediaType
      ? respondWithText(String(result.value), operation.mediaType, cache(given.value))
      : respondWithJson(result.value, cache(given.value)),
  );
}

import { Hono, type HonoRequest } from "hono";
import { ok, type Refusal, type Result } from "../kit/result.ts";
import { excerpt } from "../kit/message.ts";
import { answer } from "./answer.ts";
import { readBody } from "./body.ts";
import { openApiText } from "./openapi.ts";
import { problem, problemOf } from "./problem.ts";
import { parametersIn } from "./query.ts";
import { CACHE, type Content, JSON_TYPE, respondToPreflight, respondWith, respondWithProblem } from "./respond.ts";
import { gameList, type Route, routes } from "./routes.ts";
import { say } from "./messages/en.ts";

/**
 * The whole API under /v1. It needs no bindings, and leaves every other path alone.
 *
 * @example
 * import { app as sameseed } from "sameseed/app";
 * const site = new Hono().route("/puzzles", sameseed); // serves /puzzles/v1/sudoku
 */
export const app = new Hono();

const refuse = (refusal: Refusal): Response => respondWithProblem(problemOf(refusal));

/** Reads the body first and always: one left unread can break the connection for the next request. */
function handle(path: string, respond: (request: HonoRequest, body: string) => Response): void {
  app.all(path, async ({ req }) => {
    if (req.method === "OPTIONS") return respondToPreflight(req.header("access-control-request-headers"));
    const body = req.method === "GET" || req.method === "HEAD" ? ok("") : await readBody(req);
    return body.ok ? respond(req, body.value) : refuse(body);
  });
}

function serve(path: string, method: Route["method"], find: (url: string, body: string) => Result<Content>): void {
  const allowed = method === "GET" ? ["GET", "HEAD"] : [method];
  handle(path, (request, body) => {
    if (!allowed.includes(request.method)) {
      const sentence = say("method_not_allowed", { method: excerpt(request.method), allowed: method });
      return respondWithProblem(problem(405, sentence), { allow: [...allowed, "OPTIONS"].join(", ") });
    }
    const content = find(request.url, body);
    return content.ok ? respondWith(content.value) : refuse(content);
  });
}

for (const route of routes) serve(route.path, route.method, (url, body) => answer(route, url, body));

serve("/v1/openapi.json", "GET", (url) => {
  const given = parametersIn(url, {});
  return given.ok ? ok({ text: openApiText(), type: JSON_TYPE, cache: CACHE.revalidate }) : given;
});

// A route, not `notFound`: Hono drops a mounted app's `notFound`.
handle("/v1/*", ({ path }) => {
  const sentence = say("not_found", { path: excerpt(path), games: gameList.map(({ id }) => id) });
  return respondWithProblem(problem(404, sentence));
});

app.onError((error) => {
  console.error(error);
  return respondWithProblem(problem(500, say("internal_error")));
});

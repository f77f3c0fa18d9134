import { Hono, type HonoRequest } from "hono";
import { excerpt } from "../kit/message.ts";
import { ok, type Refusal, type Result } from "../kit/result.ts";
import { answer } from "./answer.ts";
import { readBody } from "./body.ts";
import { message } from "./messages/index.ts";
import { openApiText } from "./openapi.ts";
import { problem, problemOf } from "./problem.ts";
import { languageIn, parametersIn } from "./query.ts";
import { CACHE, type Content, JSON_TYPE, respondToPreflight, respondWith, respondWithProblem } from "./respond.ts";
import { gameList, type Route, routes } from "./routes.ts";

/**
 * The whole API under /v1. It needs no bindings, and leaves every other path alone.
 *
 * @example
 * import { app as sameseed } from "sameseed/app";
 * const site = new Hono().route("/puzzles", sameseed); // serves /puzzles/v1/sudoku
 */
export const app = new Hono();

const refuse = (refusal: Refusal, url: string, game?: Route["game"]): Response =>
  respondWithProblem(problemOf(refusal, languageIn(url), game));

/** Reads the body first and always: one left unread can break the connection for the next request. */
function handle(path: string, respond: (request: HonoRequest, body: string) => Response): void {
  app.all(path, async ({ req }) => {
    if (req.method === "OPTIONS") return respondToPreflight(req.header("access-control-request-headers"));
    const body = req.method === "GET" || req.method === "HEAD" ? ok("") : await readBody(req);
    return body.ok ? respond(req, body.value) : refuse(body, req.url);
  });
}

function serve(
  { path, method, game }: Pick<Route, "path" | "method" | "game">,
  find: (url: string, body: string) => Result<Content>,
): void {
  const allowed = method === "GET" ? ["GET", "HEAD"] : [method];
  handle(path, (request, body) => {
    if (!allowed.includes(request.method)) {
      const cause = message("method_not_allowed", { method: excerpt(request.method), allowed: method });
      return respondWithProblem(problem(405, cause, languageIn(request.url)), {
        allow: [...allowed, "OPTIONS"].join(", "),
      });
    }
    const content = find(request.url, body);
    return content.ok ? respondWith(content.value) : refuse(content, request.url, game);
  });
}

for (const route of routes) serve(route, (url, body) => answer(route, url, body));

serve({ path: "/v1/openapi.json", method: "GET" }, (url) => {
  const given = parametersIn(url, {});
  return given.ok ? ok({ body: openApiText(), type: JSON_TYPE, cache: CACHE.revalidate }) : given;
});

// A route, not `notFound`: Hono drops a mounted app's `notFound`.
handle("/v1/*", ({ path, url }) => {
  const cause = message("not_found", { path: excerpt(path), games: gameList.map(({ id }) => id) });
  return respondWithProblem(problem(404, cause, languageIn(url)));
});

app.onError((error, { req }) => {
  console.error(error);
  return respondWithProblem(problem(500, message("internal_error"), languageIn(req.url)));
});

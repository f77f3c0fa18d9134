import { type Context, Hono, type HonoRequest } from "hono";
import { excerpt } from "../kit/message.ts";
import { ok, type Refusal, type Result } from "../kit/result.ts";
import { answer } from "./answer.ts";
import { readBody } from "./body.ts";
import { message } from "./messages/index.ts";
import { openApiText } from "./openapi.ts";
import { problem, problemOf } from "./problem.ts";
import { languageIn, parametersIn } from "./query.ts";
import { CACHE, type Content, JSON_TYPE, respondToPreflight, respondWith, respondWithProblem } from "./respond.ts";
import { gamesOf, type Route, routes } from "./routes.ts";

type Handler = (context: Context) => Promise<Response>;

const refuse = (refusal: Refusal, url: string, game?: Route["game"]): Response =>
  respondWithProblem(problemOf(refusal, languageIn(url), game));

/** Reads the body first and always: one left unread can break the connection for the next request. */
function withBody(respond: (request: HonoRequest, body: string) => Response): Handler {
  return async ({ req }) => {
    if (req.method === "OPTIONS") return respondToPreflight(req.header("access-control-request-headers"));
    const body = req.method === "GET" || req.method === "HEAD" ? ok("") : await readBody(req);
    return body.ok ? respond(req, body.value) : refuse(body, req.url);
  };
}

function handlerFor(
  { method, game }: Pick<Route, "method" | "game">,
  find: (url: string, body: string) => Result<Content>,
): Handler {
  const allowed = method === "GET" ? ["GET", "HEAD"] : [method];
  return withBody((request, body) => {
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

/** A Hono app that serves these routes, and the OpenAPI document for them. */
export function appFor(served: readonly Route[]): Hono {
  const api = new Hono();
  for (const route of served) {
    const handler = handlerFor(route, (url, body) => answer(route, url, body));
    api.all(route.path, handler);
  }

  const openApi = handlerFor({ method: "GET" }, (url) => {
    const given = parametersIn(url, {});
    return given.ok ? ok({ body: openApiText(served), type: JSON_TYPE, cache: CACHE.revalidate }) : given;
  });
  api.all("/v1/openapi.json", openApi);

  const unknownRoute = withBody(({ path, url }) => {
    const cause = message("not_found", { path: excerpt(path), games: gamesOf(served).map(({ id }) => id) });
    return respondWithProblem(problem(404, cause, languageIn(url)));
  });
  // Not a route: Hono drops a mounted app's `notFound`, and so unknown paths stay the host's.
  api.notFound((context) =>
    /^\/v1(\/|$)/.test(context.req.path) ? unknownRoute(context) : context.text("404 Not Found", 404),
  );

  return api.onError((error, { req }) => {
    console.error(error);
    return respondWithProblem(problem(500, message("internal_error"), languageIn(req.url)));
  });
}

/**
 * The whole API under /v1. It needs no bindings, and where it is mounted it leaves every other path to its host.
 *
 * @example
 * import { app as sameseed } from "sameseed/app";
 * const site = new Hono().route("/puzzles", sameseed); // serves /puzzles/v1/sudoku
 */
export const app: Hono = appFor(routes);

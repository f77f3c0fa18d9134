import { type Context, Hono } from "hono";
import { getPath } from "hono/utils/url";
import { excerpt } from "../kit/message.ts";
import { ok, type Refusal, type Result } from "../kit/result.ts";
import { answer } from "./answer.ts";
import { readBody } from "./body.ts";
import { message } from "./messages/index.ts";
import { problem, problemOf } from "./problem.ts";
import { languageIn, parametersIn } from "./query.ts";
import { CACHE, type Content, JSON_TYPE, respondToPreflight, respondWith, respondWithProblem } from "./respond.ts";
import { gamesOf, type Route } from "./route-table.ts";

/** Far longer than any route, under any prefix, even with every letter percent-encoded. */
const MAX_DECODED_PATH = 300;

/**
 * Options for whichever Hono app meets a request first. Hono decodes a path piece by piece, and catches an exception
 * for each piece that is not UTF-8, so a path that can be no route is left as it came.
 */
export const ROUTING = {
  getPath(request: Request): string {
    const path = request.url.match(/^[^/]*\/\/[^/]*([^?#]*)/)?.[1] ?? "";
    return path.length > MAX_DECODED_PATH ? path : getPath(request);
  },
};

type Handler = (context: Context) => Promise<Response>;

const refuse = (refusal: Refusal, url: string, game?: Route["game"]): Response =>
  respondWithProblem(problemOf(refusal, languageIn(url), game));

/** Reads the body first and always: one left unread can break the connection for the next request. */
function withBody(respond: (context: Context, body: string) => Response | Promise<Response>): Handler {
  return async (context) => {
    const { req } = context;
    if (req.method === "OPTIONS") return respondToPreflight(req.header("access-control-request-headers"));
    const body = req.method === "GET" || req.method === "HEAD" ? ok("") : await readBody(req);
    return body.ok ? respond(context, body.value) : refuse(body, req.url);
  };
}

function handlerFor(
  { method, game }: Pick<Route, "method" | "game">,
  find: (context: Context, body: string) => Result<Content>,
): Handler {
  const allowed = method === "GET" ? ["GET", "HEAD"] : [method];
  return withBody((context, body) => {
    const { req: request } = context;
    if (!allowed.includes(request.method)) {
      const cause = message("method_not_allowed", { method: excerpt(request.method), allowed: method });
      return respondWithProblem(problem(405, cause, languageIn(request.url)), {
        allow: [...allowed, "OPTIONS"].join(", "),
      });
    }
    const content = find(context, body);
    return content.ok ? respondWith(content.value) : refuse(content, request.url, game);
  });
}

/** Gives the OpenAPI document, which takes far longer to make than a request may. */
type ReadOpenApi = (context: Context) => Content["body"];

const openApiHandler = (read: ReadOpenApi): Handler =>
  handlerFor({ method: "GET" }, (context) => {
    const given = parametersIn(context.req.url, {});
    return given.ok ? ok({ body: read(context), type: JSON_TYPE, cache: CACHE.revalidate }) : given;
  });

/** A Hono app that serves these routes, and their OpenAPI document if it has one. */
export function appFor(served: readonly Route[], readOpenApi?: ReadOpenApi): Hono {
  const api = new Hono(ROUTING);
  for (const route of served) {
    const handler = handlerFor(route, ({ req }, body) => answer(route, req.url, body));
    api.all(route.path, handler);
  }
  if (readOpenApi) api.all("/v1/openapi.json", openApiHandler(readOpenApi));

  const unknownRoute = withBody(({ req: { path, url } }) => {
    const cause = message("not_found", { path: excerpt(path), games: gamesOf(served).map(({ id }) => id) });
    return respondWithProblem(problem(404, cause, languageIn(url)));
  });
  // Not a catch-all route: Hono ignores `notFound` in a mounted app, which leaves unknown paths to the host's own app.
  api.notFound((context) =>
    /^\/v1(\/|$)/.test(context.req.path) ? unknownRoute(context) : context.text("404 Not Found", 404),
  );

  return api.onError((error, { req }) => {
    console.error(error);
    return respondWithProblem(problem(500, message("internal_error"), languageIn(req.url)));
  });
}

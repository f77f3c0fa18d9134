import { type Context, Hono } from "hono";
import { ok, type Result } from "../kit/result.ts";
import { excerpt } from "../kit/sentence.ts";
import { answer } from "./answer.ts";
import { readBody } from "./body.ts";
import { problem, problemOf } from "./problem.ts";
import { respondToPreflight, respondWithProblem } from "./respond.ts";
import { gameList, type Route, routes } from "./routes.ts";
import { say } from "./sentences.ts";

/**
 * The whole API under /v1. It needs no bindings, and leaves every other path alone.
 *
 * @example
 * import { app as sameseed } from "sameseed/app";
 * const site = new Hono().route("/puzzles", sameseed); // serves /puzzles/v1/sudoku
 */
export const app = new Hono();

/** Reads the body first and always: one left unread can break the connection for the next request. */
function handler(respond: (context: Context, body: string) => Result<Response>) {
  return async (context: Context): Promise<Response> => {
    const { method, raw } = context.req;
    if (method === "OPTIONS") return respondToPreflight(context.req.header("access-control-request-headers"));
    const body = method === "GET" || method === "HEAD" ? ok("") : await readBody(raw);
    const response = body.ok ? respond(context, body.value) : body;
    return response.ok ? response.value : respondWithProblem(problemOf(response));
  };
}

function serve(path: string, method: Route["method"], respond: (url: string, body: string) => Result<Response>): void {
  const allowed = method === "GET" ? ["GET", "HEAD"] : [method];
  app.all(
    path,
    handler(({ req }, body) => {
      if (allowed.includes(req.method)) return respond(req.url, body);
      const sentence = say("method_not_allowed", { method: excerpt(req.method), allowed: method });
      return ok(respondWithProblem(problem(405, sentence), { allow: [...allowed, "OPTIONS"].join(", ") }));
    }),
  );
}

for (const route of routes) serve(route.path, route.method, (url, body) => answer(route, url, body));

// A route, not `notFound`: Hono drops a mounted app's `notFound`.
app.all(
  "/v1/*",
  handler(({ req }) => {
    const sentence = say("not_found", { path: excerpt(req.path), games: gameList.map(({ id }) => id) });
    return ok(respondWithProblem(problem(404, sentence)));
  }),
);

app.onError((error) => {
  console.error(error);
  return respondWithProblem(problem(500, say("internal_error")));
});

import type { Hono } from "hono";
import { appFor } from "../worker/http/app.ts";
import { openApiText } from "../worker/http/openapi.ts";
import { problemOf } from "../worker/http/problem.ts";
import { routesFor } from "../worker/http/route-table.ts";
import { gameList } from "../worker/http/routes.ts";
import { excerpt } from "../worker/kit/message.ts";
import { message } from "../worker/kit/messages/index.ts";
import { unknownParameter } from "../worker/kit/parameters.ts";
import type { PublishedGame } from "../worker/kit/publish.ts";
import { badParameter, ok, type Result } from "../worker/kit/result.ts";
import { SameseedError } from "./error.ts";
import type { GameId } from "./types.ts";

export interface AppOptions {
  /** The games to serve, list and document: at least one. The default is all. */
  games?: readonly GameId[];
}

const wrongType = (parameter: string, type: string) =>
  badParameter(parameter, message("wrong_type", { parameter, type }));

/** Plain JavaScript may pass anything, and a mistake must not quietly serve every game, or none. */
function gamesIn(options: unknown): Result<readonly PublishedGame[]> {
  // An array, a Set and a promise are objects too, with no `games`.
  if (Object.prototype.toString.call(options) !== "[object Object]") return wrongType("options", "object");
  const { games, ...others } = options as { games?: unknown };
  const [stray] = Object.keys(others);
  if (stray !== undefined) return unknownParameter(stray, ["games"]);
  if (games === undefined || games === null) return ok(gameList);
  if (!Array.isArray(games)) return wrongType("games", "array");
  const choices = gameList.map(({ id }) => id);
  for (const id of games.length > 0 ? games : [""]) {
    if (choices.includes(id)) continue;
    const value = id === null || typeof id === "string" ? excerpt(String(id)) : typeof id;
    return badParameter("games", message("not_a_choice", { parameter: "games", value, choices }));
  }
  return ok(gameList.filter(({ id }) => games.includes(id)));
}

/**
 * An app like `app`, with the games that you choose.
 *
 * @example
 * const site = new Hono().route("/puzzles", createApp({ games: ["sudoku"] }));
 */
export function createApp(options: AppOptions = {}): Hono {
  const chosen = gamesIn(options);
  if (!chosen.ok) throw new SameseedError(problemOf(chosen, "en"));
  const routes = routesFor(chosen.value);
  let openApi: string | undefined;
  return appFor(routes, () => {
    openApi ??= openApiText(routes);
    return openApi;
  });
}

/**
 * The whole API under /v1. It needs no bindings, and where it is mounted it leaves every other path to its host.
 *
 * @example
 * import { app as sameseed } from "sameseed/app";
 * const site = new Hono().route("/puzzles", sameseed); // serves /puzzles/v1/sudoku
 */
export const app: Hono = createApp();

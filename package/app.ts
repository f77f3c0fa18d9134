import type { Hono } from "hono";
import { appFor } from "../worker/http/app.ts";
import { openApiText } from "../worker/http/openapi.ts";
import { problemOf } from "../worker/http/problem.ts";
import { gameList, routesFor } from "../worker/http/routes.ts";
import { excerpt } from "../worker/kit/message.ts";
import { message } from "../worker/kit/messages/index.ts";
import { badParameter } from "../worker/kit/result.ts";
import { SameseedError } from "./error.ts";
import type { GameId } from "./types.ts";

export interface AppOptions {
  /** The games to serve, list and document: at least one. The default is all. */
  games?: readonly GameId[];
}

/**
 * An app like `app`, with the games that you choose.
 *
 * @example
 * const site = new Hono().route("/puzzles", createApp({ games: ["sudoku"] }));
 */
export function createApp({ games }: AppOptions = {}): Hono {
  const choices = gameList.map(({ id }) => id);
  const chosen: readonly string[] = games ?? choices;
  const unknown = chosen.length === 0 ? "" : chosen.find((id) => !choices.includes(id));
  if (unknown !== undefined) {
    const cause = message("not_a_choice", { parameter: "games", value: excerpt(String(unknown)), choices });
    throw new SameseedError(problemOf(badParameter("games", cause), "en"));
  }
  const routes = routesFor(gameList.filter(({ id }) => chosen.includes(id)));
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

import type { Hono } from "hono";
import { appFor } from "../worker/http/app.ts";
import { problemOf } from "../worker/http/problem.ts";
import { gameList, routesFor } from "../worker/http/routes.ts";
import { excerpt } from "../worker/kit/message.ts";
import { message } from "../worker/kit/messages/index.ts";
import { badParameter } from "../worker/kit/result.ts";
import { SameseedError } from "./error.ts";
import type { GameId } from "./types.ts";

export { app } from "../worker/http/app.ts";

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
  return appFor(routesFor(gameList.filter(({ id }) => chosen.includes(id))));
}

import type { Hono } from "hono";
import { splitInput } from "../kit/operation.ts";
import type { PublishedGame } from "../kit/publish.ts";
import { answer } from "./answer.ts";
import { gameList, routeOf } from "./routes.ts";

/** Runs a request as far as it can go without I/O, which a Worker may not do while it loads. */
function ask(game: PublishedGame, name: string, input: object): void {
  const route = routeOf(game, name);
  const { parameters, body } = splitInput(route.operation, input);
  const query = new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, String(value)]));
  // A PNG is painted but not compressed, since a stream counts as I/O.
  const content =
    name === "png"
      ? route.operation.call(parameters)
      : answer(route, `${route.path}?${query}`, JSON.stringify(body ?? null));
  if (!content.ok) throw new Error(`A warm-up request for ${route.path} is refused: ${content.code}`);
}

/**
 * Runs each game's rules and hint, and paints one picture. Code that has never run is 10 to 30 times slower, and
 * Cloudflare allows a second for start-up but only 10 ms for a request. The first visitor waits for start-up, so this
 * does no more than the usual requests need.
 */
export function warmUp({ router }: Pick<Hono, "router">, games = gameList): void {
  // Hono builds its router at the first match.
  router.match("GET", "/v1/games");
  for (const game of games) {
    const requests = game.warmUp ?? { [game.operations.hint ? "hint" : "play"]: [{ moves: game.exampleMoves }] };
    for (const [name, inputs = []] of Object.entries(requests)) {
      for (const input of inputs) ask(game, name, { seed: "banana", ...(input as object) });
    }
  }
}

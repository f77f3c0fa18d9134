import type { Hono } from "hono";
import type { Hint } from "../kit/game.ts";
import { splitInput } from "../kit/operation.ts";
import type { Values } from "../kit/parameters.ts";
import type { PublishedGame } from "../kit/publish.ts";
import { answer } from "./answer.ts";
import { gameList, routeOf } from "./routes.ts";

/** Runs a request as far as it can go without I/O, which a Worker may not do while it loads. */
function ask(game: PublishedGame, name: string, input: object): string {
  const route = routeOf(game, name);
  const { parameters, body } = splitInput(route.operation, input);
  const query = new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, String(value)]));
  const content = answer(route, `${route.path}?${query}`, JSON.stringify(body ?? null));
  if (!content.ok) throw new Error(`A warm-up request for ${route.path} is refused: ${content.code}`);
  return String(content.value.body);
}

/** Asks for a hint, where the game has them, and plays it. */
function playTurn(game: PublishedGame, puzzle: Values): void {
  const hint: Hint | undefined = game.operations.hint && JSON.parse(ask(game, "hint", { ...puzzle, moves: [] }));
  ask(game, "play", { ...puzzle, moves: hint ? [hint.move] : [], bot: game.usualBot });
}

/**
 * Plays a turn of every game. Code that has never run is 10 to 30 times slower, and on Cloudflare start-up has a second
 * of its own, while a request has 10 ms. But the first visitor waits for it, so it does no more than usual requests need.
 */
export function warmUp({ router }: Pick<Hono, "router">): void {
  // Hono builds its router at the first match.
  router.match("GET", "/v1/games");
  for (const game of gameList) {
    for (const options of game.warmUpOptions ?? [{}]) playTurn(game, { seed: "warm-up", ...options });
  }
}

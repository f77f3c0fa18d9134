import type { Hono } from "hono";
import type { Hint, Solution } from "../kit/game.ts";
import { splitInput } from "../kit/operation.ts";
import type { Values } from "../kit/parameters.ts";
import type { PublishedGame } from "../kit/publish.ts";
import { answer } from "./answer.ts";
import { gameList, type Route, routes } from "./routes.ts";

/** Runs a request as far as it can go without I/O, which a Worker may not do while it loads. */
function runRequest(route: Route, input: unknown): string {
  const { parameters, body } = splitInput(route.operation, input);
  const query = new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, String(value)]));
  const content = answer(route, `${route.path}?${query}`, JSON.stringify(body ?? null));
  if (!content.ok) throw new Error(`A warm-up request for ${route.path} is refused: ${content.code}`);
  return String(content.value.body);
}

/** Plays a hint, draws the position, and replays the solution. Each request has a seed of its own unless it names one. */
function exercise(game: PublishedGame, { moves = [], ...puzzle }: Values): void {
  const ask = (name: string, input: object): string | null => {
    const route = routes.find((route) => route.game === game && route.name === name);
    return route ? runRequest(route, { ...puzzle, ...input }) : null;
  };
  const hint: Hint | null = JSON.parse(ask("hint", { moves }) ?? "null");
  ask("svg", { moves: [moves, hint?.move ?? []].flat() });
  const solution: Solution | null = JSON.parse(ask("solution", {}) ?? "null");
  if (solution) ask("play", { moves: solution.moves });
}

/**
 * Runs every route on fixed puzzles. Code that has never run is 10 to 30 times slower, and on Cloudflare
 * start-up has a second of its own, while a request has 10 ms.
 */
export function warmUp({ router }: Pick<Hono, "router">): void {
  // Hono builds its router at the first match.
  router.match("GET", "/v1/games");
  for (const route of routes) if (route.name !== "png") runRequest(route, route.operation.example);
  for (const game of gameList) {
    for (const [index, options] of (game.warmUpRequests ?? []).entries())
      exercise(game, { seed: `drill-${index}`, ...options });
  }
}

import type { Hono } from "hono";
import type { Hint, Position } from "../kit/game.ts";
import { splitInput } from "../kit/operation.ts";
import type { Values } from "../kit/parameters.ts";
import type { PublishedGame } from "../kit/publish.ts";
import { answer } from "./answer.ts";
import { openApiText } from "./openapi.ts";
import { gameList, type Route, routes } from "./routes.ts";

const MOVES_PER_DRILL = 3;

/** Runs a request as far as it can go without I/O, which a Worker may not do while it loads. */
function rehearse(route: Route, input: unknown): string | null {
  const { parameters, body } = splitInput(route.operation, input);
  const query = new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, String(value)]));
  const content = answer(route, `${route.path}?${query}`, JSON.stringify(body ?? null));
  return content.ok ? content.value.text : null;
}

/** Plays a few moves by the game's own hints, each time on a new puzzle's worth of work. */
function drill(game: PublishedGame, puzzle: Values): void {
  const ask = <Answer>(name: string, moves: readonly string[]): Answer | null => {
    const route = routes.find((route) => route.game === game && route.name === name);
    return JSON.parse((route && rehearse(route, { ...puzzle, moves })) ?? "null");
  };
  let position = ask<Position>("play", []);
  for (let turn = 0; position && turn < MOVES_PER_DRILL; turn++) {
    const hint = ask<Hint>("hint", position.moves);
    position = hint && ask<Position>("play", [...position.moves, hint.move]);
  }
}

/**
 * Runs every route on fixed puzzles. Code that has never run is 10 to 30 times slower, and on Cloudflare
 * start-up has a second of its own, while a request has 10 ms.
 */
export function warmUp({ router }: Pick<Hono, "router">): void {
  // Hono builds its router at the first match.
  router.match("GET", "/v1/games");
  openApiText();
  for (const route of routes) rehearse(route, route.operation.example);
  for (const game of gameList) {
    for (const [index, options] of (game.drills ?? []).entries()) drill(game, { ...options, seed: `drill-${index}` });
  }
}

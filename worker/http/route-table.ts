// Routes for any games. It imports none, so a host may hold one game alone: `appFor(routesFor([sudoku]))`.

import { catalogueOf } from "../kit/catalogue.ts";
import type { Operation } from "../kit/operation.ts";
import type { Values } from "../kit/parameters.ts";
import type { PublishedGame } from "../kit/publish.ts";
import type { Series } from "../kit/site.ts";
import { CACHE } from "./respond.ts";

/** An operation at its place under /v1. */
export interface Route {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly name: string;
  readonly game?: PublishedGame;
  readonly operation: Operation;
  /** The `Cache-Control` of a good answer to these parameters. */
  cache(parameters: Values): string;
}

export function routesOf(game: PublishedGame): Route[] {
  return Object.entries(game.operations).map(([name, operation]) => ({
    method: operation.body ? "POST" : "GET",
    path: `/v1/${game.id}${operation.path ?? `/${name}`}`,
    name,
    game,
    operation,
    cache: (parameters) => (operation.body || operation.wantsSeed?.(parameters) ? CACHE.never : CACHE.day),
  }));
}

/** Every route of a server that has these games. */
export function routesFor(served: readonly PublishedGame[], site?: Series): Route[] {
  const catalogue = catalogueOf(served, () => new Date().toISOString().slice(0, 10), site);
  return [
    { method: "GET", path: "/v1/games", name: "games", operation: catalogue.games, cache: () => CACHE.revalidate },
    {
      method: "GET",
      path: "/v1/daily",
      name: "daily",
      operation: catalogue.daily,
      cache: ({ date }) => (date === undefined ? CACHE.never : CACHE.day),
    },
    ...served.flatMap(routesOf),
  ];
}

export const gamesOf = (served: readonly Route[]): PublishedGame[] => [
  ...new Set(served.flatMap(({ game }) => game ?? [])),
];

// The routes of a server that has every game.

import { games } from "../games/index.ts";
import type { PublishedGame } from "../kit/publish.ts";
import { gamesAt, type Site } from "../kit/site.ts";
import { type Route, routesFor } from "./route-table.ts";

export const gameList: readonly PublishedGame[] = Object.values(games);

export const routes: readonly Route[] = routesFor(gameList);

export const routesAt = (site: Site): Route[] => routesFor(gamesAt(site, gameList), site);

/** The route of an operation that the game has. */
export const routeOf = (game: PublishedGame, name: string): Route =>
  routes.find((route) => route.game === game && route.name === name) as Route;

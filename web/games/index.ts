import type { Entry } from "../shell/game.ts";

/** The list of games, in the order of the home page. */
export const entries: readonly Entry[] = [];

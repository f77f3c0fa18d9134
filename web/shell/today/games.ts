import { createContext } from "preact";
import type { Entry } from "../game.ts";

/** The list of games, for a part that the games themselves import, and that therefore cannot import the list. */
export const AllGames = createContext<readonly Entry[]>([]);

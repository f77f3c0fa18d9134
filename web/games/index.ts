import type { Entry } from "../shell/game.ts";
import { bulls } from "./bulls/entry.ts";
import { doudizhu } from "./doudizhu/entry.ts";
import { endgame } from "./endgame/entry.ts";
import { sudoku } from "./sudoku/entry.ts";
import { tilelink } from "./tilelink/entry.ts";

/** The list of games, in the order of the home page. */
export const entries: readonly Entry[] = [sudoku, tilelink, bulls, doudizhu, endgame];

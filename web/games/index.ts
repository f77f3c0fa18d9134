import { gamesAt } from "../../worker/kit/site.ts";
import type { GameEntry } from "../shell/game.ts";
import { site } from "../shell/site.ts";
import { bulls } from "./bulls/entry.ts";
import { doudizhu } from "./doudizhu/entry.ts";
import { endgame } from "./endgame/entry.ts";
import { sudoku } from "./sudoku/entry.ts";
import { tilelink } from "./tilelink/entry.ts";

/** The site's games, in the order of the home page. */
export const entries: readonly GameEntry[] = gamesAt(site, [sudoku, tilelink, bulls, doudizhu, endgame]);

import { bulls } from "./bulls/game.ts";
import { doudizhu } from "./doudizhu/game.ts";
import { endgame } from "./endgame/game.ts";
import { sudoku } from "./sudoku/game.ts";
import { tilelink } from "./tilelink/game.ts";

/** The list of games. Routes, OpenAPI, dailies, the library and the client's types are all made from it. */
export const games = { bulls, tilelink, sudoku, doudizhu, endgame };

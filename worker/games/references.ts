import type { Reference } from "../kit/reference.ts";
import { reference as bulls } from "./bulls/reference.ts";
import { reference as doudizhu } from "./doudizhu/reference.ts";
import { reference as endgame } from "./endgame/reference.ts";
import type { games } from "./index.ts";
import { reference as sudoku } from "./sudoku/reference.ts";
import { reference as tilelink } from "./tilelink/reference.ts";

/** Apart from the list of games, so that only a host that writes OpenAPI holds them. */
export const references: Record<keyof typeof games, Reference> = { bulls, tilelink, sudoku, doudizhu, endgame };

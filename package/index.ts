// A bundle holds only the games that it imports. That takes the pure marks below, and `sideEffects` in package.json.

import { bulls as bullsGame } from "../worker/games/bulls/game.ts";
import { doudizhu as doudizhuGame } from "../worker/games/doudizhu/game.ts";
import { endgame as endgameGame } from "../worker/games/endgame/game.ts";
import { sudoku as sudokuGame } from "../worker/games/sudoku/game.ts";
import { tilelink as tilelinkGame } from "../worker/games/tilelink/game.ts";
import type { PublishedGame } from "../worker/kit/publish.ts";
import { drawSeed } from "../worker/kit/seed.ts";
import { SameseedError } from "./error.ts";
import { functionOf } from "./function.ts";
import { pngFunctionOf } from "./png.ts";
import type { GameId, LibraryGame } from "./types.ts";

export type { Answer, ErrorCode, GameId, Input } from "./types.ts";
export { SameseedError };

function functionsOf<Id extends GameId>(game: PublishedGame): LibraryGame<Id> {
  const functions = Object.entries(game.operations).map(([name, operation]) => [
    name,
    (name === "png" ? pngFunctionOf : functionOf)(game, operation),
  ]);
  return Object.fromEntries(functions);
}

/**
 * Bulls and Cows.
 *
 * @example
 * bulls.play({ seed: "banana", moves: ["0123"] }).view.history[0].score; // "1A1B"
 */
export const bulls: LibraryGame<"bulls"> = /* @__PURE__ */ functionsOf(bullsGame);

/**
 * Lianliankan.
 *
 * @example
 * const { move, outlook } = tilelink.hint({ seed: "banana", gravity: "down", moves: [] });
 */
export const tilelink: LibraryGame<"tilelink"> = /* @__PURE__ */ functionsOf(tilelinkGame);

/**
 * Sudoku.
 *
 * @example
 * const { givens } = sudoku.position({ seed: "banana", level: "hard" }).view;
 * sudoku.solve({ grid: givens }).level; // "hard"
 */
export const sudoku: LibraryGame<"sudoku"> = /* @__PURE__ */ functionsOf(sudokuGame);

/**
 * Dou Dizhu.
 *
 * @example
 * const { moves, view } = doudizhu.play({ seed: "banana", moves: ["bid1"], bot: "expert" });
 */
export const doudizhu: LibraryGame<"doudizhu"> = /* @__PURE__ */ functionsOf(doudizhuGame);

/**
 * Dou Dizhu endgames.
 *
 * @example
 * endgame.solution({ hands: "3344567TTJA-36899JQ2" }).moves[0]; // "6"
 */
export const endgame: LibraryGame<"endgame"> = /* @__PURE__ */ functionsOf(endgameGame);

/**
 * Every game by its id, as pure functions: the API without a server.
 * Each function takes one object and gives the API's document. A refusal is thrown as a `SameseedError`.
 *
 * @example
 * for (const game of Object.values(games)) console.log(game.text({ seed: "daily-2026-12-25" }));
 */
export const games: { readonly [Id in GameId]: LibraryGame<Id> } = { bulls, tilelink, sudoku, doudizhu, endgame };

/** A fresh seed of 54 random bits, such as "bakemo-tisora-vedoli". It is the one function here that is not pure. */
export const randomSeed = (): string => drawSeed(crypto);

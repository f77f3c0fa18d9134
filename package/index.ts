import { games as published } from "../worker/games/index.ts";
import { problemOf } from "../worker/http/problem.ts";
import { languageOf } from "../worker/kit/language.ts";
import { type Operation, splitInput } from "../worker/kit/operation.ts";
import { unknownParameter } from "../worker/kit/parameters.ts";
import type { PublishedGame } from "../worker/kit/publish.ts";
import { drawSeed } from "../worker/kit/seed.ts";
import { SameseedError } from "./error.ts";
import type { GameId, LibraryGame } from "./types.ts";

export type { Answer, ErrorCode, GameId, Input } from "./types.ts";
export { SameseedError };

function functionOf(game: PublishedGame, operation: Operation): (input?: object) => unknown {
  const names = [...Object.keys(operation.parameters), ...operation.bodyFields];
  return (input) => {
    const { parameters, body } = splitInput(operation, input);
    const unknown = Object.keys(parameters).find((name) => !names.includes(name));
    const result = unknown === undefined ? operation.call(parameters, body) : unknownParameter(unknown, names);
    if (!result.ok) throw new SameseedError(problemOf(result, languageOf(parameters.lang), game));
    return result.value;
  };
}

const mapValues = <From, To>(values: Readonly<Record<string, From>>, map: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, map(value)]));

/**
 * Every game by its id, as pure functions: the API without a server.
 * Each function takes one object and gives the API's document. A refusal is thrown as a `SameseedError`.
 *
 * @example
 * for (const game of Object.values(games)) console.log(game.text({ seed: "daily-2026-12-25" }));
 */
export const games = mapValues<PublishedGame, unknown>(published, (game) =>
  mapValues(game.operations, (operation) => functionOf(game, operation)),
) as { readonly [Id in GameId]: LibraryGame<Id> };

/**
 * Bulls and Cows.
 *
 * @example
 * bulls.play({ seed: "banana", moves: ["0123"] }).view.history[0].score; // "1A1B"
 */
export const bulls: LibraryGame<"bulls"> = games.bulls;

/**
 * Lianliankan.
 *
 * @example
 * const { move, outlook } = tilelink.hint({ seed: "banana", gravity: "down", moves: [] });
 */
export const tilelink: LibraryGame<"tilelink"> = games.tilelink;

/**
 * Sudoku.
 *
 * @example
 * const { givens } = sudoku.position({ seed: "banana", level: "hard" }).view;
 * sudoku.solve({ grid: givens }).level; // "hard"
 */
export const sudoku: LibraryGame<"sudoku"> = games.sudoku;

/**
 * Dou Dizhu.
 *
 * @example
 * const { moves, view } = doudizhu.play({ seed: "banana", moves: ["bid1"], bot: "expert" });
 */
export const doudizhu: LibraryGame<"doudizhu"> = games.doudizhu;

/** A fresh seed of 54 random bits, such as "bakemo-tisora-vedoli". It is the one function here that is not pure. */
export const randomSeed = (): string => drawSeed(crypto);

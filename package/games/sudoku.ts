// sameseed/sudoku: Sudoku, function by function. The pure marks let a bundler leave out those that are not used.

import * as operations from "../../worker/games/sudoku/operations.ts";
import { functionOf } from "../function.ts";
import { pngFunctionOf } from "../png.ts";
import type { LibraryGame } from "../types.ts";

export { SameseedError } from "../error.ts";
export type { Answer, ErrorCode, Input } from "../types.ts";

type Functions = LibraryGame<"sudoku">;
const game = operations.game;

/** The puzzle after the moves, if there are any. */
export const position: Functions["position"] = /* @__PURE__ */ functionOf(game, operations.position);
/** Verifies the moves from the start, and gives the position that they reach. */
export const play: Functions["play"] = /* @__PURE__ */ functionOf(game, operations.play);
/** A good next move, and why. */
export const hint: Functions["hint"] = /* @__PURE__ */ functionOf(game, operations.hint);
/** Moves that win from the start. */
export const solution: Functions["solution"] = /* @__PURE__ */ functionOf(game, operations.solution);
/** The position as an SVG document. */
export const svg: Functions["svg"] = /* @__PURE__ */ functionOf(game, operations.svg);
/** The position as a PNG file. */
export const png: Functions["png"] = /* @__PURE__ */ pngFunctionOf(game, operations.png);
/** The position as plain text. */
export const text: Functions["text"] = /* @__PURE__ */ functionOf(game, operations.text);
/** Solves a grid, counts its solutions and rates it. */
export const solve: Functions["solve"] = /* @__PURE__ */ functionOf(game, operations.solve);
/** How a grid is solved, hint after hint. */
export const explain: Functions["explain"] = /* @__PURE__ */ functionOf(game, operations.explain);
/** A practice puzzle at the moment when it needs its technique. */
export const lesson: Functions["lesson"] = /* @__PURE__ */ functionOf(game, operations.lesson);

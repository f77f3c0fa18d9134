// sameseed/bulls: Bulls and Cows, function by function. The pure marks let a bundler leave out those that are not used.

import * as operations from "../../worker/games/bulls/operations.ts";
import { functionOf } from "../function.ts";
import { pngFunctionOf } from "../png.ts";
import type { LibraryGame } from "../types.ts";

export { SameseedError } from "../error.ts";
export type { Answer, ErrorCode, Input } from "../types.ts";

type Functions = LibraryGame<"bulls">;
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
/** The secrets that fit some scores, and what to guess next. */
export const solve: Functions["solve"] = /* @__PURE__ */ functionOf(game, operations.solve);

// sameseed/doudizhu: Dou Dizhu, function by function. The pure marks let a bundler leave out those that are not used.

import * as operations from "../../worker/games/doudizhu/operations.ts";
import { functionOf } from "../function.ts";
import { pngFunctionOf } from "../png.ts";
import type { LibraryGame } from "../types.ts";

export { SameseedError } from "../error.ts";
export type { Answer, ErrorCode, Input } from "../types.ts";

type Functions = LibraryGame<"doudizhu">;
const game = operations.game;

/** The puzzle after the moves, if there are any. */
export const position: Functions["position"] = /* @__PURE__ */ functionOf(game, operations.position);
/** Verifies the moves from the start, and gives the position that they reach. */
export const play: Functions["play"] = /* @__PURE__ */ functionOf(game, operations.play);
/** A good next move, and why. */
export const hint: Functions["hint"] = /* @__PURE__ */ functionOf(game, operations.hint);
/** The position as an SVG document. */
export const svg: Functions["svg"] = /* @__PURE__ */ functionOf(game, operations.svg);
/** The position as a PNG file. */
export const png: Functions["png"] = /* @__PURE__ */ pngFunctionOf(game, operations.png);
/** The position as plain text. */
export const text: Functions["text"] = /* @__PURE__ */ functionOf(game, operations.text);
/** A deal with all cards open. */
export const deal: Functions["deal"] = /* @__PURE__ */ functionOf(game, operations.deal);
/** The expert's best moves and their chances, for a hand from any table. */
export const advise: Functions["advise"] = /* @__PURE__ */ functionOf(game, operations.advise);

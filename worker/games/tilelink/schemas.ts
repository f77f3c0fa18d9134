import type { Filled } from "../../kit/operation.ts";
import { badParameter, ok, type Result } from "../../kit/result.ts";
import { hintSchema } from "../../kit/schemas.ts";
import * as z from "../../kit/zod.ts";
import { message } from "./messages/index.ts";
import { MAX_KINDS } from "./rules/board.ts";

const MAX_CELLS = 480;

const side = z.int().min(2).max(30);

export const optionFields = {
  rows: side.default(10).describe(`Rows of tiles. Rows times columns is even, and at most ${MAX_CELLS}.`),
  cols: side.default(8).describe("Columns of tiles."),
  kinds: z
    .int()
    .min(1)
    .max(MAX_KINDS)
    .optional()
    .describe(
      `Kinds of tile, at most half the cells. The default is a quarter of them rounded up, at most ${MAX_KINDS}.`,
    ),
  gravity: z
    .enum(["none", "down", "up", "left", "right"])
    .default("none")
    .describe("The way that tiles slide after each pair."),
  shuffles: z.int().min(0).max(5).default(3).describe("How often the player may shuffle. It does not alter the board."),
};

export type Options = Required<Filled<typeof optionFields>>;
export type Gravity = Options["gravity"];

export function resolveOptions({
  rows,
  cols,
  kinds,
  gravity,
  shuffles,
}: Filled<typeof optionFields>): Result<Options, "bad_parameter"> {
  const cells = rows * cols;
  if (cells > MAX_CELLS) return badParameter("rows", message("too_many_cells", { rows, cols, max: MAX_CELLS }));
  if (cells % 2 !== 0) return badParameter("rows", message("odd_cells", { rows, cols }));
  kinds ??= Math.min(MAX_KINDS, Math.ceil(cells / 4));
  if (kinds > cells / 2) return badParameter("kinds", message("too_many_kinds", { rows, cols, max: cells / 2 }));
  return ok({ rows, cols, kinds, gravity, shuffles });
}

const pointSchema = z
  .tuple([z.int(), z.int()])
  .describe("Row and column, from 1. The ring around the board starts at 0.");

export const viewSchema = z.object({
  board: z.array(z.array(z.int())).describe("Rows of tiles from the top: kinds from 1, and 0 for an empty cell."),
  tilesLeft: z.int().describe("The tiles on the board. At 0 the game is won."),
  shufflesLeft: z.int().describe("How often the player may still shuffle."),
  stuck: z.boolean().describe("Tiles remain, and no pair links. With no shuffle left the game is lost."),
  path: z
    .array(pointSchema)
    .nullable()
    .describe("If the last move was a pair, the ends and corners of its path, as they lay before any tile slid."),
});

export const tilelinkHintSchema = hintSchema.extend({
  outlook: z
    .enum(["winnable", "dead_end", "unknown"])
    .describe(
      "winnable: the move starts a sequence that clears the board without a shuffle. " +
        "dead_end: proven that there is no such sequence. unknown: the search used up its steps.",
    ),
});

export type Point = z.infer<typeof pointSchema>;
export type View = z.infer<typeof viewSchema>;
export type Hint = z.infer<typeof tilelinkHintSchema>;

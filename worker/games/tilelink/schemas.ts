import { excerpt, type Message } from "../../kit/message.ts";
import type { Filled } from "../../kit/operation.ts";
import { badParameter, ok, type Result } from "../../kit/result.ts";
import { hintSchema } from "../../kit/schemas.ts";
import * as z from "../../kit/zod.ts";
import { message } from "./messages/index.ts";
import { MAX_KINDS } from "./rules/board.ts";
import { GRAVITIES, type Gravity, type Size } from "./rules/gravity.ts";
import { countTiles, isLayoutName, LAYOUTS, linesOf, type Outline } from "./rules/layouts.ts";

const MIN_SIDE = 2;
const MAX_SIDE = 30;
const MAX_CELLS = 480;

const side = z.int().min(MIN_SIDE).max(MAX_SIDE);

export const optionFields = {
  rows: side.default(10).describe(`Rows of tiles. Rows times columns is even, and at most ${MAX_CELLS}.`),
  cols: side.default(8).describe("Columns of tiles."),
  kinds: z
    .int()
    .min(1)
    .max(MAX_KINDS)
    .optional()
    .describe(
      `Kinds of tile, at most half the tiles. The default is a quarter of them rounded up, at most ${MAX_KINDS}.`,
    ),
  gravity: z
    .enum(Object.keys(GRAVITIES) as [Gravity, ...Gravity[]])
    .default("none")
    .describe(
      "The way that tiles slide after each pair. With split the two halves part, with meet they close on the middle, " +
        "and with shear they go opposite ways side by side. outward and inward split or meet vertically, then horizontally.",
    ),
  shuffles: z.int().min(0).max(5).default(3).describe("How often the player may shuffle. It does not alter the board."),
  // `resolveOptions` checks it, because it can say what is wrong.
  layout: z
    .string()
    .optional()
    .describe(
      `Which cells get a tile: ${Object.keys(LAYOUTS).join(", ")}, or rows of 0 and 1 such as 0110-1111-1111-0110. ` +
        "It replaces rows and cols, and cannot go with a gravity.",
    )
    .meta({ examples: ["heart", "0110-1111-1111-0110"] }),
};

export type Options = Outline & { kinds: number; gravity: Gravity; shuffles: number };

function faultOfSize({ rows, cols }: Size): Message | null {
  if (rows * cols > MAX_CELLS) return message("too_many_cells", { rows, cols, max: MAX_CELLS });
  return (rows * cols) % 2 === 0 ? null : message("odd_cells", { rows, cols });
}

function faultOfLayout(layout: string, gravity: Gravity): Message | null {
  if (!isLayoutName(layout) && !/^[01][01-]*$/.test(layout)) {
    return message("unknown_layout", { layout: excerpt(layout), names: Object.keys(LAYOUTS) });
  }
  const lines = linesOf({ layout });
  const [rows, cols] = [lines.length, lines[0].length];
  const uneven = lines.findIndex((line) => line.length !== cols);
  if (uneven >= 0) return message("uneven_layout", { row: uneven + 1, length: lines[uneven].length, cols });
  if (Math.min(rows, cols) < MIN_SIDE || Math.max(rows, cols) > MAX_SIDE || rows * cols > MAX_CELLS) {
    return message("layout_size", { rows, cols, min: MIN_SIDE, max: MAX_SIDE, cells: MAX_CELLS });
  }
  const tiles = countTiles({ layout });
  if (tiles === 0 || tiles % 2 !== 0) return message("layout_tiles", { tiles });
  return gravity === "none" ? null : message("layout_with_gravity", { gravity });
}

export function resolveOptions(given: Filled<typeof optionFields>): Result<Options, "bad_parameter"> {
  const { rows, cols, gravity, shuffles } = given;
  const layout = given.layout?.toLowerCase();
  const fault = layout === undefined ? faultOfSize(given) : faultOfLayout(layout, gravity);
  if (fault) return badParameter(layout === undefined ? "rows" : "layout", fault);
  const tiles = layout === undefined ? rows * cols : countTiles({ layout });
  const kinds = given.kinds ?? Math.min(MAX_KINDS, Math.ceil(tiles / 4));
  const max = tiles / 2;
  if (layout === undefined) {
    if (kinds > max) return badParameter("kinds", message("too_many_kinds", { rows, cols, max }));
    return ok({ rows, cols, kinds, gravity, shuffles });
  }
  if (kinds > max) return badParameter("kinds", message("layout_kinds", { tiles, max }));
  return ok({ kinds, gravity, shuffles, layout });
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

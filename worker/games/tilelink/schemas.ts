import { excerpt, type Message } from "../../kit/message.ts";
import type { Filled } from "../../kit/operation.ts";
import { badParameter, ok, type Result } from "../../kit/result.ts";
import * as z from "../../kit/zod.ts";
import { message } from "./messages/index.ts";
import { MAX_KINDS } from "./rules/board.ts";
import { GRAVITIES, type Gravity, type Size } from "./rules/gravity.ts";
import { countTiles, isLayoutName, LAYOUTS, linesOf, type Outline } from "./rules/layouts.ts";

export type { Hint, Point, View } from "./reference.ts";

const MIN_SIDE = 2;
const MAX_SIDE = 30;
export const MAX_CELLS = 480;

export const optionFields = {
  rows: z.withDefault(z.range(MIN_SIDE, MAX_SIDE), 10),
  cols: z.withDefault(z.range(MIN_SIDE, MAX_SIDE), 8),
  kinds: z.optional(z.range(1, MAX_KINDS)),
  gravity: z.withDefault(z.enum(Object.keys(GRAVITIES) as [Gravity, ...Gravity[]]), "none"),
  shuffles: z.withDefault(z.range(0, 5), 3),
  // `resolveOptions` checks it, because it can say what is wrong.
  layout: z.optional(z.string()),
};

export type Options = Outline & { kinds: number; gravity: Gravity; shuffles: number };

export interface OptionTypes {
  reshaping: "layout";
  usual: Extract<Options, Size>;
}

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

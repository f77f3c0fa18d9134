import type { Options } from "../../../worker/games/tilelink/schemas.ts";

/**
 * Random play clears at least 85% of easy boards, 40 to 85% of medium ones and under 40% of hard ones, as
 * bench/tilelink.ts measures. Eight columns are the most that fit a phone 360 pixels wide.
 */
export const presets = {
  easy: { rows: 8, cols: 6, kinds: 8, gravity: "none" },
  medium: { rows: 10, cols: 8, kinds: 24, gravity: "none" },
  hard: { rows: 10, cols: 8, kinds: 28, gravity: "down" },
} as const satisfies Record<string, Partial<Options>>;

/** For a laptop or a tablet on its side. */
export const WIDE = { rows: 9, cols: 16 };

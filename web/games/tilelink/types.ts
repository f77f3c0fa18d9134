import type { Hint, Options, View } from "../../../worker/games/tilelink/schemas.ts";

/** What a level of a run keeps beside its moves. */
export interface Combo {
  /** Pairs in a row, each soon after the last. */
  readonly length: number;
  /** The points of all its combos so far. */
  readonly bonus: number;
  /** When the last pair was taken, in milliseconds since 1970, and how many hints had been used by then. */
  readonly at: number;
  readonly hints: number;
}

export interface Tilelink {
  view: View;
  options: Options;
  notes: Combo | null;
  hint: Hint;
}

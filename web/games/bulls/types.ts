import type { BullsHint, Options, View } from "../../../worker/games/bulls/schemas.ts";

/** What the player believes of a digit: that it is in the secret, or out of it. */
type Mark = "in" | "out";
export type Marks = Readonly<Partial<Record<string, Mark>>>;

export interface Bulls {
  view: View;
  options: Options;
  notes: Marks;
  hint: BullsHint;
}

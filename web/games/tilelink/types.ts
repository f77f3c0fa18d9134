import type { Hint, Options, View } from "../../../worker/games/tilelink/schemas.ts";

export interface Tilelink {
  view: View;
  options: Options;
  notes: null;
  hint: Hint;
}

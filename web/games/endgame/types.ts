import type { Hint, Options, View } from "../../../worker/games/endgame/schemas.ts";
import type { BoardProps } from "../../shell/game.ts";

export interface Endgame {
  view: View;
  options: Options;
  notes: null;
  hint: Hint;
}

export type Props = BoardProps<Endgame>;

import type { Options, RatedHint, View } from "../../../worker/games/doudizhu/schemas.ts";
import type { BoardProps } from "../../shell/game.ts";

export interface Doudizhu {
  view: View;
  options: Options;
  notes: null;
  hint: RatedHint;
}

export type Props = BoardProps<Doudizhu>;

/** `view` is the one being shown, which is behind the session's while the bots take their turns. */
export interface TableProps extends Props {
  readonly view: View;
}

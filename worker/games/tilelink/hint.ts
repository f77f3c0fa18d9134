import { type Pair, pointOf } from "./board.ts";
import { anyPair } from "./links.ts";
import { cellName } from "./notation.ts";
import type { State } from "./play.ts";
import type { Hint } from "./schemas.ts";
import { say } from "./sentences.ts";

export function hintFor({ board, plan }: State): Hint {
  const any = anyPair(board);
  if (!any) return { move: "shuffle", reason: say("stuck"), outlook: "dead_end" };
  const rest = plan.slice(-board.tilesLeft / 2);
  const onPlan = rest.flat().every((tile) => board.cellOf[tile] !== 0);
  const pair: Pair = onPlan ? rest[0] : any;
  const [from, to] = pair.map((tile) => cellName(pointOf(board.cellOf[tile])));
  const reason = say(onPlan ? "clears_board" : "best_try", { from, to });
  return { move: `${from}-${to}`, reason, outlook: onPlan ? "winnable" : "unknown" };
}

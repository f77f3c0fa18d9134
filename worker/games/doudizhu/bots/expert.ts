import type { Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";
import { offerOf } from "../rules/auction.ts";
import type { Move } from "../rules/notation.ts";
import type { View } from "../schemas.ts";
import { expertBid } from "./bidding.ts";
import { expertCall } from "./calling.ts";
import { determinizer, moveOf, ranksOf } from "./determinize.ts";
import { explain } from "./explain.ts";
import { goesOut } from "./game-state.ts";
import { search } from "./search.ts";
import { sureWin } from "./sure-win.ts";

export interface Decision {
  readonly move: Move;
  readonly reason: Message;
}

/** The expert's move for the view's seat, whose turn it must be, and why. */
export function decide(view: View): Decision {
  if (view.phase !== "playing") return offerOf(view) === "bid" ? expertBid(view) : expertCall(view);
  const sampleState = determinizer(view);
  const state = sampleState();
  const sure = sureWin(state);
  if (sure && !goesOut(sure))
    return { move: moveOf(view, sure), reason: message("sure_win", { ranks: ranksOf(view, sure) }) };
  // This uses `view.legal`, since a large hand may go out with kickers that `choicesOf` leaves out.
  const ranks = view.legal.find((move) => move !== "pass" && move.length === view.hand.length);
  if (ranks) return { move: { kind: "play", cards: [...ranks] }, reason: message("goes_out", { ranks }) };
  const choice = search(state, sampleState);
  return { move: moveOf(view, choice), reason: explain(view, state, choice) };
}

import type { Captions } from "../messages/en.ts";
import { statusOf } from "../rules/judge.ts";
import { PASS } from "../rules/notation.ts";
import type { MoveRecord, View } from "../schemas.ts";

export function headline(view: View, captions: Captions): string {
  const status = statusOf(view);
  if (status === "playing") return view.previous ? captions.toBeat(view.previous) : captions.lead;
  return status === "won" ? captions.won : captions.lost;
}

/** Both hands, the last move and its answer, and what to do now. */
export function tableText(view: View, captions: Captions): string {
  const handLine = (by: MoveRecord["by"], ranks: string): string => [captions.names[by], ...ranks].join(" ");
  const [move, answer] = view.history.slice(-2).map(({ move }) => (move === PASS ? null : move));
  const exchange = view.hand && view.history.length > 0 ? [captions.exchange(move, answer)] : [];
  return [
    handLine("defender", view.against),
    handLine("player", view.hand),
    "",
    ...exchange,
    headline(view, captions),
  ].join("\n");
}

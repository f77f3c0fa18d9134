import { spell, tally } from "../../cards/cards.ts";
import { localize, type Templates } from "../../kit/message.ts";
import { readMove } from "../../kit/replay.ts";
import { badBody, forbid, ok, type Result } from "../../kit/result.ts";
import { rateMoves } from "./bots/chances.ts";
import { decide } from "./bots/expert.ts";
import { message } from "./messages/index.ts";
import { type Table, viewFrom } from "./referee.ts";
import { judge } from "./rules/judge.ts";
import { formatMove, parseMove } from "./rules/notation.ts";
import type { RatedHint } from "./schemas.ts";

/** The expert's move and why. With a move to `compare` during the play, also the chances of that and the best few. */
export function hintFor(
  table: Table,
  templates: Templates,
  compare?: string,
): Result<RatedHint, "not_your_turn" | "bad_body"> {
  const { seat, turn } = table;
  if (seat !== turn) return forbid(message("not_your_turn", { seat, turn }));
  const view = viewFrom(table, seat);
  const move = compare === undefined ? undefined : readMove(compare, parseMove);
  const compared = move?.ok ? judge(view, move.value) : move;
  if (compared && !compared.ok)
    return badBody({ code: String(compared.args.cause ?? compared.code), args: compared.args });
  const decision = decide(view);
  const hint = { move: formatMove(decision.move), reason: localize(decision.reason, templates) };
  if (!compared || view.phase !== "playing") return ok(hint);
  return ok({ ...hint, moves: rateMoves(view, decision, spell(tally(compared.value.cards)) || "pass") });
}

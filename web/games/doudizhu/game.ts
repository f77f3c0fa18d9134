import { roleOf } from "../../../worker/games/doudizhu/art.ts";
import { judge, parseMove, viewWith } from "../../../worker/games/doudizhu/rules.ts";
import { ok } from "../../../worker/kit/result.ts";
import { defineWebGame } from "../../shell/game.ts";
import { Board } from "./board.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import type { Kinds } from "./kinds.ts";
import { t } from "./messages.ts";
import { More } from "./more.tsx";
import { signed, stakeFactors } from "./wording.ts";

export const game = defineWebGame<Kinds>({
  Board,
  HowToPlay,
  More,
  messages: t,
  canUndo: false,
  predict(view, text) {
    const move = parseMove(text.toLowerCase());
    const entry = move.ok ? judge(view, move.value) : move;
    return entry.ok ? ok({ view: viewWith(view, entry.value), status: "playing" }) : entry;
  },
  variant: ({ bombs, seat, landlord }) =>
    [bombs !== 1 && t.bombsDealt(bombs), seat > 0 && t.seat(seat), landlord !== undefined && t.noBidding]
      .filter(Boolean)
      .join(" · "),
  summary(view) {
    const { seat, landlord, scores } = view;
    if (landlord === null || !scores) return [t.allPassed];
    return [`${t.roles[roleOf(seat, landlord)]} ${signed(scores[seat])}`, stakeFactors(view).join(" · ")];
  },
  score: ({ scores, seat }) => scores?.[seat] ?? 0,
});

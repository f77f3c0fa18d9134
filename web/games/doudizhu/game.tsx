import { roleOf } from "../../../worker/games/doudizhu/picture/portraits.ts";
import { judge } from "../../../worker/games/doudizhu/rules/judge.ts";
import { parseMove } from "../../../worker/games/doudizhu/rules/notation.ts";
import { viewWith } from "../../../worker/games/doudizhu/rules/view-history.ts";
import { ok } from "../../../worker/kit/result.ts";
import { defineWebGame } from "../../shell/game.ts";
import { load } from "../../shell/load.ts";
import { Board, loadScoreSheet } from "./board/board.tsx";
import { identifyDeal } from "./board/links.ts";
import { rulesInWords, signed, stakeFactors, templatesWith } from "./board/wording.ts";
import { t } from "./locales/index.ts";
import type { Doudizhu } from "./types.ts";

export const game = defineWebGame<Doudizhu>({
  Board,
  loadEnding: loadScoreSheet,
  howToPlay: () => load(import("./screens/how-to-play.tsx")),
  menu: () => load(import("./screens/menu.tsx")),
  locale: {
    get options() {
      return t.options;
    },
    get templates() {
      return templatesWith();
    },
  },
  identify: identifyDeal,
  exposes: ({ seat, landlord, first }) => [seat, landlord].concat(first ?? []),
  canUndo: false,
  predict(view, text) {
    const move = parseMove(text.toLowerCase());
    const entry = move.ok ? judge(view, move.value) : move;
    return entry.ok ? ok({ view: viewWith(view, entry.value), status: "playing" }) : entry;
  },
  variant: ({ seat, landlord, first, ...rules }) =>
    [
      ...rulesInWords(rules),
      seat > 0 && t.seat(seat),
      landlord !== undefined && t.noBidding,
      first && t.speaksFirst(first),
    ]
      .filter(Boolean)
      .join(" · "),
  summary(view) {
    const { seat, landlord, scores } = view;
    if (landlord === null || !scores) return [t.allPassed];
    return [`${t.roles[roleOf(seat, landlord)]} ${signed(scores[seat])}`, stakeFactors(view).join(" · ")];
  },
  score: ({ scores, seat }) => scores?.[seat] ?? 0,
});

import { judge, statusOf, viewOf } from "../../../worker/games/endgame/rules/judge.ts";
import { ok } from "../../../worker/kit/result.ts";
import { withCardsInWords } from "../../cards/wording.ts";
import { defineWebGame } from "../../shell/game.ts";
import { load } from "../../shell/load.ts";
import { Board } from "./board/board.tsx";
import { drawAgain, identify } from "./identify.ts";
import { t } from "./locales/index.ts";
import type { Endgame } from "./types.ts";

export const game = defineWebGame<Endgame>({
  Board,
  howToPlay: () => load(import("./screens/how-to-play.tsx")),
  menu: () => load(import("./screens/menu.tsx")),
  locale: {
    get options() {
      return t.options;
    },
    get presets() {
      return t.options.level.values;
    },
    get templates() {
      return withCardsInWords(t.templates);
    },
  },
  canUndo: true,
  showsSolution: true,
  identify,
  drawAgain,
  presets: { easy: { level: "easy" }, medium: { level: "medium" }, hard: { level: "hard" } },
  predict(view, move) {
    const table = judge(view, move);
    return table.ok ? ok({ view: viewOf(table.value), status: statusOf(table.value) }) : table;
  },
  variant: ({ level }) => (level ? t.options.level.values[level] : ""),
  summary({ hand, against, history }) {
    const dealt = (left: string, side: string): number =>
      history.reduce((count, { by, move }) => count + (by === side && move !== "pass" ? move.length : 0), left.length);
    return [t.sizes(dealt(hand, "player"), dealt(against, "defender"))];
  },
});

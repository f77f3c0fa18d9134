import { isSolved, play } from "../../../worker/games/sudoku/rules/moves.ts";
import { ok } from "../../../worker/kit/result.ts";
import { defineWebGame } from "../../shell/game.ts";
import { load } from "../../shell/load.ts";
import { Board } from "./board/board.tsx";
import { areNotes } from "./board/notes.ts";
import { t } from "./locales/index.ts";
import type { Sudoku } from "./types.ts";

export const game = defineWebGame<Sudoku>({
  Board,
  howToPlay: () => import("./screens/how-to-play.tsx"),
  menu: () => import("./screens/menu.tsx"),
  locale: t,
  predict(view, move) {
    const next = play(view, move);
    return next.ok ? ok({ view: next.value, status: isSolved(next.value) ? "won" : "playing" }) : next;
  },
  identify: ({ view }) => view.givens,
  canUndo: true,
  showsSolution: true,
  explainSolution: async ({ givens }) => (await load(import("./hint/solution.ts"))).explainedSolution(givens),
  notes: { blank: {}, isValid: areNotes },
  presets: {
    easy: { level: "easy", technique: undefined },
    medium: { level: "medium", technique: undefined },
    hard: { level: "hard", technique: undefined },
    diabolical: { level: "diabolical", technique: undefined },
  },
  variant: ({ level, technique }) =>
    level ? t.presets[level] : technique ? t.options.technique.values[technique] : "",
  summary: ({ givens }) => [t.summary(givens.replaceAll("0", "").length)],
});

import { isSolved, play } from "../../../worker/games/sudoku/rules/moves.ts";
import { ok } from "../../../worker/kit/result.ts";
import { defineWebGame } from "../../shell/game.ts";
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
  canUndo: true,
  showsSolution: true,
  notes: { blank: {}, isValid: areNotes },
  presets: {
    easy: { level: "easy" },
    medium: { level: "medium" },
    hard: { level: "hard" },
    diabolical: { level: "diabolical" },
  },
  variant: ({ level }) => (level ? t.presets[level] : ""),
  summary: ({ givens }) => [t.summary(givens.replaceAll("0", "").length)],
});

import { isSolved, play } from "../../../worker/games/sudoku/rules/moves.ts";
import { ok } from "../../../worker/kit/result.ts";
import { defineWebGame } from "../../shell/game.ts";
import { load } from "../../shell/load.ts";
import { Board } from "./board/board.tsx";
import { areNotes } from "./board/notes.ts";
import { factsOf, optionsInWords } from "./kinds.ts";
import { t } from "./locales/index.ts";
import type { Sudoku } from "./types.ts";

export const game = defineWebGame<Sudoku>({
  Board,
  howToPlay: () => load(import("./screens/how-to-play.tsx")),
  menu: () => load(import("./screens/menu.tsx")),
  locale: t,
  predict(view, move) {
    const next = play(view, move);
    return next.ok ? ok({ view: next.value, status: isSolved(next.value) ? "won" : "playing" }) : next;
  },
  identify: ({ view }) => factsOf(view),
  canUndo: true,
  showsSolution: true,
  explainSolution: async (session) => (await load(import("./hint/solution.ts"))).explainedSolution(session),
  notes: { blank: {}, isValid: areNotes },
  presets: {
    easy: { level: "easy", technique: undefined },
    medium: { level: "medium", technique: undefined },
    hard: { level: "hard", technique: undefined },
    diabolical: { level: "diabolical", technique: undefined },
  },
  variant: optionsInWords,
  summary: ({ givens, cages }) => [t.summary(givens.replaceAll("0", "").length, cages.length)],
});

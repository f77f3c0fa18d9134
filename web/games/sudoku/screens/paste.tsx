import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SudokuAnalysis } from "../../../../worker/games/sudoku/schemas.ts";
import { api } from "../../../shell/api.ts";
import { withQuery } from "../../../shell/puzzle-ref.ts";
import { navigate } from "../../../shell/router.ts";
import { readItem, removeItem, writeItem } from "../../../shell/store/storage.ts";
import { explain } from "../../../shell/wording.ts";
import { Diagram } from "../board/diagram.tsx";
import { t as game } from "../locales/index.ts";
import { t } from "./locales/index.ts";
import "./paste.css";

/** What was typed is kept until it is played, through a tap beside the sheet and through a reload. */
const DRAFT = "draft:sudoku";

const isPlayable = ({ solutions, givens }: SudokuAnalysis): boolean => solutions === "one" && givens.includes("0");

function verdictOn(analysis: SudokuAnalysis): string {
  const { solutions, conflicts, level, rating } = analysis;
  if (solutions === "none") return game.templates.no_solution({ conflicts });
  if (solutions === "many") return t.manySolutions;
  return level && rating && isPlayable(analysis)
    ? t.oneSolution(game.presets[level], rating.toFixed(1))
    : t.nothingToSolve;
}

/** The grid as the API read it, so that a copying mistake can be seen. No digit of a solution shows. */
function ParsedGrid({ givens, conflicts, solution, second }: SudokuAnalysis): VNode {
  return (
    <Diagram
      view={{ givens, grid: givens, conflicts }}
      label={t.asRead}
      shadeOf={(cell) => (second && second[cell] !== solution?.[cell] ? "same" : undefined)}
    />
  );
}

/** Takes a puzzle from elsewhere, and has the API read, check and rate it before it is played. */
export function Paste(): VNode {
  const text = useSignal(readItem(DRAFT) ?? "");
  const analysis = useSignal<SudokuAnalysis | null>(null);
  const errorText = useSignal("");
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => queueMicrotask(() => field.current?.focus()), []);

  const edit = (typed: string): void => {
    text.value = typed;
    writeItem(DRAFT, typed);
    analysis.value = null;
    errorText.value = "";
  };
  const check = async (): Promise<void> => {
    const grid = text.value;
    try {
      const answer = await api.sudoku.solve({ grid });
      if (grid !== text.value) return;
      analysis.value = answer;
      errorText.value = isPlayable(answer) ? "" : verdictOn(answer);
    } catch (error) {
      if (grid === text.value) errorText.value = explain(error, game);
    }
  };
  const puzzle = analysis.value && isPlayable(analysis.value) ? analysis.value : null;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!puzzle) return void check();
    removeItem(DRAFT);
    navigate(withQuery("/sudoku", { givens: puzzle.givens }));
  };

  return (
    <form class="sudoku-paste" onSubmit={submit}>
      <p id="paste-help" class="muted">
        {t.pasteHelp}
      </p>
      <div class="sides">
        <textarea
          ref={field}
          value={text}
          rows={9}
          aria-label={t.pasteLabel}
          aria-describedby="paste-help"
          aria-invalid={errorText.value !== ""}
          placeholder={"..9.....3\n...71..2.\n.2.8.39..\n…"}
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget, inputType }) => {
            edit(currentTarget.value);
            if (inputType === "insertFromPaste") void check();
          }}
        />
        {analysis.value && <ParsedGrid {...analysis.value} />}
      </div>
      <p role="status" class={puzzle ? undefined : "error"}>
        {puzzle ? verdictOn(puzzle) : errorText.value}
      </p>
      <button type="submit" class="button primary">
        {puzzle ? t.play : t.check}
      </button>
    </form>
  );
}

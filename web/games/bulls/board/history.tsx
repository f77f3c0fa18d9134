import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { api } from "../../../shell/api.ts";
import type { BoardProps } from "../../../shell/game.ts";
import { parametersOf, puzzleQuery } from "../../../shell/puzzle-ref.ts";
import { markRevealed } from "../../../shell/store/history.ts";
import { useAnswer } from "../hint/advice.ts";
import { t } from "../locales/index.ts";
import type { Bulls } from "../types.ts";
import { Pegs, spelled, Tiles } from "./row.tsx";

/** The view has the secret after the last guess. For a game that was given up, it is asked for, and is a reveal. */
function useSecret(session: BoardProps<Bulls>["session"]): string | null {
  const { view, gaveUp, entry, link, seed } = session;
  const { value } = useAnswer(gaveUp.value, async () =>
    gaveUp.value && seed !== null
      ? await api.bulls.solution({ ...puzzleQuery(entry, parametersOf(link)), seed })
      : null,
  );
  useLayoutEffect(() => {
    if (value) markRevealed([session]);
  }, [value, session]);
  return view.secret ?? value?.moves[0] ?? null;
}

/** The secret, then a row for each guess: scored, sent, being typed, or still to come. */
export function History({ session, draft }: BoardProps<Bulls> & { draft: string }): VNode {
  const { view, moves, notes, options, status, isReplay } = session;
  const { history, length } = view;
  const secret = useSecret(session);
  const list = useRef<HTMLOListElement>(null);
  // The latest row stays in view, also when a notice or the result takes room from the list.
  useLayoutEffect(() => {
    const rows = list.current;
    if (!rows) return;
    const scroll = (): void => {
      const row = rows.children[Math.min(moves.length, rows.children.length - 1)];
      if (row instanceof HTMLElement) rows.scrollTo(0, row.offsetTop + 2 * row.offsetHeight - rows.clientHeight);
    };
    // WebKit reports an error if the layout is read from within the observer.
    const observer = new ResizeObserver(() => requestAnimationFrame(scroll));
    observer.observe(rows);
    return () => observer.disconnect();
  }, [moves]);

  const row = (turn: number): VNode => {
    const scored = history.at(turn);
    const isTyping = turn === moves.length && !isReplay;
    const digits = scored?.guess ?? moves[turn] ?? (isTyping ? draft : "");
    const kind = scored ? "scored" : isTyping ? "typing" : digits ? "sent" : "unused";
    return (
      <li key={turn} class={`${kind} ${digits === secret ? "found" : ""}`} aria-hidden={kind === "unused"}>
        <span class="visually-hidden">{isTyping ? t.typed(spelled(digits)) : spelled(digits)}</span>
        <Tiles digits={digits} length={length} marks={secret ? undefined : notes} />
        {scored && <Pegs score={scored} length={length} />}
      </li>
    );
  };

  const rows = status === "playing" || isReplay ? options.guesses : history.length;
  return (
    <div class="history" style={{ "--rows": Math.min(rows, 8.5) + 1, "--length": length }}>
      <p class="secret">
        <span class="visually-hidden">{t.secret(secret && spelled(secret))}</span>
        <Tiles digits={secret ?? "?".repeat(length)} length={length} />
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be within the keyboard's reach. */}
      <ol ref={list} aria-label={t.history} tabIndex={0}>
        {Array.from({ length: rows }, (_, turn) => row(turn))}
      </ol>
    </div>
  );
}

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Advice } from "../../../../worker/games/doudizhu/schemas.ts";
import type { Message } from "../../../../worker/kit/message.ts";
import { t as cardText } from "../../../cards/locales/index.ts";
import { playInWords } from "../../../cards/wording.ts";
import { api, refusalIn } from "../../../shell/api.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { formatMessage } from "../../../shell/wording.ts";
import { templatesWith } from "../board/wording.ts";
import { t } from "./locales/index.ts";

type Question = Parameters<typeof api.doudizhu.advise>[0];

export interface Answer {
  readonly advice?: Advice;
  /** Set when the question has failed. */
  readonly failure?: { readonly error: unknown; retry(): void };
}

export const inWords = (message: Message): string =>
  formatMessage(message, { options: {}, templates: templatesWith(t.templates) });

/** Asks the expert, unless the question is null. An answer to an earlier question is never shown. */
export function useAnswer(question: Question | null): Answer {
  const tries = useSignal(0);
  const key = JSON.stringify([question, tries.value]);
  const latest = useSignal<Answer & { key?: string }>({});
  useEffect(() => {
    let isWanted = true;
    const retry = (): number => tries.value++;
    const show = (answer: Answer): void => {
      if (isWanted) latest.value = { ...answer, key };
    };
    if (question) {
      api.doudizhu.advise(question).then(
        (advice) => show({ advice }),
        (error) => show({ failure: { error, retry } }),
      );
    }
    return () => {
      isWanted = false;
    };
  }, [key]);
  return latest.value.key === key ? latest.value : {};
}

/** The expert's reason, or why there is none yet. `more` follows the reason. */
export function Reason({ answer: { advice, failure }, more = "" }: { answer: Answer; more?: string }): VNode {
  if (!failure) {
    return (
      <p class={advice ? "notice advice" : "notice"} role="status">
        {advice ? inWords(advice.reason) + more : t.asking}
      </p>
    );
  }
  const refusal = refusalIn(failure.error);
  return (
    <p class="notice refusal" role="status">
      {refusal ? inWords(refusal) : shell.unreachable}
      <button type="button" class="button" onClick={failure.retry}>
        {shell.tryAgain}
      </button>
    </p>
  );
}

/** The expert's best few moves, each with its chance. A tap makes the move. */
export function BestMoves({ advice, onPlay }: { advice?: Advice; onPlay(move: string): void }): VNode {
  return (
    <ol class="best-moves" aria-label={t.bestMoves}>
      {advice?.moves.map(({ move, chance }, place) => (
        <li key={move}>
          <button type="button" class={place === 0 ? "button primary" : "button"} onClick={() => onPlay(move)}>
            {move === "pass" ? cardText.pass : playInWords(move)}
            <small>{t.wins(chance)}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}

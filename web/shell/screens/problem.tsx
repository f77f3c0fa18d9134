import type { VNode } from "preact";
import { refusalIn } from "../api.ts";
import type { Entry } from "../game.ts";
import { Frame } from "../ui/frame.tsx";
import { explain, namesOf, t, type Wording } from "../wording.ts";

interface ProblemProps {
  /** What a request threw. Without it, the address itself is wrong. */
  error?: unknown;
  isCutShort?: boolean;
  entry?: Entry;
  wordings?: readonly Wording[];
}

/** Says what is wrong with a link, and offers somewhere else to go. */
export function ProblemScreen({ error, isCutShort, entry, wordings = [] }: ProblemProps): VNode {
  const refusal = refusalIn(error);
  const unreachable = error !== undefined && !refusal;
  const why = error !== undefined ? explain(error, ...wordings) : isCutShort ? t.cutShort : t.noSuchPage;
  return (
    <Frame title={entry ? namesOf(entry).title : "Sameseed"} hue={entry?.hue}>
      <section class="card message">
        <h2>{unreachable ? t.noConnection : t.brokenLink}</h2>
        <p>{refusal?.moveIndex === undefined ? why : t.atMove(refusal.moveIndex + 1, why)}</p>
        <div class="buttons">
          {unreachable && (
            <button type="button" class="button primary" onClick={() => location.reload()}>
              {t.tryAgain}
            </button>
          )}
          {entry && !unreachable && (
            <a class="button primary" href={`/${entry.id}`}>
              {t.newGame}
            </a>
          )}
          <a class="button" href="/">
            {t.todaysPuzzles}
          </a>
        </div>
      </section>
    </Frame>
  );
}

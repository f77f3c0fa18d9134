import type { VNode } from "preact";
import type { Translations } from "../../../worker/kit/language.ts";
import { refusalIn, Stopped } from "../api.ts";
import { Frame } from "../controls/frame.tsx";
import type { GameEntry, GameLocale } from "../game.ts";
import { language } from "../language.ts";
import { t } from "../locales/index.ts";
import { hrefOf } from "../puzzle-ref.ts";
import { site } from "../site.ts";
import { explain, namesOf } from "../wording.ts";

interface ProblemProps {
  /** What a request threw. Without it, the address itself is wrong. */
  error?: unknown;
  isCutShort?: boolean;
  entry?: GameEntry;
  locale?: GameLocale;
}

/** Says what is wrong with a link, and offers somewhere else to go. */
export function ProblemScreen({ error, isCutShort, entry, locale }: ProblemProps): VNode {
  const refusal = refusalIn(error);
  const unreachable = error !== undefined && !refusal;
  const why = error !== undefined ? explain(error, locale) : isCutShort ? t.cutShort : t.noSuchPage;
  return (
    <Frame title={entry ? namesOf(entry).title : site.name} hue={entry?.hue}>
      <section class="card message">
        <h2>{error instanceof Stopped ? error.title : unreachable ? t.noConnection : t.brokenLink}</h2>
        <p>{refusal?.moveIndex === undefined ? why : t.atMove(refusal.moveIndex + 1, why)}</p>
        <div class="buttons">
          {unreachable && (
            <button type="button" class="button primary" onClick={() => location.reload()}>
              {t.tryAgain}
            </button>
          )}
          {entry && !unreachable && (
            <a class="button primary" href={hrefOf(`/${entry.id}`)}>
              {t.newGame}
            </a>
          )}
          <a class="button" href={hrefOf("/")}>
            {t.todaysPuzzles}
          </a>
        </div>
      </section>
    </Frame>
  );
}

const RELOAD: Translations<string> = { en: "No connection. Try again", zh: "没有网络，请重试" };

/** Shown when not even the shell's locale could be fetched. */
export function NoText(): VNode {
  return (
    <main class="card message">
      <h1>{site.name}</h1>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {RELOAD[language.value]}
      </button>
    </main>
  );
}

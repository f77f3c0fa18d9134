import type { VNode } from "preact";
import { Ending } from "../controls/ending.tsx";
import { Frame } from "../controls/frame.tsx";
import { ShareResult, Standings } from "../controls/standings.tsx";
import { t as shell } from "../locales/index.ts";
import type { Session } from "../session/session.ts";
import { contestOf, resultInWords } from "../sharing/contest.ts";
import { t } from "../sharing/locales/index.ts";
import { namesOf } from "../wording.ts";

/** A finished game or run whose moves are not in this browser, as after a move by code. */
export function FinishedScreen({ session, restart }: { session: Session; restart(): void }): VNode {
  const contest = session.run?.contest() ?? contestOf(session);
  const { own } = contest;
  return (
    <Frame title={namesOf(session.entry).title} hue={session.entry.hue}>
      <div class="message">
        {own && (
          <Ending
            status={own.status}
            title={t.outcome[own.status]}
            facts={[contest.title, resultInWords(contest, own)]}
          >
            <Standings contest={contest} />
            <div class="buttons">
              <ShareResult what={contest} />
              <button type="button" class="button" onClick={restart}>
                {shell.restart}
              </button>
            </div>
            <p class="muted">{t.movesElsewhere}</p>
          </Ending>
        )}
      </div>
    </Frame>
  );
}

import type { VNode } from "preact";
import { Ending } from "../controls/ending.tsx";
import { Frame } from "../controls/frame.tsx";
import { ShareResult, Standings } from "../controls/standings.tsx";
import { resultOf } from "../history/results.ts";
import { t as shell } from "../locales/index.ts";
import type { Session } from "../session/session.ts";
import { contestOf, resultInWords } from "../sharing/contest.ts";
import { t } from "../sharing/locales/index.ts";
import { playerHistory } from "../store/history.ts";
import { namesOf } from "../wording.ts";

/** A finished game or run whose moves are not in this browser, as after a move by code. */
export function FinishedScreen({
  session,
  origin,
  restart,
}: {
  session: Session;
  origin: string;
  restart(): void;
}): VNode {
  const contest = session.run?.contest() ?? contestOf(session);
  const outcome = resultOf(playerHistory.value, origin)?.outcome;
  return (
    <Frame title={namesOf(session.entry).title} hue={session.entry.hue}>
      <div class="message">
        <p class="muted">{contest.title}</p>
        {outcome && (
          <Ending status={outcome.status} title={t.outcome[outcome.status]} facts={[resultInWords(contest, outcome)]}>
            <Standings contest={contest} />
            <div class="buttons">
              <ShareResult what={contest} />
              <button type="button" class="button" onClick={restart}>
                {shell.restart}
              </button>
            </div>
          </Ending>
        )}
        <p class="muted">{t.movesElsewhere}</p>
      </div>
    </Frame>
  );
}

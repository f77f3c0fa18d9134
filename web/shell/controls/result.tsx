import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { today } from "../calendar.ts";
import { newGameLink } from "../dialogs/open.tsx";
import { isEmbedded, isWebKit } from "../embedded.ts";
import type { GameEntry } from "../game.ts";
import type { History } from "../history/attempt.ts";
import { bestsOf, isMeasured, usualOf } from "../history/records.ts";
import { streakOf } from "../history/streaks.ts";
import { t } from "../locales/index.ts";
import { hrefOf, withQuery } from "../puzzle-ref.ts";
import type { Session } from "../session/session.ts";
import { isPlayedAgain, statsOf } from "../session/stats.ts";
import { contestOf } from "../sharing/contest.ts";
import { t as sharing } from "../sharing/locales/index.ts";
import { OwnTab } from "../sharing/own-tab.tsx";
import { playerHistory } from "../store/history.ts";
import { askToPersist } from "../store/storage.ts";
import { Countdown, nextDaily, ShareMyDay } from "../today/day.tsx";
import { namesOf, scoreInWords } from "../wording.ts";
import { Ending } from "./ending.tsx";
import { onwardLook, ShareResult, Standings } from "./standings.tsx";

export interface ResultProps {
  session: Session;
  entries: readonly GameEntry[];
  isFresh?: boolean;
  /** Replaces the main button. */
  next?: ComponentChildren;
}

function badgesOf(session: Session, entries: readonly GameEntry[], history: History): string[] {
  const origin = session.attempt.value?.origin;
  const isBest =
    !isPlayedAgain(session) && bestsOf(session.entry, history).some(({ attempt }) => attempt.origin === origin);
  const streak = session.subject.day ? streakOf(entries, history, today.value).current : 0;
  return [...(isBest ? [sharing.newBest] : []), ...(streak > 1 ? [t.streak(streak)] : [])];
}

/** How a session ended, and what to do next: after a daily the next one, and after the last to share the day. */
export function Result({ session, entries, isFresh, next }: ResultProps): VNode | null {
  const { status, entry, game, score, link, timeline } = session;
  useEffect(askToPersist, []);
  if (status === "playing") return null;
  const history = playerHistory.value;
  const gaveUp = session.gaveUp.value;
  const measure = isMeasured(entry, { status, gaveUp: gaveUp || undefined }) ? scoreInWords(entry, score) : undefined;
  const usual = usualOf(entry, history, link);
  // A frame shows one game alone.
  const date = isEmbedded ? undefined : session.subject.day;
  const daily = date ? nextDaily(entries, entry) : undefined;
  const isDayDone = date === today.value && !daily;
  const undo = (): void => {
    // The card is about to be removed, so the focus moves first.
    document.querySelector("h1")?.focus({ preventScroll: true });
    session.goTo(timeline.value.at - 1);
  };
  const look = onwardLook(session);
  const onward = isDayDone ? (
    <ShareMyDay entries={entries} look={look} />
  ) : daily && daily.link !== link ? (
    <a class={look} href={hrefOf(daily.link)}>
      {sharing.nextDaily(namesOf(daily.entry).title)}
    </a>
  ) : (
    <a class={look} href={hrefOf(newGameLink(session))}>
      {t.newGame}
    </a>
  );
  return (
    <Ending
      status={status}
      title={sharing.outcome[status]}
      measure={measure}
      beside={usual === null ? undefined : sharing.usual(scoreInWords(entry, usual))}
      facts={[...statsOf(session).filter((fact) => fact !== measure), ...badgesOf(session, entries, history)]}
      isFresh={isFresh}
    >
      <Standings contest={contestOf(session)} />
      <div class="buttons">
        <ShareResult what={session} />
        {game.canUndo && status === "lost" && !gaveUp && (
          <button type="button" class="button" onClick={undo}>
            {t.undo}
          </button>
        )}
        {gaveUp && game.showsSolution === true && (
          <a class="button" href={hrefOf(withQuery(link, { show: "solution" }))}>
            {t.watchSolution}
          </a>
        )}
        {next ?? onward}
      </div>
      {isEmbedded && isWebKit && <OwnTab session={session} />}
      {isDayDone && (
        <div class="muted">
          <Countdown />
        </div>
      )}
    </Ending>
  );
}

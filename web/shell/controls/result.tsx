import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import { dailyDate, today } from "../calendar.ts";
import { newGameLink } from "../dialogs/open.tsx";
import { isEmbedded } from "../embedded.ts";
import type { Entry } from "../game.ts";
import { t } from "../locales/index.ts";
import { hrefOf } from "../puzzle-ref.ts";
import { isMeasured, isPersonalBest, overallStreak, type Saves, usualOf } from "../saves/records.ts";
import { allSaves } from "../saves/saves.ts";
import type { Session } from "../session/session.ts";
import { isPlayedAgain, statsOf } from "../session/stats.ts";
import { rivalsIn } from "../sharing/challenge.ts";
import { contestOf } from "../sharing/contest.ts";
import { ShareResult, Standings } from "../sharing/standings.tsx";
import { Countdown, nextDaily, ShareMyDay } from "../today/day.tsx";
import { AllGames } from "../today/games.ts";
import { t as day } from "../today/locales/index.ts";
import { namesOf, scoreInWords } from "../wording.ts";
import { Ending } from "./ending.tsx";

export interface ResultProps {
  session: Session;
  isFresh?: boolean;
  /** Replaces the main button. */
  next?: ComponentChildren;
}

function badgesOf(session: Session, entries: readonly Entry[], saves: Saves): string[] {
  const { entry, link, seed, outcome } = session;
  const isBest = outcome.value && !isPlayedAgain(session) && isPersonalBest(entry, saves, link);
  const streak = dailyDate(seed) ? overallStreak(entries, saves, today.value).current : 0;
  return [...(isBest ? [t.newBest] : []), ...(streak > 1 ? [t.streak(streak)] : [])];
}

/** How a session ended, and what to do next: after a daily the next one, and after the last to share the day. */
export function Result({ session, isFresh, next }: ResultProps): VNode | null {
  const { status, entry, game, view, options, link, seed, timeline } = session;
  const entries = useContext(AllGames);
  if (status === "playing") return null;
  const saves = allSaves();
  const gaveUp = session.gaveUp.value;
  const score = game.score?.(view, options) ?? session.seconds.value;
  const measure = isMeasured(entry, { status, gaveUp: gaveUp || undefined }) ? scoreInWords(entry, score) : undefined;
  const usual = usualOf(entry, saves, link);
  // A frame shows one game alone.
  const date = isEmbedded ? null : dailyDate(seed);
  const daily = date ? nextDaily(entries, saves, entry) : undefined;
  const isDayDone = date === today.value && !daily;
  const undo = (): void => {
    // The card is about to be removed, so the focus moves first.
    document.querySelector("h1")?.focus({ preventScroll: true });
    session.goTo(timeline.value.at - 1);
  };
  // Among friends, the main button sends the result back.
  const look = rivalsIn({ link }).length > 0 ? "button" : "button primary";
  const onward = isDayDone ? (
    <ShareMyDay entries={entries} saves={saves} look={look} />
  ) : daily && daily.link !== link ? (
    <a class={look} href={hrefOf(daily.link)}>
      {day.nextDaily(namesOf(daily.entry).title)}
    </a>
  ) : (
    <a class={look} href={hrefOf(newGameLink(session))}>
      {t.newGame}
    </a>
  );
  return (
    <Ending
      status={status}
      title={t.outcome[status]}
      measure={measure}
      beside={usual === null ? undefined : day.usual(scoreInWords(entry, usual))}
      facts={[...statsOf(session).filter((fact) => fact !== measure), ...badgesOf(session, entries, saves)]}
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
        {next ?? onward}
      </div>
      {isDayDone && (
        <div class="muted">
          <Countdown />
        </div>
      )}
    </Ending>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dailyDate, today } from "../calendar.ts";
import { newGameLink } from "../dialogs/open.tsx";
import { t } from "../locales/index.ts";
import { isPersonalBest, streakOf } from "../saves/records.ts";
import { allSaves } from "../saves/saves.ts";
import type { Session } from "../session/session.ts";
import { isPlayedAgain, statsOf } from "../session/stats.ts";
import { contestOf } from "../sharing/contest.ts";
import { ShareResult, Standings } from "../sharing/standings.tsx";
import "./result.css";

function badgesOf(session: Session): string[] {
  const { entry, link, seed, outcome } = session;
  const saves = allSaves();
  const isBest = outcome.value && !isPlayedAgain(session) && isPersonalBest(entry, saves, link);
  const streak = dailyDate(seed) ? streakOf(entry, saves, today.value).current : 0;
  return [...(isBest ? [t.newBest] : []), ...(streak > 1 ? [t.streak(streak)] : [])];
}

/** How the game ended, and what to do next. It takes the focus, since the keys that were in use have gone. */
export function Result({ session }: { session: Session }): VNode | null {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const { status, game, timeline } = session;
  if (status === "playing") return null;
  const facts = [...statsOf(session), ...badgesOf(session)];
  const undo = (): void => {
    // The card is about to be removed, so the focus moves first.
    document.querySelector("h1")?.focus({ preventScroll: true });
    session.goTo(timeline.value.at - 1);
  };
  return (
    <section ref={card} class={`card result ${status}`} tabIndex={-1} aria-labelledby="outcome">
      <h2 id="outcome">{t.outcome[status]}</h2>
      <p>{facts.join(" · ")}</p>
      <Standings contest={contestOf(session)} />
      <div class="buttons">
        <ShareResult what={session} />
        {game.canUndo && status === "lost" && !session.gaveUp.value && (
          <button type="button" class="button" onClick={undo}>
            {t.undo}
          </button>
        )}
        <a class="button primary" href={newGameLink(session)}>
          {t.newGame}
        </a>
      </div>
      {dailyDate(session.seed) === today.value && (
        <div class="links">
          <a href="/">{t.otherDailies}</a>
        </div>
      )}
    </section>
  );
}

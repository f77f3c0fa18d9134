import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dailyDate, today } from "../calendar.ts";
import { anotherLike, openShare } from "../dialogs/open.tsx";
import { formatTime, t } from "../language/messages.ts";
import { bestsOf, streakOf } from "../saves/records.ts";
import { allSaves } from "../saves/saves.ts";
import type { Session } from "../session/session.ts";
import { ICONS, Icon } from "./icon.tsx";

function laurelsOf({ entry, link, seed, outcome }: Session): string[] {
  const saves = allSaves();
  const isBest = outcome.value && bestsOf(entry, saves).some((best) => best.link === link);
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
  const { status, game, seconds, hintsUsed, timeline } = session;
  if (status === "playing") return null;
  const facts = [formatTime(seconds.value), t.hints(hintsUsed.value), ...laurelsOf(session)];
  return (
    <section ref={card} class={`result ${status}`} tabIndex={-1} aria-labelledby="outcome">
      <h2 id="outcome">{t.outcome[status]}</h2>
      <p>{facts.join(" · ")}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => openShare(session)}>
          <Icon path={ICONS.share} />
          {t.shareResult}
        </button>
        {game.canUndo && status === "lost" && (
          <button type="button" class="button" onClick={() => session.goTo(timeline.value.at - 1)}>
            {t.undo}
          </button>
        )}
        <a class="button primary" href={anotherLike(session)}>
          {t.newGame}
        </a>
      </div>
    </section>
  );
}

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { entries } from "../../games/index.ts";
import { Confirm } from "../dialogs/confirm.tsx";
import type { GameEntry } from "../game.ts";
import { type Attempt, abandon, currentAt } from "../history/attempt.ts";
import { unfinishedIn } from "../history/records.ts";
import type { DailyState } from "../history/streaks.ts";
import { t as shell } from "../locales/index.ts";
import { entryAt, hrefOf, parametersOf, readLink, withQuery } from "../puzzle-ref.ts";
import { t } from "../records/locales/index.ts";
import { useVariant } from "../records/use-variant.ts";
import { openPuzzle } from "../session/open.ts";
import { now, playerHistory, record } from "../store/history.ts";
import { openDialog } from "../ui/dialog.tsx";
import { ICONS } from "../ui/icon.tsx";
import { Tool } from "../ui/tool.tsx";
import { formatTime, namesOf, puzzleName } from "../wording.ts";
import "./rows.css";

const SHOWN_AT_FIRST = 10;
const SHOWN_NEXT = 50;

/** Opens a game without showing it. That records its end, if its moves lead to one. */
async function endIfOver(entry: GameEntry, link: string): Promise<void> {
  const run = await entry.screens?.[readLink(link).screen]?.();
  if (run) return void (await run.open(parametersOf(link), entry));
  // The player has not asked for this, so no long search may start.
  const [, autosave] = await openPuzzle({ ...entry, whenTooHard: undefined }, parametersOf(link));
  const stop = autosave.start(() => true);
  stop();
}

interface RowProps {
  entry: GameEntry;
  attempt: Attempt;
  onRemove(): void;
}

function Row({ entry, attempt: { id, link, seconds, device, migrated }, onRemove }: RowProps): VNode {
  // A link that would open another attempt names this one.
  const href = currentAt(playerHistory.value, link)?.id === id ? link : withQuery(link, { attempt: id });
  // An old save kept only its first result, so a later game of that puzzle may have ended too.
  const mayBeOver = !device && migrated?.keepsStreak === false && href === link;
  useEffect(() => {
    if (mayBeOver) endIfOver(entry, link).catch(() => {});
  }, [mayBeOver]);
  const variant = useVariant(entry, link);
  const { title } = namesOf(entry);
  const name = [puzzleName(parametersOf(link).get("seed")), variant].filter(Boolean).join(" · ");
  const question = <Confirm warning={t.removeWarning(`${title} · ${name}`)} action={t.remove} onConfirm={onRemove} />;
  return (
    <li>
      <a href={hrefOf(href)}>
        <p>
          <b>{title}</b>
          <small>{name}</small>
        </p>
        {formatTime(seconds)}
      </a>
      <Tool
        bare
        icon={ICONS.close}
        label={`${t.remove}: ${title} · ${name}`}
        onClick={() => openDialog(t.remove, question)}
      />
    </li>
  );
}

/** The home page's list of games that were begun and not finished, but for those that today's cards lead to. */
export function Unfinished({ dailies }: { dailies: readonly DailyState[] }): VNode | null {
  const removals = useSignal(0);
  const shown = useSignal(SHOWN_AT_FIRST);
  const heading = useRef<HTMLHeadingElement>(null);
  const onCards = dailies.map(({ link, status }) => status === "playing" && currentAt(playerHistory.value, link));
  const games = unfinishedIn(playerHistory.value).flatMap((attempt) => {
    const entry = entryAt(entries, attempt.link);
    return entry && !onCards.includes(attempt) ? { entry, attempt } : [];
  });
  useEffect(() => {
    // The button that had the focus has gone.
    if (removals.value > 0) (heading.current ?? document.querySelector("h1"))?.focus({ preventScroll: true });
  }, [removals.value]);
  if (games.length === 0) return null;
  const remove = (attempt: Attempt): void => {
    void record([abandon(attempt, "removed", now())]);
    removals.value++;
  };
  const showMore = (): void => {
    shown.value += SHOWN_NEXT;
  };
  return (
    <section class="unfinished">
      <h2 ref={heading} tabIndex={-1}>
        {shell.unfinished}
      </h2>
      <ul class="rows">
        {games.slice(0, shown.value).map((game) => (
          <Row key={game.attempt.id} {...game} onRemove={() => remove(game.attempt)} />
        ))}
      </ul>
      {games.length > shown.value && (
        <div class="links">
          <button type="button" onClick={showMore}>
            {t.showMore(games.length - shown.value)}
          </button>
        </div>
      )}
    </section>
  );
}

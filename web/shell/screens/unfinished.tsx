import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { entries } from "../../games/index.ts";
import { today } from "../calendar.ts";
import { Confirm } from "../dialogs/confirm.tsx";
import type { Entry } from "../game.ts";
import { t as shell } from "../locales/index.ts";
import { entryAt, hrefOf, parametersOf } from "../puzzle-ref.ts";
import { t } from "../records/locales/index.ts";
import { useVariant } from "../records/use-variant.ts";
import { isBegun, type Save } from "../saves/format.ts";
import { dailyOf, type Saves } from "../saves/records.ts";
import { discard } from "../saves/shelf.ts";
import { openDialog } from "../ui/dialog.tsx";
import { ICONS } from "../ui/icon.tsx";
import { Tool } from "../ui/tool.tsx";
import { formatTime, namesOf, puzzleName } from "../wording.ts";
import "./rows.css";

const SHOWN_AT_FIRST = 10;
const SHOWN_NEXT = 50;

interface UnfinishedGame {
  readonly entry: Entry;
  readonly link: string;
  readonly save: Save;
}

/** The latest first, without today's dailies, which have their own cards. */
function unfinishedIn(saves: Saves): UnfinishedGame[] {
  const games: UnfinishedGame[] = [];
  saves.forEach((save, link) => {
    const entry = save.outcome ? undefined : entryAt(entries, link);
    if (entry && isBegun(save, entry)) games.push({ entry, link, save });
  });
  const dailies = [...new Set(games.map(({ entry }) => entry))].map((entry) => dailyOf(entry, saves, today.value).link);
  return games.filter(({ link }) => !dailies.includes(link)).sort((a, b) => b.save.changedAt - a.save.changedAt);
}

function Row({ entry, link, save, onRemove }: UnfinishedGame & { onRemove(): void }): VNode {
  const variant = useVariant(entry, link);
  const { title } = namesOf(entry);
  const name = [puzzleName(parametersOf(link).get("seed")), variant].filter(Boolean).join(" · ");
  const question = <Confirm warning={t.removeWarning(`${title} · ${name}`)} action={t.remove} onConfirm={onRemove} />;
  return (
    <li>
      <a href={hrefOf(link)}>
        <p>
          <b>{title}</b>
          <small>{name}</small>
        </p>
        {formatTime(save.seconds)}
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

/** The home page's list of games that were begun and not finished. */
export function Unfinished({ saves }: { saves: Saves }): VNode | null {
  const removed = useSignal<readonly string[]>([]);
  const shown = useSignal(SHOWN_AT_FIRST);
  const heading = useRef<HTMLHeadingElement>(null);
  const games = unfinishedIn(saves).filter(({ link }) => !removed.value.includes(link));
  useEffect(() => {
    // The button that had the focus has gone.
    if (removed.value.length > 0) (heading.current ?? document.querySelector("h1"))?.focus({ preventScroll: true });
  }, [removed.value]);
  if (games.length === 0) return null;
  const remove = (link: string): void => {
    void discard(link);
    removed.value = [...removed.value, link];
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
          <Row key={game.link} {...game} onRemove={() => remove(game.link)} />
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

import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isDate } from "../../../worker/kit/daily.ts";
import { entries } from "../../games/index.ts";
import { addDays, today } from "../calendar.ts";
import { Frame } from "../controls/frame.tsx";
import type { GameEntry } from "../game.ts";
import { attemptsIn } from "../history/attempt.ts";
import { bestsOf, resultsOf } from "../history/records.ts";
import type { GameResult } from "../history/results.ts";
import { type DailyStatus, streakOf } from "../history/streaks.ts";
import { load } from "../load.ts";
import { t } from "../locales/index.ts";
import { entryAt, hrefOf, type Query, withQuery } from "../puzzle-ref.ts";
import { t as records } from "../records/locales/index.ts";
import { GameProgress } from "../records/progress.tsx";
import { useVariant } from "../records/use-variant.ts";
import { showLink } from "../router.ts";
import { playerHistory } from "../store/history.ts";
import { dailyOf } from "../today/day.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { ICONS } from "../ui/icon.tsx";
import { Tool } from "../ui/tool.tsx";
import { formatDate, namesOf, scoreInWords } from "../wording.ts";
import "./archive.css";
import "./rows.css";

const MARKS: Record<DailyStatus, string> = { fresh: "", playing: "…", won: "✓", lost: "✕", drawn: "=" };
const A_MONDAY = "2024-01-01";

function Month({ entry, month }: { entry: GameEntry; month: Signal<string> }): VNode {
  const first = `${month.value}-01`;
  const days = Array.from({ length: 31 }, (_, i) => addDays(first, i)).filter((date) => date.startsWith(month.value));
  const turn = (by: number): void => {
    month.value = addDays(first, by).slice(0, 7);
  };
  const day = (date: string): VNode => {
    if (date > today.value) return <span class="muted">{Number(date.slice(8))}</span>;
    const { link, status: progress } = dailyOf(entry, date);
    const label = `${formatDate(date, { dateStyle: "long" })}: ${t.progress[progress]}`;
    return (
      <a href={hrefOf(link)} class={progress} aria-label={label} aria-current={date === today.value && "date"}>
        {Number(date.slice(8))}
        <small>{MARKS[progress]}</small>
      </a>
    );
  };
  return (
    <>
      <div class="month-nav">
        <Tool bare icon={ICONS.back} label={records.earlier} onClick={() => turn(-1)} />
        <h3 aria-live="polite">{formatDate(first, { year: "numeric", month: "long" })}</h3>
        <Tool
          bare
          icon={ICONS.next}
          label={records.later}
          disabled={today.value.startsWith(month.value)}
          onClick={() => turn(31)}
        />
      </div>
      <div class="month muted" aria-hidden="true">
        {[0, 1, 2, 3, 4, 5, 6].map((i) => (
          <span key={i}>{formatDate(addDays(A_MONDAY, i), { weekday: "narrow" })}</span>
        ))}
      </div>
      <ol class="month days" style={{ "--first": new Date(first).getUTCDay() || 7 }}>
        {days.map((date) => (
          <li key={date}>{day(date)}</li>
        ))}
      </ol>
    </>
  );
}

function Streaks(): VNode {
  const { title, game, current, longest, finished } = records.streaks;
  return (
    <section>
      <h2>{title}</h2>
      <table class="streaks">
        <thead>
          <tr>
            {[game, current, longest, finished].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => {
            const streak = streakOf([entry], playerHistory.value, today.value);
            return (
              <tr key={entry.id}>
                <th scope="row">{namesOf(entry).title}</th>
                <td>{streak.current}</td>
                <td>{streak.longest}</td>
                <td>{new Set(resultsOf(entry, playerHistory.value).map(({ attempt }) => attempt.link)).size}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="muted">{records.streakRule}</p>
    </section>
  );
}

function Best({ entry, best }: { entry: GameEntry; best: GameResult }): VNode {
  return (
    <li>
      <a href={hrefOf(best.attempt.link)}>
        <p>
          <b>{namesOf(entry).title}</b>
          <small>{useVariant(entry, best.attempt.link)}</small>
        </p>
        {scoreInWords(entry, best.outcome.score)}
      </a>
    </li>
  );
}

function Bests(): VNode {
  const bests = entries.flatMap((entry) =>
    bestsOf(entry, playerHistory.value).map((best) => <Best key={best.attempt.link} entry={entry} best={best} />),
  );
  return (
    <section>
      <h2>{records.bests}</h2>
      {bests.length === 0 && <p class="muted">{records.noBests}</p>}
      <ul class="rows">{bests}</ul>
    </section>
  );
}

function Keeping(): VNode {
  const dialogs = (): Promise<typeof import("../records/move.tsx")> => load(import("../records/move.tsx"));
  const openMoveOut = (): Promise<void> =>
    openDialog(
      records.moveOut,
      dialogs().then(({ moveOut }) => moveOut()),
    );
  const openMoveIn = (): Promise<void> =>
    openDialog(
      records.moveIn,
      dialogs().then(({ MoveIn }) => <MoveIn />),
    );
  // Only iOS has this. It says whether the page was opened from the home screen.
  const { standalone } = navigator as { standalone?: boolean };
  return (
    <section>
      <h2>{records.keeping}</h2>
      <p class="muted">
        {records.keepingHelp}{" "}
        {standalone !== undefined && (standalone ? records.afterInstalling : records.beforeInstalling)}
      </p>
      <div class="buttons">
        <button type="button" class="button" onClick={openMoveOut}>
          {records.moveOut}
        </button>
        <button type="button" class="button" onClick={openMoveIn}>
          {records.moveIn}
        </button>
      </div>
    </section>
  );
}

/** The game that was finished last, so that the records do not open on an empty one. */
function lastPlayed(): GameEntry {
  const [latest] = attemptsIn(playerHistory.value).sort((a, b) => (b.end?.at ?? 0) - (a.end?.at ?? 0));
  return (latest?.end && entryAt(entries, latest.link)) ?? entries[0];
}

/** The address holds the game and the month, so that Back finds them again. */
export function ArchiveScreen({ query }: { query: Query }): VNode {
  const thisMonth = today.value.slice(0, 7);
  const [chosen, choose] = useState(() => entries.find(({ id }) => id === query.game) ?? lastPlayed());
  const month = useSignal(isDate(`${query.month}-01`) && query.month < thisMonth ? query.month : thisMonth);
  useLayoutEffect(
    () => showLink(withQuery("/archive", { game: chosen.id, month: month.value })),
    [chosen, month.value],
  );
  return (
    <Frame title={t.records} hue={chosen.hue}>
      <div class="archive">
        <div class="games">
          {entries.map((entry) => (
            <button
              key={entry.id}
              type="button"
              class="button"
              aria-pressed={entry === chosen}
              onClick={() => choose(entry)}
            >
              {namesOf(entry).title}
            </button>
          ))}
        </div>
        <GameProgress key={chosen.id} entry={chosen} />
        <section>
          <h2>{records.archive}</h2>
          <Month entry={chosen} month={month} />
        </section>
        <div>
          <Streaks />
          <Keeping />
        </div>
        <Bests />
      </div>
    </Frame>
  );
}

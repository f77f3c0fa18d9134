import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { entries } from "../../games/index.ts";
import { addDays, today } from "../calendar.ts";
import type { Entry } from "../game.ts";
import { t } from "../locales/index.ts";
import { bestsOf, dailyOf, type GameResult, type Progress, type Saves, savesOf, streakOf } from "../saves/records.ts";
import { variantOf } from "../saves/variants.ts";
import { Frame } from "../ui/frame.tsx";
import { ICONS } from "../ui/icon.tsx";
import { Tool } from "../ui/tool.tsx";
import { formatDate, namesOf, scoreInWords } from "../wording.ts";
import "./archive.css";
import "./rows.css";

const MARKS: Record<Progress, string> = { fresh: "", playing: "…", won: "✓", lost: "✕", drawn: "=" };
const A_MONDAY = "2024-01-01";

interface NamedBest extends GameResult {
  readonly entry: Entry;
  variant(): string;
}

/** Every personal best, with what it takes to word its options. */
export function loadBests(saves: Saves): Promise<NamedBest[]> {
  const name = async (entry: Entry, best: GameResult): Promise<NamedBest> => ({
    ...best,
    entry,
    variant: await variantOf(entry, best.link),
  });
  return Promise.all(entries.flatMap((entry) => bestsOf(entry, saves).map((best) => name(entry, best))));
}

function Month({ entry, saves }: { entry: Entry; saves: Saves }): VNode {
  const month = useSignal(today.value.slice(0, 7));
  const first = `${month.value}-01`;
  const days = Array.from({ length: 31 }, (_, i) => addDays(first, i)).filter((date) => date.startsWith(month.value));
  const turn = (by: number): void => {
    month.value = addDays(first, by).slice(0, 7);
  };
  const day = (date: string): VNode => {
    if (date > today.value) return <span class="muted">{Number(date.slice(8))}</span>;
    const { link, progress } = dailyOf(entry, saves, date);
    const label = `${formatDate(date, { dateStyle: "long" })}: ${t.progress[progress]}`;
    return (
      <a href={link} class={progress} aria-label={label} aria-current={date === today.value && "date"}>
        {Number(date.slice(8))}
        <small>{MARKS[progress]}</small>
      </a>
    );
  };
  return (
    <>
      <div class="month-nav">
        <Tool bare icon={ICONS.back} label={t.earlier} onClick={() => turn(-1)} />
        <h3 aria-live="polite">{formatDate(first, { year: "numeric", month: "long" })}</h3>
        <Tool
          bare
          icon={ICONS.next}
          label={t.later}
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

function Streaks({ saves }: { saves: Saves }): VNode {
  const { title, game, current, longest, finished } = t.streaks;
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
            const streak = streakOf(entry, saves, today.value);
            return (
              <tr key={entry.id}>
                <th scope="row">{namesOf(entry).title}</th>
                <td>{streak.current}</td>
                <td>{streak.longest}</td>
                <td>{savesOf(entry, saves).filter(([, save]) => save.outcome).length}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="muted">{t.streakRule}</p>
    </section>
  );
}

function Bests({ bests }: { bests: readonly NamedBest[] }): VNode {
  return (
    <section>
      <h2>{t.bests}</h2>
      {bests.length === 0 && <p class="muted">{t.noBests}</p>}
      <ul class="rows">
        {bests.map(({ entry, link, outcome, variant }) => (
          <li key={link}>
            <a href={link}>
              <p>
                <b>{namesOf(entry).title}</b>
                <small>{variant()}</small>
              </p>
              {scoreInWords(entry, outcome.score)}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ArchiveScreen({ saves, bests }: { saves: Saves; bests: readonly NamedBest[] }): VNode {
  const chosen = useSignal(entries[0]);
  return (
    <Frame title={t.records} hue={chosen.value.hue}>
      <div class="archive">
        <section>
          <h2>{t.archive}</h2>
          <div class="games">
            {entries.map((entry) => (
              <button
                key={entry.id}
                type="button"
                class="button"
                aria-pressed={entry === chosen.value}
                onClick={() => {
                  chosen.value = entry;
                }}
              >
                {namesOf(entry).title}
              </button>
            ))}
          </div>
          <Month entry={chosen.value} saves={saves} />
        </section>
        <div>
          <Streaks saves={saves} />
          <Bests bests={bests} />
        </div>
      </div>
    </Frame>
  );
}

// The day's games as a whole: which is next, and what there is to say after the last.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { minutesToMidnight, today } from "../calendar.ts";
import { openShare } from "../dialogs/open.tsx";
import type { Entry } from "../game.ts";
import { t as shell } from "../locales/index.ts";
import type { Outcome } from "../saves/format.ts";
import { type DailyState, dailyLinks, dailyOf, isMeasured, overallStreak, type Saves } from "../saves/records.ts";
import { ICONS, Icon } from "../ui/icon.tsx";
import { formatDate, namesOf, scoreInWords } from "../wording.ts";
import { t } from "./locales/index.ts";

export type TodaysGame = DailyState & { readonly entry: Entry };

export const todaysGames = (entries: readonly Entry[], saves: Saves): TodaysGame[] =>
  entries.map((entry) => ({ entry, ...dailyOf(entry, saves, today.value) }));

/** The first of today's games after this one that is still to be finished, going round the list. */
export function nextDaily(entries: readonly Entry[], saves: Saves, after: Entry): TodaysGame | undefined {
  const games = todaysGames(entries, saves);
  return [...games.slice(entries.indexOf(after) + 1), ...games].find(({ outcome }) => !outcome);
}

/** "4 guesses", or "Lost". */
export const resultInWords = (entry: Entry, outcome: Outcome): string =>
  isMeasured(entry, outcome) ? scoreInWords(entry, outcome.score) : shell.progress[outcome.status];

function lineFor({ entry, link, outcome }: TodaysGame): string[] {
  if (!outcome) return [];
  const { title, dailies, hint } = namesOf(entry);
  const facts = [
    title,
    dailies?.[dailyLinks(entry, today.value).indexOf(link)],
    resultInWords(entry, outcome),
    outcome.hints > 0 && shell.hints(outcome.hints, hint),
    outcome.firstTry === false && shell.playedAgain,
  ];
  return [`${outcome.status === "won" ? "✓" : "✗"} ${facts.filter(Boolean).join(" · ")}`];
}

function dayInWords(entries: readonly Entry[], saves: Saves): string {
  const streak = overallStreak(entries, saves, today.value).current;
  return [
    `Sameseed · ${formatDate(today.value, { month: "short", day: "numeric" })}`,
    ...todaysGames(entries, saves).flatMap(lineFor),
    ...(streak > 1 ? [shell.streak(streak)] : []),
  ].join("\n");
}

interface ShareMyDayProps {
  entries: readonly Entry[];
  saves: Saves;
  /** The button's classes. */
  look?: string;
}

export function ShareMyDay({ entries, saves, look = "button primary" }: ShareMyDayProps): VNode {
  return (
    <button type="button" class={look} onClick={() => openShare({ text: dayInWords(entries, saves), link: "/" })}>
      <Icon path={ICONS.share} />
      {t.shareMyDay}
    </button>
  );
}

/** How long it is until tomorrow's games. */
export function Countdown(): VNode {
  const minutes = useSignal(minutesToMidnight());
  useEffect(() => {
    const timer = setInterval(() => {
      minutes.value = minutesToMidnight();
    }, 1000);
    return () => clearInterval(timer);
  }, [minutes]);
  return <span>{t.tomorrowIn(Math.floor(minutes.value / 60), minutes.value % 60)}</span>;
}

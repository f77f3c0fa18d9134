// The day's games as a whole: which is next, and what there is to say after the last.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { dailyIndex, dailyLink, hasLevels, minutesToMidnight, today } from "../calendar.ts";
import { openShare } from "../dialogs/open.tsx";
import type { GameEntry } from "../game.ts";
import { isMeasured } from "../history/records.ts";
import type { Outcome } from "../history/results.ts";
import { type DailyState, dailyAttempts, stateOf, streakOf } from "../history/streaks.ts";
import { t as shell } from "../locales/index.ts";
import { t } from "../sharing/locales/index.ts";
import { site } from "../site.ts";
import { playerHistory } from "../store/history.ts";
import { ICONS, Icon } from "../ui/icon.tsx";
import { formatDate, namesOf, scoreInWords } from "../wording.ts";

export type TodaysGame = DailyState & { readonly entry: GameEntry };

/** A day's best result; or else the daily that is being played; or else the usual one. */
export const dailyOf = (entry: GameEntry, date: string): DailyState =>
  stateOf(playerHistory.value, dailyAttempts(entry, playerHistory.value, date), dailyLink(entry, date));

export const todaysGames = (entries: readonly GameEntry[]): TodaysGame[] =>
  entries.map((entry) => ({ entry, ...dailyOf(entry, today.value) }));

/** The first of today's games after this one that is still to be finished, going round the list. */
export function nextDaily(entries: readonly GameEntry[], after: GameEntry): TodaysGame | undefined {
  const games = todaysGames(entries);
  return [...games.slice(entries.indexOf(after) + 1), ...games].find(({ outcome }) => !outcome);
}

/** "4 guesses", or "Lost". */
export const briefResult = (entry: GameEntry, outcome: Outcome): string =>
  isMeasured(entry, outcome) ? scoreInWords(entry, outcome.score) : shell.progress[outcome.status];

function lineFor({ entry, link, outcome }: TodaysGame): string[] {
  if (!outcome) return [];
  const { title, dailies, hint } = namesOf(entry);
  const facts = [
    title,
    hasLevels(entry, today.value) && dailies?.[dailyIndex(entry, today.value, link)],
    briefResult(entry, outcome),
    outcome.hints > 0 && shell.hints(outcome.hints, hint),
    outcome.firstTry === false && shell.playedAgain,
  ];
  return [`${outcome.status === "won" ? "✓" : "✗"} ${facts.filter(Boolean).join(" · ")}`];
}

function dayInWords(entries: readonly GameEntry[]): string {
  const streak = streakOf(entries, playerHistory.value, today.value).current;
  return [
    `${site.name} · ${formatDate(today.value, { month: "short", day: "numeric" })}`,
    ...todaysGames(entries).flatMap(lineFor),
    ...(streak > 1 ? [shell.streak(streak)] : []),
  ].join("\n");
}

/** `look` is the button's classes. */
export function ShareMyDay({
  entries,
  look = "button primary",
}: {
  entries: readonly GameEntry[];
  look?: string;
}): VNode {
  return (
    <button type="button" class={look} onClick={() => openShare({ text: dayInWords(entries), link: "/" })}>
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

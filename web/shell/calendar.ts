import { signal } from "@preact/signals";
import { dailyOf, dailySeed, isDate } from "../../worker/kit/daily.ts";
import { optionsOn } from "../../worker/kit/site.ts";
import type { GameEntry } from "./game.ts";
import { inFirstEdition, settingsOf, withQuery } from "./puzzle-ref.ts";
import { site } from "./site.ts";

/** The player's own calendar date, as YYYY-MM-DD. */
function localDate(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export const today = signal(localDate());

/** Polls, because a timer set for midnight is wrong after sleep, travel or a change of the clocks. */
export function watchCalendar(): void {
  const update = (): void => {
    today.value = localDate();
  };
  setInterval(update, 1000);
  document.addEventListener("visibilitychange", update);
}

/** By the player's own clock, so it is right on a day of 23 or 25 hours. */
export const minutesToMidnight = (): number => Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);

/** Counts in UTC, where every day has 24 hours. */
export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/** The date of a seed that starts with a daily's, as the next deal's does after one that was thrown in. */
export function dayOfSeed(seed?: string | null): string | undefined {
  const date = seed?.match(`^${site.series}-(.{10})`)?.[1];
  return date && isDate(date) ? date : undefined;
}

/** The date of a daily's seed, or null for any other seed. */
export function dailyDate(seed: string | null): string | null {
  const date = dayOfSeed(seed);
  return date && seed === dailySeed(date, site.series) ? date : null;
}

/** Does the game offer a choice of dailies? It has just one on a weekday for which the site sets its options. */
export const hasLevels = (entry: GameEntry, date: string): boolean => !!entry.dailies && !optionsOn(site, entry, date);

/** Every form in which the game offers a day's puzzle. A daily is an ordinary puzzle, so no request is needed. */
export const dailyLinks = (entry: GameEntry, date: string): string[] =>
  (hasLevels(entry, date) ? (entry.dailies ?? []) : [undefined]).map((options) => dailyLink(entry, date, options));

export const dailyLink = (entry: GameEntry, date: string, options = optionsOn(site, entry, date)): string =>
  withQuery(`/${entry.id}`, { ...dailyOf(entry, date, site.series), ...options, ...settingsOf(entry) });

/** Which of a day's dailies a link is, in any edition, or −1. */
export const dailyIndex = (entry: GameEntry, date: string, link: string): number =>
  dailyLinks(entry, date).map(inFirstEdition).indexOf(inFirstEdition(link));

import { signal } from "@preact/signals";
import { isDate } from "../../worker/kit/seed.ts";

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

/** The date of a daily's seed, or null for any other seed. */
export function dailyDate(seed: string | null): string | null {
  const date = seed?.match(/^daily-(.*)$/)?.[1];
  return date && isDate(date) ? date : null;
}

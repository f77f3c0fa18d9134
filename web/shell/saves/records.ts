// Streaks and personal bests are worked out from the saved games, so there is no second record to get out of sync.

import { dailySeed } from "../../../worker/kit/seed.ts";
import { addDays, dailyDate } from "../calendar.ts";
import type { Entry } from "../game.ts";
import { parametersOf, settingsOf, withQuery } from "../links.ts";
import type { Outcome, Save } from "./format.ts";

export type Saves = ReadonlyMap<string, Save>;
export type Progress = "fresh" | "playing" | Outcome["status"];

export const progressOf = (save?: Save): Progress =>
  save?.outcome?.status ?? (save?.moves.length ? "playing" : "fresh");

/** A daily is an ordinary puzzle, so its link is known without asking. */
export const dailyLink = (entry: Entry, date: string): string =>
  withQuery(`/${entry.id}`, { seed: dailySeed(date), edition: 1, ...settingsOf(entry) });

export const savesOf = (entry: Entry, saves: Saves): [string, Save][] =>
  [...saves].filter(([link]) => link.startsWith(`/${entry.id}?`));

export interface Streak {
  /** Days in a row up to today; or up to yesterday, while today's puzzle is still to be finished. */
  readonly current: number;
  readonly longest: number;
}

/** A day counts if its daily was started on that day and then finished, even after midnight. */
export function streakOf(entry: Entry, saves: Saves, today: string): Streak {
  const days = savesOf(entry, saves)
    .filter(([link, save]) => save.outcome && link === dailyLink(entry, save.startedOn))
    .map(([link]) => dailyDate(parametersOf(link).get("seed")) as string);
  const runs = new Map<string, number>();
  for (const day of days.sort()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  return { current: runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0, longest: Math.max(0, ...runs.values()) };
}

export interface Best {
  readonly link: string;
  readonly outcome: Outcome;
}

/** The best win without hints, for each set of options that has one. */
export function bestsOf(entry: Entry, saves: Saves): Best[] {
  const rank = ({ score }: Outcome): number => (entry.highScoreWins ? -score : score);
  const wins = savesOf(entry, saves)
    .flatMap(([link, { outcome }]) => (outcome?.status === "won" && outcome.hints === 0 ? { link, outcome } : []))
    .filter(({ link }) => parametersOf(link).has("seed"))
    .sort((a, b) => rank(a.outcome) - rank(b.outcome) || a.outcome.seconds - b.outcome.seconds);
  const bests = new Map<string, Best>();
  for (const win of wins) {
    const options = win.link.replace(/seed=[^&]*/, "");
    if (!bests.has(options)) bests.set(options, win);
  }
  return [...bests.values()];
}

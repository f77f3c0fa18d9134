// Each day's dailies, and the days that keep a streak.

import type { GameEntry } from "../game.ts";
import { isBoardOf } from "../puzzle-ref.ts";
import { type Attempt, attemptsIn, type History, latestOf } from "./attempt.ts";
import { attemptsWith, type Outcome, resultsAmong, revealsBefore } from "./results.ts";

type DailyGame = Pick<GameEntry, "id" | "comesRound">;

export type DailyStatus = "fresh" | "playing" | Outcome["status"];

export interface DailyState {
  readonly link: string;
  readonly status: DailyStatus;
  readonly outcome?: Outcome;
}

/** The attempts at a day's dailies. After a thrown-in deal, any game of the day's seed stands in. */
export function dailyAttempts(game: DailyGame, history: History, date: string): Attempt[] {
  const attempts = attemptsWith(history, "day", date).filter(({ link }) => isBoardOf(game, link));
  const thrownIn = attempts.flatMap(({ isDaily, end }) => (isDaily && end?.how === "drawn" ? end.at : []));
  // An old save has no time for its end.
  const standsIn = ({ end, device }: Attempt): boolean => thrownIn.some((at) => !end || !device || at < end.at);
  return attempts.filter((attempt) => attempt.isDaily || standsIn(attempt));
}

/** The best result among some attempts, or else the one that is being played. `usual` is the link to start with. */
export function stateOf(history: History, attempts: readonly Attempt[], usual: string): DailyState {
  const results = resultsAmong(history, attempts);
  for (const status of ["won", "lost"] as const) {
    const found = results.find(({ outcome }) => outcome.status === status);
    if (found) return { link: found.attempt.link, status, outcome: found.outcome };
  }
  const begun = latestOf(attempts).filter(({ began }) => began);
  const playing = begun.find(({ end }) => !end) ?? begun.at(-1);
  return playing ? { link: playing.link, status: "playing" } : { link: usual, status: "fresh" };
}

/** A daily keeps the streak if it began on its day and was won or lost in play, with no reveal before its end. */
function keepsStreak(game: DailyGame, history: History, attempt: Attempt): boolean {
  const { day, began, end, migrated, isDaily } = attempt;
  if (migrated?.keepsStreak !== undefined) return migrated.keepsStreak;
  if (began?.on !== day || (end?.how !== "won" && end?.how !== "lost")) return false;
  // A stand-in may be the same deal from another seat, so the sight of another part does not count against it.
  return !revealsBefore(history, attempt, end.at).some(
    (reveal) => (!game.comesRound || reveal.day === day) && (isDaily || !reveal.part),
  );
}

export interface Streak {
  /** Days in a row up to today; or up to yesterday, while today's puzzle is still to be finished. */
  readonly current: number;
  readonly longest: number;
}

const dayNumber = (date: string): number => Date.parse(date) / 86_400_000;

/** Days in a row with a daily of any of these games. */
export function streakOf(games: readonly DailyGame[], history: History, today: string): Streak {
  const kept = new Set<string>();
  for (const attempt of attemptsIn(history)) {
    const { day, link, isDaily } = attempt;
    const game = day && !kept.has(day) && games.find((one) => isBoardOf(one, link));
    if (!game || !keepsStreak(game, history, attempt)) continue;
    if (isDaily || dailyAttempts(game, history, day).includes(attempt)) kept.add(day);
  }
  const runs = new Map<number, number>();
  for (const day of [...kept].sort().map(dayNumber)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const now = dayNumber(today);
  return { current: runs.get(now) ?? runs.get(now - 1) ?? 0, longest: Math.max(0, ...runs.values()) };
}

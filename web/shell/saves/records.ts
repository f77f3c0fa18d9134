// Streaks and personal bests are worked out from the saved games, so there is no second record to get out of sync.

import { dailySeed } from "../../../worker/kit/seed.ts";
import type { Entry } from "../game.ts";
import { isSeeded, settingsOf, withoutSeed, withQuery } from "../puzzle-ref.ts";
import { isBegun, type Outcome, type Save } from "./format.ts";

export type Saves = ReadonlyMap<string, Save>;
export type Progress = "fresh" | "playing" | Outcome["status"];

export const progressOf = (save?: Save, entry?: Entry): Progress =>
  save?.outcome?.status ?? (save && isBegun(save, entry) ? "playing" : "fresh");

export const savesOf = (entry: Entry, saves: Saves): [string, Save][] =>
  [...saves].filter(([link]) => link.startsWith(`/${entry.id}?`));

/** A daily is an ordinary puzzle, so its link is known without asking. */
export const dailyLink = (entry: Entry, date: string, options = {}): string =>
  withQuery(`/${entry.id}`, { seed: dailySeed(date), edition: 1, ...options, ...settingsOf(entry) });

/** Every form in which the game offers a day's puzzle. */
export const dailyLinks = (entry: Entry, date: string): string[] =>
  (entry.dailies ?? [{}]).map((options) => dailyLink(entry, date, options));

/** Giving up does not finish a puzzle, and nor does a deal that was thrown in, though in release 1 it did. */
const isFinished = (outcome: Outcome | null): boolean =>
  outcome !== null && !outcome.gaveUp && (outcome.status !== "drawn" || outcome.firstTry === undefined);

const isThrownIn = (save?: Save): boolean => save?.outcome?.status === "drawn";

interface DailySave {
  readonly link: string;
  /** What follows the date in the link. */
  readonly rest: string;
  readonly save: Save;
}

type SavesByDate = Map<string, DailySave[]>;

const indexes = new WeakMap<Saves, Map<string, SavesByDate>>();

/** The saves from each day's seed, by game and date. There may be thousands, so they are looked through only once. */
function indexOf(saves: Saves): Map<string, SavesByDate> {
  const known = indexes.get(saves);
  if (known) return known;
  const index = new Map<string, SavesByDate>();
  saves.forEach((save, link) => {
    const match = /^\/(\w+)\?seed=daily-([\d-]{10})(.*)/.exec(link);
    if (!match) return;
    const days: SavesByDate = index.get(match[1]) ?? new Map();
    index.set(match[1], days.set(match[2], [...(days.get(match[2]) ?? []), { link, rest: match[3], save }]));
  });
  indexes.set(saves, index);
  return index;
}

/** Picks a day's dailies from the games with its seed. Once one has been thrown in, any other stands in for it. */
function dailiesAmong(entry: Entry): (games: DailySave[]) => DailySave[] {
  const offered = dailyLinks(entry, "").map((link) => link.slice(link.indexOf("&")));
  return (games) => {
    const dailies = games.filter(({ rest }) => offered.includes(rest));
    return dailies.some(({ save }) => isThrownIn(save)) ? games : dailies;
  };
}

export interface DailyState {
  readonly link: string;
  readonly progress: Progress;
  readonly outcome: Outcome | null;
}

/** A day's best result; or else the daily that is being played; or else the usual one. */
export function dailyOf(entry: Entry, saves: Saves, date: string): DailyState {
  const order: Progress[] = ["won", "lost", "playing", "fresh"];
  const played = dailiesAmong(entry)(indexOf(saves).get(entry.id)?.get(date) ?? []).map(({ link }) => link);
  const states = [dailyLink(entry, date), ...played].map((link): DailyState => {
    const save = saves.get(link);
    if (isThrownIn(save)) return { link, progress: "playing", outcome: null };
    return { link, progress: progressOf(save, entry), outcome: save?.outcome ?? null };
  });
  return states.sort((a, b) => order.indexOf(a.progress) - order.indexOf(b.progress))[0];
}

const dayNumber = (date: string): number => Date.parse(date) / 86_400_000;

export interface Streak {
  /** Days in a row up to today; or up to yesterday, while today's puzzle is still to be finished. */
  readonly current: number;
  readonly longest: number;
}

/** Days in a row with a daily of any of these games. It must be started on its day, and may end after midnight. */
export function overallStreak(entries: readonly Entry[], saves: Saves, today: string): Streak {
  const kept = new Set<string>();
  for (const entry of entries) {
    const dailiesIn = dailiesAmong(entry);
    indexOf(saves)
      .get(entry.id)
      ?.forEach((games, date) => {
        if (kept.has(date)) return;
        if (dailiesIn(games).some(({ save }) => save.startedOn === date && isFinished(save.outcome))) kept.add(date);
      });
  }
  const runs = new Map<number, number>();
  for (const day of [...kept].sort().map(dayNumber)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const now = dayNumber(today);
  return { current: runs.get(now) ?? runs.get(now - 1) ?? 0, longest: Math.max(0, ...runs.values()) };
}

export const streakOf = (entry: Entry, saves: Saves, today: string): Streak => overallStreak([entry], saves, today);

export interface GameResult {
  readonly link: string;
  readonly outcome: Outcome;
  readonly startedOn: string;
}

export const optionsIn = withoutSeed;

/** The first tries at seeded puzzles that came to an end, the oldest first. Every record is made of these. */
export function resultsOf(entry: Entry, saves: Saves): GameResult[] {
  return savesOf(entry, saves)
    .filter(([link]) => isSeeded(link))
    .sort(([, a], [, b]) => a.changedAt - b.changedAt)
    .flatMap(([link, { outcome, startedOn }]) =>
      outcome && outcome.firstTry !== false && outcome.status !== "drawn" ? { link, outcome, startedOn } : [],
    );
}

/** Guesses and time measure only a win. Points measure a loss too. */
export const isMeasured = (
  { highScoreWins = false }: Pick<Entry, "highScoreWins">,
  { status, gaveUp }: Pick<Outcome, "status" | "gaveUp">,
): boolean => status === "won" || (status === "lost" && highScoreWins && !gaveUp);

/** The scores that say how well one plays. */
export const scoresIn = (entry: Entry, results: readonly GameResult[]): number[] =>
  results.filter(({ outcome }) => isMeasured(entry, outcome)).map(({ outcome }) => outcome.score);

/** The middle score, or the lower of the middle two, so that it is one that was really made. */
export const medianOf = (scores: readonly number[]): number | null =>
  scores.toSorted((a, b) => a - b)[(scores.length - 1) >> 1] ?? null;

/** The player's usual score in other games with this link's options, or null if there is none. */
export function usualOf(entry: Entry, saves: Saves, link: string): number | null {
  const others = resultsOf(entry, saves).filter((other) => other.link !== link);
  return medianOf(
    scoresIn(
      entry,
      others.filter((other) => optionsIn(other.link) === optionsIn(link)),
    ),
  );
}

/** The best win without hints, for each set of options that has one. */
export function bestsOf(entry: Entry, saves: Saves): GameResult[] {
  const rank = ({ score }: Outcome): number => (entry.highScoreWins ? -score : score);
  const wins = resultsOf(entry, saves)
    .filter(({ outcome }) => outcome.status === "won" && outcome.hints === 0)
    .sort((a, b) => rank(a.outcome) - rank(b.outcome) || a.outcome.seconds - b.outcome.seconds);
  const bests = new Map<string, GameResult>();
  for (const win of wins) if (!bests.has(optionsIn(win.link))) bests.set(optionsIn(win.link), win);
  return [...bests.values()];
}

export const isPersonalBest = (entry: Entry, saves: Saves, link: string): boolean =>
  bestsOf(entry, saves).some((best) => best.link === link);

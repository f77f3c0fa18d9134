// Personal bests, usual scores and unfinished games.

import type { GameEntry } from "../game.ts";
import { isBoardOf, isSeeded, readLink, withoutSeed } from "../puzzle-ref.ts";
import { type Attempt, attemptsIn, type History, latestOf } from "./attempt.ts";
import { type GameResult, type Outcome, resultsAmong } from "./results.ts";

type ScoredGame = Pick<GameEntry, "id" | "highScoreWins">;

/** Every result in a game, the oldest first. */
export function resultsOf(game: ScoredGame, history: History): GameResult[] {
  const attempts = attemptsIn(history).filter(({ link }) => isBoardOf(game, link));
  return resultsAmong(history, attempts);
}

/** The results that set records: first tries at seeded puzzles, other than thrown-in deals. */
export const firstTriesOf = (game: ScoredGame, history: History): GameResult[] =>
  resultsOf(game, history).filter(
    ({ attempt, outcome }) => outcome.firstTry && outcome.status !== "drawn" && isSeeded(attempt.link),
  );

/** Guesses and time measure only a win. Points measure a loss too. */
export const isMeasured = (
  { highScoreWins = false }: Pick<GameEntry, "highScoreWins">,
  { status, gaveUp }: Pick<Outcome, "status" | "gaveUp">,
): boolean => status === "won" || (status === "lost" && highScoreWins && !gaveUp);

/** The scores that say how well one plays. */
export const scoresIn = (game: ScoredGame, results: readonly GameResult[]): number[] =>
  results.filter(({ outcome }) => isMeasured(game, outcome)).map(({ outcome }) => outcome.score);

/** The middle score, or the lower of the middle two, so that it is one that was really made. */
export const medianOf = (scores: readonly number[]): number | null =>
  scores.toSorted((a, b) => a - b)[(scores.length - 1) >> 1] ?? null;

/** The player's usual score in other games with this link's options, or null if there is none. */
export function usualOf(game: ScoredGame, history: History, link: string): number | null {
  const isAlike = ({ attempt }: GameResult): boolean =>
    attempt.link !== link && withoutSeed(attempt.link) === withoutSeed(link);
  return medianOf(scoresIn(game, firstTriesOf(game, history).filter(isAlike)));
}

/** The best win without hints, for each set of options that has one. */
export function bestsOf(game: ScoredGame, history: History): GameResult[] {
  const rank = ({ score }: Outcome): number => (game.highScoreWins ? -score : score);
  const wins = firstTriesOf(game, history)
    .filter(({ outcome }) => outcome.status === "won" && outcome.hints === 0)
    .sort((a, b) => rank(a.outcome) - rank(b.outcome) || a.outcome.seconds - b.outcome.seconds);
  const bests = new Map<string, GameResult>();
  for (const win of wins) if (!bests.has(withoutSeed(win.attempt.link))) bests.set(withoutSeed(win.attempt.link), win);
  return [...bests.values()];
}

/** Every attempt that has not ended, the latest first. A run stands for its stages. */
export const unfinishedIn = (history: History): Attempt[] =>
  latestOf(attemptsIn(history).filter(({ end, replaces }) => !end || replaces)).filter(
    ({ began, end, run }) => began && !end && !run,
  );

/** What a merge changes for the player. A backup may also bring games that this site does not have. */
export function changesBetween(games: readonly ScoredGame[], before: History, after: History): Changes {
  const isHere = ({ link }: Attempt): boolean => games.some(({ id }) => id === readLink(link).game);
  const [was, is] = [before, after].map((history) => ({
    results: new Map(
      resultsAmong(history, attemptsIn(history).filter(isHere)).map((result) => [result.attempt.origin, result]),
    ),
    unfinished: unfinishedIn(history).filter(isHere),
    bests: games.flatMap((game) => bestsOf(game, history).map(({ attempt, at }) => attempt.origin + at)),
  }));
  const isChanged = ({ attempt, outcome }: GameResult): boolean =>
    JSON.stringify(is.results.get(attempt.origin)?.outcome) !== JSON.stringify(outcome);
  const marks = new Set(was.unfinished.map(({ id, changedAt }) => id + changedAt));
  const origins = new Set(is.unfinished.map(({ origin }) => origin));
  return {
    results: is.results.size - was.results.size,
    corrected: [...was.results.values()].filter(isChanged).length,
    unfinished: is.unfinished.filter(({ id, changedAt }) => !marks.has(id + changedAt)).length,
    ended: was.unfinished.filter(({ origin }) => !origins.has(origin)).length,
    bests: Math.max(
      is.bests.filter((best) => !was.bests.includes(best)).length,
      was.bests.filter((best) => !is.bests.includes(best)).length,
    ),
  };
}

/** How many results are added or corrected, how many unfinished games come or end, and how many bests change. */
export type Changes = Record<"results" | "corrected" | "unfinished" | "ended" | "bests", number>;

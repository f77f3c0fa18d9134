import { apiOf, refusalIn } from "../api.ts";
import type { GameEntry } from "../game.ts";
import { isMeasured } from "../history/records.ts";
import { type Outcome, resultAt } from "../history/results.ts";
import { t as shell } from "../locales/index.ts";
import { parametersOf, puzzleQuery } from "../puzzle-ref.ts";
import type { Session } from "../session/session.ts";
import { showsOutcome, statsOf } from "../session/stats.ts";
import { playerHistory } from "../store/history.ts";
import { formatTime, namesOf, puzzleName, settingsInWords } from "../wording.ts";
import type { Contest } from "./challenge.ts";
import { t } from "./locales/index.ts";

type Measure = Pick<Contest, "highScoreWins" | "scoreInWords" | "hint">;

/** How a game's results are compared and worded. */
export function measureOf(entry: GameEntry): Measure {
  const { score, hint } = namesOf(entry);
  return { highScoreWins: entry.highScoreWins, scoreInWords: score, hint };
}

/** "3 guesses, no hints, 1:15". */
export function resultInWords(measure: Measure, result: Outcome): string {
  const { status, gaveUp, score, seconds, hints, firstTry } = result;
  const [time, hinted] = [formatTime(seconds), shell.hints(hints, measure.hint)];
  const scored = isMeasured(measure, result) && measure.scoreInWords?.(score);
  const ending = status !== "won" && t.endings[gaveUp ? "gaveUp" : status];
  const facts = scored || ending ? [ending, scored, hinted, time] : [time, hinted];
  return [...facts, firstTry === false && shell.playedAgain].filter(Boolean).join(t.comma);
}

/** One puzzle as a contest. What counts is how it first ended, whatever has been played since. */
export function contestOf(session: Session): Contest {
  const { entry, game, link, seed, options, settings } = session;
  const result = resultAt(playerHistory.value, link);
  const outcome = result?.outcome;
  const measure = measureOf(entry);
  const isShown = result?.attempt.origin === session.attempt.value?.origin && showsOutcome(session, outcome);
  const stats = outcome ? [resultInWords(measure, outcome), ...settingsInWords(game, settings)] : [];
  const isPlayedOut = isShown && !outcome?.gaveUp;
  return {
    ...measure,
    link,
    title: [namesOf(entry).title, game.variant(options), puzzleName(seed)].filter(Boolean).join(" · "),
    lines: isPlayedOut ? [...game.summary(session.view, options), statsOf(session).join(" · ")] : [stats.join(" · ")],
    own: outcome ? { ...outcome, moves: isShown ? session.canonicalMoves : undefined } : null,
    hasReplays: true,
    async verify({ status, gaveUp, score }, moves) {
      try {
        const end = await apiOf(entry).play({ ...puzzleQuery(entry, parametersOf(link)), moves });
        return end.status === (gaveUp ? "playing" : status) && (game.score?.(end.view, options) ?? score) === score;
      } catch (error) {
        if (refusalIn(error)) return false;
        throw error;
      }
    },
  };
}

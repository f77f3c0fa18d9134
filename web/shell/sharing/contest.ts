import { apiOf, refusalIn } from "../api.ts";
import { parametersOf, puzzleQuery } from "../links.ts";
import { t as shell } from "../locales/index.ts";
import type { Outcome } from "../saves/format.ts";
import type { Session } from "../session/session.ts";
import { showsOutcome, statsOf } from "../session/stats.ts";
import { formatTime, namesOf, puzzleName, settingsInWords } from "../wording.ts";
import type { Contest } from "./challenge.ts";
import { t } from "./locales/index.ts";

/** "3 guesses, no hints, 1:15". */
export function resultInWords(contest: Pick<Contest, "scoreInWords" | "highScoreWins">, result: Outcome): string {
  const { status, gaveUp, score, seconds, hints, firstTry } = result;
  const hasScore = status === "won" || (contest.highScoreWins && status === "lost" && !gaveUp);
  const [time, scored] = [formatTime(seconds), hasScore && contest.scoreInWords?.(score)];
  const ending = status !== "won" && t.endings[gaveUp ? "gaveUp" : status];
  const facts = scored || ending ? [ending, scored, shell.hints(hints), time] : [time, shell.hints(hints)];
  return [...facts, firstTry === false && shell.playedAgain].filter(Boolean).join(t.comma);
}

/** One puzzle as a contest. What counts is how it first ended, whatever has been played since. */
export function contestOf(session: Session): Contest {
  const { entry, game, link, seed, options, settings } = session;
  const outcome = session.outcome.value;
  const measure = { highScoreWins: entry.highScoreWins, scoreInWords: namesOf(entry).score };
  const isShown = showsOutcome(session);
  const stats = outcome ? [resultInWords(measure, outcome), ...settingsInWords(game, settings)] : [];
  const isPlayedOut = isShown && !outcome?.gaveUp;
  return {
    ...measure,
    link,
    title: [namesOf(entry).title, game.variant(options), puzzleName(seed)].filter(Boolean).join(" · "),
    lines: isPlayedOut ? [...game.summary(session.view, options), statsOf(session).join(" · ")] : [stats.join(" · ")],
    own: outcome && { ...outcome, moves: isShown ? session.canonicalMoves : undefined },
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

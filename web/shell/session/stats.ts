import { type Outcome, resultOf } from "../history/results.ts";
import { t } from "../locales/index.ts";
import { playerHistory } from "../store/history.ts";
import { formatTime, namesOf, settingsInWords } from "../wording.ts";
import type { Session } from "./session.ts";

/** Is the game on the board the one that has this outcome? After an undone loss it may have ended in another way. */
export function showsOutcome({ status, seconds, score }: Session, outcome?: Outcome): boolean {
  return outcome?.status === status && outcome.seconds === seconds.value && outcome.score === score;
}

/** Is the game on the board other than a first try's result? The records keep only that. */
export function isPlayedAgain(session: Session): boolean {
  const outcome = resultOf(playerHistory.value, session.attempt.value?.origin)?.outcome;
  return outcome !== undefined && !(outcome.firstTry && showsOutcome(session, outcome));
}

/** The time, hints and bots of a finished game, for the result card and the shared text. */
export function statsOf(session: Session): string[] {
  const stats = [
    formatTime(session.seconds.value),
    t.hints(session.hintsUsed.value, namesOf(session.entry).hint),
    ...settingsInWords(session.game, session.settings),
  ];
  return isPlayedAgain(session) ? [...stats, t.playedAgain] : stats;
}

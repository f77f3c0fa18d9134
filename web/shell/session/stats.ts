import { t } from "../locales/index.ts";
import { formatTime, namesOf, settingsInWords } from "../wording.ts";
import type { Session } from "./session.ts";

/** Is the game on the board the one that the recorded outcome is about? */
export function showsOutcome({ outcome, status, seconds, game, view, options }: Session): boolean {
  const first = outcome.value;
  const score = game.score?.(view, options) ?? seconds.value;
  return first?.status === status && first.seconds === seconds.value && first.score === score;
}

/** Has the puzzle been met before, or finished in another way? The records keep only a first try. */
export function isPlayedAgain(session: Session): boolean {
  const first = session.outcome.value;
  return first !== null && (first.firstTry === false || !showsOutcome(session));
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

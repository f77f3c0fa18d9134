import { t } from "../locales/index.ts";
import { formatTime } from "../wording.ts";
import type { Session } from "./session.ts";

/** Has the puzzle been finished before, in another way? The records keep only that first result. */
export function isPlayedAgain({ outcome, status, seconds, game, view, options }: Session): boolean {
  const first = outcome.value;
  const score = game.score?.(view, options) ?? seconds.value;
  return first !== null && (first.status !== status || first.seconds !== seconds.value || first.score !== score);
}

/** The time and hints of a finished game, for the result card and the shared text. */
export function statsOf(session: Session): string[] {
  const stats = [formatTime(session.seconds.value), t.hints(session.hintsUsed.value)];
  return isPlayedAgain(session) ? [...stats, t.playedAgain] : stats;
}

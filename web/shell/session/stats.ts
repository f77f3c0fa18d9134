import { words } from "../language/later-messages.ts";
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
  const stats = [formatTime(session.seconds.value), words.hints(session.hintsUsed.value)];
  return isPlayedAgain(session) ? [...stats, words.playedAgain] : stats;
}

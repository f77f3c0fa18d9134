import { apiOf } from "../api.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Attempt } from "../history/attempt.ts";
import { identityOf, parametersOf, puzzleQuery } from "../puzzle-ref.ts";
import { record } from "../store/history.ts";
import { oldTryOf } from "../store/old-saves.ts";
import type { Session } from "./session.ts";

/** Release 1.0 kept no map of tries. This asks the API which puzzles its games were, and adds them to that map. */
export async function identifyOld({ entry, game }: Session, attempts: readonly Attempt[]): Promise<void> {
  const tries = attempts.map(async ({ link }) => {
    const start = await apiOf({ id: entry.id }).position(puzzleQuery(entry, parametersOf(link)));
    await record([oldTryOf(fingerprint(identityOf(entry.id, game.identify(start))), fingerprint(link))]);
  });
  await Promise.allSettled(tries);
}

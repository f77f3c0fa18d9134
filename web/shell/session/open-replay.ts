import { apiOf } from "../api.ts";
import type { GameEntry } from "../game.ts";
import { puzzleQuery, settingsOf } from "../puzzle-ref.ts";
import { fetchPuzzle } from "./open.ts";
import { Session } from "./session.ts";
import { timelineOf } from "./timeline.ts";

/** The link's moves, verified by the API, or else the API's own solution, ready to be stepped through. */
export async function openReplay(
  entry: GameEntry,
  parameters: URLSearchParams,
  sent?: readonly string[],
): Promise<Session> {
  const [api, query] = [apiOf(entry), puzzleQuery(entry, parameters)];
  const [game, first] = await fetchPuzzle(entry, parameters);
  const session = new Session(entry, game, first, settingsOf(entry, parameters), true);
  if (!sent && game.explainSolution) {
    session.setTimeline({ steps: await game.explainSolution(session), at: 0 });
  } else {
    const { moves } = await (sent ? api.play({ ...query, moves: sent }) : api.solution(query));
    session.setTimeline(timelineOf([], moves, session.notes));
  }
  return session;
}

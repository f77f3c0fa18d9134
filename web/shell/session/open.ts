import type { Position } from "../../../worker/kit/game.ts";
import { apiOf } from "../api.ts";
import type { AnyGame, GameEntry } from "../game.ts";
import { attemptsIn } from "../history/attempt.ts";
import { load } from "../load.ts";
import { puzzleQuery, seedLinkOf, settingsOf } from "../puzzle-ref.ts";
import { playerHistory } from "../store/history.ts";
import { Autosave } from "./autosave.ts";
import { Session } from "./session.ts";

/** A game's code with its text in the player's language. */
export const loadGame = async (entry: GameEntry): Promise<AnyGame> => (await entry.game()).game;

/** The game's code and the link's puzzle, fetched side by side. A refusal waits for the game's locale. */
export async function fetchPuzzle(entry: GameEntry, parameters: URLSearchParams): Promise<[AnyGame, Position]> {
  const requests = [loadGame(entry), apiOf(entry).position(puzzleQuery(entry, parameters))] as const;
  await Promise.allSettled(requests);
  return Promise.all(requests);
}

/** The puzzle that a link names, as the player left it. */
export async function openPuzzle(entry: GameEntry, parameters: URLSearchParams): Promise<[Session, Autosave]> {
  const [game, drawn] = await fetchPuzzle(entry, parameters);
  const first = (!parameters.has("seed") && (await game.drawAgain?.(drawn))) || drawn;
  const session = new Session(entry, game, first, settingsOf(entry, parameters));
  const autosave = new Autosave(session);
  await autosave.restore(parameters.get("attempt"));
  const unidentified = attemptsIn(playerHistory.peek()).filter(
    ({ device, began, link }) =>
      !device && began && link !== session.link && seedLinkOf(link) === seedLinkOf(session.link),
  );
  if (session.seed && unidentified.length > 0)
    await (await load(import("./identify-old.ts"))).identifyOld(session, unidentified);
  return [session, autosave];
}

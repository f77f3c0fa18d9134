import type { Position } from "../../../worker/kit/game.ts";
import { apiOf } from "../api.ts";
import type { AnyGame, Entry } from "../game.ts";
import { loadMessages } from "../language/language.ts";
import { puzzleQuery, settingsOf } from "../links.ts";
import { Keeper } from "./keeper.ts";
import { Session } from "./session.ts";
import { timelineOf } from "./timeline.ts";

/** A game's code with its messages in the player's language. */
export async function loadGame(entry: Entry): Promise<AnyGame> {
  const { game } = await entry.load();
  await loadMessages();
  return game;
}

/** The game's code and the link's puzzle, fetched side by side. A refusal waits for the code that can word it. */
async function fetchPuzzle(entry: Entry, parameters: URLSearchParams): Promise<[AnyGame, Position]> {
  const requests = [loadGame(entry), apiOf(entry.id).position(puzzleQuery(entry, parameters))] as const;
  await Promise.allSettled(requests);
  return Promise.all(requests);
}

/** The puzzle that a link names, as the player left it. */
export async function openPuzzle(entry: Entry, parameters: URLSearchParams): Promise<[Session, Keeper]> {
  const [game, first] = await fetchPuzzle(entry, parameters);
  const session = new Session(entry, game, first, settingsOf(entry, parameters));
  const keeper = new Keeper(session);
  await keeper.restore();
  return [session, keeper];
}

/** The link's moves, verified by the API, or else the API's own solution, ready to be stepped through. */
export async function openReplay(entry: Entry, parameters: URLSearchParams): Promise<Session> {
  const [api, query] = [apiOf(entry.id), puzzleQuery(entry, parameters)];
  const [game, first] = await fetchPuzzle(entry, parameters);
  const sent = parameters.get("moves");
  const { moves } = await (sent ? api.play({ ...query, moves: sent.split(",") }) : api.solution(query));
  const session = new Session(entry, game, first, settingsOf(entry, parameters), true);
  session.travel(timelineOf([], moves, session.notes));
  return session;
}

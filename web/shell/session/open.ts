import type { Position } from "../../../worker/kit/game.ts";
import { apiOf } from "../api.ts";
import type { AnyGame, Entry } from "../game.ts";
import { load } from "../load.ts";
import { parametersOf, puzzleQuery, settingsOf } from "../puzzle-ref.ts";
import { isBegun } from "../saves/format.ts";
import { readSave, recentLinks } from "../saves/saves.ts";
import { claim, identityOf } from "../saves/tries.ts";
import { Autosave } from "./autosave.ts";
import { Session } from "./session.ts";

/** A game's code with its text in the player's language. */
export const loadGame = async (entry: Entry): Promise<AnyGame> => (await load(entry.game())).game;

/** The game's code and the link's puzzle, fetched side by side. A refusal waits for the game's locale. */
export async function fetchPuzzle(entry: Entry, parameters: URLSearchParams): Promise<[AnyGame, Position]> {
  const requests = [loadGame(entry), apiOf(entry).position(puzzleQuery(entry, parameters))] as const;
  await Promise.allSettled(requests);
  return Promise.all(requests);
}

/** Release 1 kept no list of tries. This adds to it the games from the same seed that were played under other links. */
async function claimOtherLinks({ entry, game, link }: Session): Promise<void> {
  const others = recentLinks().filter((other) => other !== link && other.startsWith(`${link.split("&")[0]}&`));
  const claims = others.map(async (other) => {
    const save = readSave(other);
    if (!save || save.outcome?.firstTry !== undefined || !(save.outcome || isBegun(save, entry))) return;
    const start = await apiOf({ id: entry.id }).position(puzzleQuery(entry, parametersOf(other)));
    claim(identityOf(entry.id, game.identify(start)), other);
  });
  await Promise.allSettled(claims);
}

/** The puzzle that a link names, as the player left it. */
export async function openPuzzle(entry: Entry, parameters: URLSearchParams): Promise<[Session, Autosave]> {
  const [game, first] = await fetchPuzzle(entry, parameters);
  const session = new Session(entry, game, first, settingsOf(entry, parameters));
  const autosave = new Autosave(session);
  await Promise.all([autosave.restore(), claimOtherLinks(session)]);
  return [session, autosave];
}

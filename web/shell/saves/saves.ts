import { isSave, parseSave, type Save } from "./format.ts";
import { itemKeys, readItem, readJson, writeItem } from "./storage.ts";

export const GAME = "game:";
/** The records of older saves; see shelf.ts. */
export const SHELF = "shelf:1";

/** Call `recallSave` first, unless the link is known to be among the latest. */
export const readSave = (link: string): Save | null => parseSave(readItem(GAME + link) ?? "");

/** Copies what is stored for the puzzle to a key that nothing overwrites. Returns whether that worked. */
export function backUp(link: string): boolean {
  const text = readItem(GAME + link);
  for (let copy = 1; text !== null; copy++) {
    const key = `unreadable:${copy}:${link}`;
    if ((readItem(key) ?? text) === text) return writeItem(key, text);
  }
  return true;
}

export const isUnreadable = (link: string): boolean => readItem(GAME + link) !== null && readSave(link) === null;

/** Returns whether the game is now saved. What cannot be read is first backed up, or else left where it is. */
export function writeSave(link: string, save: Save): boolean {
  return (!isUnreadable(link) || backUp(link)) && writeItem(GAME + link, JSON.stringify(save));
}

/** The links of the saves that are not shelved. */
export const recentLinks = (): string[] =>
  itemKeys().flatMap((key) => (key.startsWith(GAME) ? key.slice(GAME.length) : []));

const readable = (pairs: unknown[][]): Map<string, Save> =>
  new Map(pairs.filter((pair): pair is [string, Save] => typeof pair[0] === "string" && isSave(pair[1])));

export const recentSaves = (): Map<string, Save> => readable(recentLinks().map((link) => [link, readSave(link)]));

/** Each row of the shelf, as a save without its moves and notes. */
export function shelvedSaves(): Map<string, Save> {
  const rows = [readJson(SHELF)].flat().filter(Array.isArray);
  return readable(
    rows.map(([link, startedOn, changedAt, seconds, hints, state, score, firstTry, gaveUp]) => {
      const flags = firstTry === undefined ? {} : { firstTry: firstTry === 1, gaveUp: gaveUp === 1 };
      const outcome = score === undefined ? null : { status: state, seconds, hints, score, ...flags };
      const blank = { format: 1, moves: [], undone: [], notes: null };
      return [link, { ...blank, seconds, hints, startedOn, changedAt, outcome, begun: state === 1 }];
    }),
  );
}

/** Every readable save, by its puzzle's link. The older ones come without their moves and notes. */
export const allSaves = (): Map<string, Save> => new Map([...shelvedSaves(), ...recentSaves()]);

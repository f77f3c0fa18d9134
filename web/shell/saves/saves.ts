import { parseSave, type Save } from "./format.ts";
import { itemKeys, readItem, writeItem } from "./storage.ts";

const GAME = "game:";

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

/** Every readable save, by its puzzle's link. */
export function allSaves(): Map<string, Save> {
  const links = itemKeys().flatMap((key) => (key.startsWith(GAME) ? key.slice(GAME.length) : []));
  const entries = links.map((link) => [link, readSave(link)] as const);
  return new Map(entries.filter((entry): entry is [string, Save] => entry[1] !== null));
}

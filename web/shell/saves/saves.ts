import { itemKeys, parseJson, readItem, writeItem } from "../store/storage.ts";
import { isSave, parseSave, type Save } from "./format.ts";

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

export function recentSaves(): Map<string, Save> {
  const pairs = recentLinks().map((link) => [link, readSave(link)] as const);
  return new Map(pairs.filter((pair): pair is [string, Save] => pair[1] !== null));
}

function readShelf(text: string): Map<string, Save> {
  const [rows, saves] = [parseJson(text), new Map<string, Save>()];
  for (const row of Array.isArray(rows) ? rows.filter(Array.isArray) : []) {
    const [link, startedOn, changedAt, seconds, hints, state, score, first, gaveUp] = row;
    const firstTry = first === undefined ? undefined : first === 1;
    const outcome =
      score === undefined
        ? null
        : { status: state, seconds, hints, score, firstTry, gaveUp: gaveUp === 1 || undefined };
    const save = {
      format: 1,
      moves: [],
      undone: [],
      notes: null,
      seconds,
      hints,
      startedOn,
      changedAt,
      outcome,
      begun: state === 1,
    };
    if (typeof link === "string" && isSave(save)) saves.set(link, save);
  }
  return saves;
}

let shelf = { text: "", saves: new Map<string, Save>() };

/** Each row of the shelf, as a save without its moves and notes. It is parsed again only when it has changed. */
export function shelvedSaves(): ReadonlyMap<string, Save> {
  const text = readItem(SHELF) ?? "";
  if (text !== shelf.text) shelf = { text, saves: readShelf(text) };
  return shelf.saves;
}

/** Every readable save, by its puzzle's link. The older ones come without their moves and notes. */
export function allSaves(): Map<string, Save> {
  const saves = new Map(shelvedSaves());
  for (const [link, save] of recentSaves()) saves.set(link, save);
  return saves;
}

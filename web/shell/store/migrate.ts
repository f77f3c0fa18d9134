// Brings in what an old release has stored. It runs whenever there are old items, and removes one only when the
// history has it, so it can be cut off at any point, and an old tab can save again later.

import { isFields } from "../checks.ts";
import type { HistoryItem } from "../history/attempt.ts";
import { now, record } from "./history.ts";
import { withClaimsChecked, withOutdated } from "./late-saves.ts";
import { isSave, itemsOfOld, type Save, saveOfRow } from "./old-saves.ts";
import {
  isOldKey,
  itemKeys,
  parseJson,
  readItem,
  readOldSaves,
  removeItem,
  removeOldSaves,
  writeItem,
} from "./storage.ts";

const GAME = "game:";
const SHELF = "shelf:1";
const YEAR_MS = 365 * 86_400_000;

/** Records items from elsewhere. What the player does next comes after all of them, whatever the clocks say. */
export function recordBrought(items: readonly HistoryItem[]): Promise<boolean> {
  const timeOf = (item: HistoryItem): number =>
    item.kind === "attempt" ? item.changedAt : item.kind === "reveal" ? item.at : 0;
  // A clock that is more than a year ahead is broken, and must not become this device's.
  const times = items.map(timeOf).filter((time) => time < Date.now() + YEAR_MS);
  now(times.reduce((latest, time) => Math.max(latest, time), 0));
  return record(items);
}

/** Moves a save that cannot be read to a key that nothing overwrites. */
function moveUnreadable(key: string, text: string): void {
  const copy = (count: number): string => `unreadable:${count}:${key.replace(GAME, "")}`;
  let count = 1;
  while ((readItem(copy(count)) ?? text) !== text) count++;
  if (writeItem(copy(count), text)) removeItem(key, text);
}

export async function migrateStorage(): Promise<void> {
  const texts = new Map(itemKeys().flatMap((key) => (isOldKey(key) ? [[key, readItem(key) ?? ""]] : [])));
  const [shelf, tries] = [SHELF, "tries"].map((key) => parseJson(texts.get(key)));
  const rows: unknown[][] = Array.isArray(shelf) ? shelf.filter(Array.isArray) : [];
  const links = rows.map(([link]) => String(link));
  const wholes = rows.length > 0 ? await readOldSaves(links).catch(() => null) : [];
  // Without the old database, the rows give the records, and stay until their moves can be read.
  if (!wholes) texts.delete(SHELF);

  const saves = new Map<string, Save>();
  rows.forEach((row, place) => {
    const save = [parseJson(wholes?.[place]), saveOfRow(row)].find(isSave);
    if (save) saves.set(links[place], save);
  });
  for (const [key, text] of texts) {
    const value = parseJson(text);
    if (key.startsWith(GAME) && isSave(value)) saves.set(key.slice(GAME.length), value);
    else if (key.startsWith(GAME) || !isFields(value)) {
      moveUnreadable(key, text);
      texts.delete(key);
    }
  }

  const items = await withClaimsChecked(itemsOfOld(saves, isFields(tries) ? tries : {}));
  if (!(await recordBrought(await withOutdated(items)))) return;
  for (const [key, text] of texts) removeItem(key, text);
  if (rows.length > 0 && readItem(SHELF) === null) await removeOldSaves(links).catch(() => {});
}

// localStorage holds about five megabytes, and is read on every visit. So only the latest saves stay there whole.
// An older one moves to IndexedDB, leaves a row on the shelf for the records, and comes back when its link is opened.

import type { Entry } from "../game.ts";
import { entryAt } from "../puzzle-ref.ts";
import { readItem, removeItem, writeItem } from "../store/storage.ts";
import { isBegun, parseSave, type Save } from "./format.ts";
import { GAME, recentSaves, SHELF, shelvedSaves, writeSave } from "./saves.ts";
import { spoil } from "./tries.ts";

const KEPT_WHOLE = 200;

const settled = <Value>(request: IDBRequest<Value>): Promise<Value> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Resolves once the transaction has been committed. */
async function inStore<Value>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => Value,
): Promise<Awaited<Value>> {
  const opening = indexedDB.open("sameseed", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
  const database = await settled(opening);
  const transaction = database.transaction("saves", mode);
  database.close();
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return (await Promise.all([use(transaction.objectStore("saves")), committed]))[0];
}

function rowOf(link: string, save: Save): unknown[] {
  const { startedOn, changedAt, outcome } = save;
  const row = [link, startedOn, changedAt];
  if (!outcome) return [...row, save.seconds, save.hints, Number(save.begun)];
  const flags = outcome.firstTry === undefined ? [] : [Number(outcome.firstTry), Number(outcome.gaveUp ?? false)];
  return [...row, outcome.seconds, outcome.hints, outcome.status, outcome.score, ...flags];
}

const writeShelf = (saves: ReadonlyMap<string, Save>): boolean =>
  writeItem(SHELF, JSON.stringify([...saves].map(([link, save]) => rowOf(link, save))));

/** The whole saves behind these rows. One that the database has lost keeps its result, and starts from the beginning. */
export async function fetchShelved(rows: ReadonlyMap<string, Save>): Promise<Map<string, Save>> {
  const texts = await inStore("readonly", (store) =>
    Promise.all([...rows.keys()].map((link) => settled<string | undefined>(store.get(link)))),
  );
  return new Map(
    [...rows].map(([link, { begun: _, ...row }], i) => [link, parseSave(texts[i] ?? "") ?? { ...row, seconds: 0 }]),
  );
}

export async function unshelve(link: string): Promise<void> {
  const row = shelvedSaves().get(link);
  if (row) for (const [, save] of await fetchShelved(new Map([[link, row]]))) writeSave(link, save);
}

/**
 * Stores the `added` saves, and shelves all but the latest. Returns whether all is now stored.
 * Nothing leaves localStorage before the database has it, so where that is blocked, every save stays whole.
 */
export async function shelve(
  entries: readonly Entry[],
  added: ReadonlyMap<string, Save> = new Map(),
): Promise<boolean> {
  const before = recentSaves();
  const all = [...new Map([...before, ...added])].sort(([, a], [, b]) => b.changedAt - a.changedAt);
  let old = all.slice(KEPT_WHOLE);
  if (old.length > 0) {
    await inStore("readwrite", (store) => {
      for (const [link, save] of old) store.put(JSON.stringify(save), link);
    }).catch(() => {
      old = [];
    });
  }
  // Another tab may have played on meanwhile.
  const now = recentSaves();
  const unchanged = old.filter(([link]) => now.get(link)?.changedAt === before.get(link)?.changedAt);
  const moved = new Map(
    unchanged.map(([link, save]) => [link, { ...save, begun: isBegun(save, entryAt(entries, link)) }]),
  );
  // Removing comes first, because the storage may be full.
  for (const link of moved.keys()) removeItem(GAME + link);
  const isShelved = moved.size === 0 || writeShelf(new Map([...shelvedSaves(), ...moved]));
  // Without its row a save would never be found again, so each goes back into the room that it has just left.
  if (!isShelved) for (const [link, save] of now) if (moved.has(link)) writeSave(link, save);
  const written = [...added].filter(([link]) => !moved.has(link)).map(([link, save]) => writeSave(link, save));
  return isShelved && written.every(Boolean);
}

/** Deletes a saved game. To play it again is then no first try. */
export async function discard(link: string): Promise<void> {
  spoil(link);
  removeItem(GAME + link);
  const rest = new Map(shelvedSaves());
  if (!rest.delete(link)) return;
  writeShelf(rest);
  await inStore("readwrite", (store) => settled(store.delete(link))).catch(() => {});
}

/** Asks the browser never to clear the site's data by itself. Firefox asks the player, so once a month is enough. */
export function askToPersist(): void {
  const month = new Date().toISOString().slice(0, 7);
  if (window.top !== window || readItem("persist") === month) return;
  writeItem("persist", month);
  navigator.storage?.persist?.().catch(() => {});
}

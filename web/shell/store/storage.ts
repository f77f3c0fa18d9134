// The one module that touches the browser's storage: items of text in localStorage, and values in IndexedDB.

import { createStore, delMany, getMany, promisifyRequest, type UseStore } from "idb-keyval";
import { site } from "../site.ts";

/** Sites at one origin share its storage, so each has its path in every name. */
const PREFIX = `sameseed${site.path}:`;
/** Where localStorage is full or blocked, items last as long as the tab. */
const unsaved = new Map<string, string>();

/** Undefined if the storage is blocked or full. */
function inLocalStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const readItem = (key: string): string | null =>
  unsaved.get(key) ?? inLocalStorage((storage) => storage.getItem(PREFIX + key)) ?? null;

/** Returns whether the item will outlive the tab. */
export function writeItem(key: string, value: string): boolean {
  unsaved.set(key, value);
  const write = (storage: Storage): boolean => {
    storage.setItem(PREFIX + key, value);
    return unsaved.delete(key);
  };
  return inLocalStorage(write) ?? false;
}

export function itemKeys(): string[] {
  const stored = inLocalStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
  return [...new Set([...unsaved.keys(), ...stored.map((key) => key.slice(PREFIX.length))])];
}

/** With `text`, the item stays if it holds anything else by now. */
export function removeItem(key: string, text = readItem(key)): void {
  if (readItem(key) !== text) return;
  unsaved.delete(key);
  inLocalStorage((storage) => storage.removeItem(PREFIX + key));
}

/** Null for text that is missing or damaged. */
export function parseJson(text?: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

export const readJson = (key: string): unknown => parseJson(readItem(key));

const connection = createStore(`${PREFIX}history-1`, "values");

// WebKit freezes a page that was left, for the Back button. A transaction frozen with it would block every later page.
// So each is aborted then, and none begins until the page is shown again. What was being written is still pending.
const running = new Set<IDBTransaction>();
let isLeft = false;
addEventListener("pageshow", () => {
  isLeft = false;
});
addEventListener("pagehide", () => {
  isLeft = true;
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is already committing.
    }
  }
});

const database: UseStore = (mode, use) =>
  connection(mode, (store) => {
    const { transaction } = store;
    running.add(transaction);
    for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => running.delete(transaction));
    if (isLeft) transaction.abort();
    return use(store);
  });

/** This and the next reject where IndexedDB is blocked or full. */
export const readValues = async <Value>(keys: string[]): Promise<(Value | undefined)[]> => getMany(keys, database);

/** Reads some values, and writes what `change` gives, in one transaction. Undefined deletes a value. */
export const changeValues = async <Value>(
  keys: string[],
  change: (values: (Value | undefined)[]) => [key: string, value: unknown][],
): Promise<unknown> =>
  database("readwrite", (store) => {
    const writing = Promise.all(keys.map((key) => promisifyRequest(store.get(key)))).then((values) => {
      for (const [key, value] of change(values)) value === undefined ? store.delete(key) : store.put(value, key);
    });
    return Promise.all([writing, promisifyRequest(store.transaction)]);
  });

/** Is this the key of a save, of the shelf or of the map of tries, which releases 1.0 and 1.1 wrote? */
export const isOldKey = (key: string): boolean => /^(game:|shelf:1$|tries$)/.test(key);

/** Where release 1.1 kept its older saves, as text by link. */
const oldDatabase = createStore("sameseed", "saves");
export const readOldSaves = async (links: string[]): Promise<(string | undefined)[]> => getMany(links, oldDatabase);
export const removeOldSaves = async (links: string[]): Promise<void> => delMany(links, oldDatabase);

/** Tells the site's other tabs what this one has stored. */
export const otherTabs = new BroadcastChannel(`${PREFIX}history-1`);

/** Asks the browser never to clear the site's data by itself. Firefox asks the player, so once a month is enough. */
export function askToPersist(): void {
  const month = new Date().toISOString().slice(0, 7);
  if (window.top !== window || readItem("persist") === month) return;
  writeItem("persist", month);
  navigator.storage?.persist?.().catch(() => {});
}

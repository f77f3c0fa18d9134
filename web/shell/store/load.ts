// Reads from the stored history what a screen needs.

import { signal } from "@preact/signals";
import { type HistoryItem, oldPartsKey, type Subject } from "../history/attempt.ts";
import { load } from "../load.ts";
import { commit, isUnread, PENDING, pageOf, readStored, remember } from "./history.ts";
import { isOldKey, itemKeys, parseJson, readItem } from "./storage.ts";

const ALL_PAGES = Array.from({ length: 256 }, (_, page) => `page:${page.toString(16).padStart(2, "0")}`);

/** True once every summary has been loaded. */
export const hasAllHistory = signal(false);

let lastPuzzle: [pages: string[], link?: string] = [[]];

// A page that comes back from the browser's cache of visited pages has missed what other tabs did.
addEventListener(
  "pageshow",
  ({ persisted }) => persisted && read(hasAllHistory.peek() ? ALL_PAGES : lastPuzzle[0], lastPuzzle[1]),
);

/** What a tab wrote just before it closed, or where IndexedDB is blocked. */
function takePending(key: string): HistoryItem[] {
  const text = readItem(key);
  const items = parseJson(text);
  if (!Array.isArray(items)) return [];
  void commit(key, text, items);
  return items;
}

/** Loads some pages, the boards of the attempts at a link, and whatever an old release has stored. */
async function read(pages: string[], link?: string): Promise<void> {
  const keys = itemKeys();
  const pending = keys.filter((key) => key.startsWith(PENDING)).flatMap(takePending);
  const summaries = await readStored(pages);
  const ids = summaries.flatMap((item) => (item.kind === "attempt" && item.link === link ? item.id : []));
  remember([...pending, ...summaries, ...(await readStored(ids))]);
  if (keys.some(isOldKey)) await (await load(import("./migrate.ts"))).migrateStorage();
}

/** Loads all that is known of one puzzle. */
export function loadPuzzle({ puzzle, link }: Partial<Subject>): Promise<void> {
  lastPuzzle = [[{ puzzle }, { link }, { puzzle: oldPartsKey(puzzle) }].map(pageOf), link];
  return read(...lastPuzzle);
}

/** Loads every summary, for the records. Later changes arrive by themselves, so they are read only once. */
export async function loadHistory(): Promise<void> {
  const pages = hasAllHistory.peek() && !isUnread.peek() ? [] : ALL_PAGES;
  isUnread.value = false;
  await read(pages);
  hasAllHistory.value = true;
}

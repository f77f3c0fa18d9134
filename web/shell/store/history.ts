// Keeps the history. A change goes first to localStorage, which is written before a tab can close, and from there to
// IndexedDB. That holds each attempt whole, and every item's summary in one of 256 pages. So a puzzle reads a few
// pages, and the records read 256 values without any moves, however many games there are.

import { signal } from "@preact/signals";
import { dayOfSeed, today } from "../calendar.ts";
import { fingerprint, keyOf } from "../fingerprint.ts";
import {
  type Attempt,
  type History,
  type HistoryItem,
  type Moment,
  revealOf,
  type Subject,
} from "../history/attempt.ts";
import { isNewer, merge } from "../history/merge.ts";
import { seedLinkOf } from "../puzzle-ref.ts";
import { changeValues, otherTabs, readItem, readValues, removeItem, writeItem } from "./storage.ts";

export const PENDING = "pending-1:";

/** What has been loaded so far, and all that this tab or another has recorded since. */
export const playerHistory = signal<History>(new Map());
/** True while the last change could not be stored. */
export const isUnsaved = signal(false);

export function remember(items: Iterable<HistoryItem>): void {
  playerHistory.value = merge(playerHistory.peek(), items);
}

otherTabs.onmessage = ({ data }) => remember(data);

const newId = (): string => keyOf(crypto.getRandomValues(new Uint32Array(2)).join());

export function deviceId(): string {
  if (!readItem("device")) writeItem("device", newId());
  return readItem("device") as string;
}

/** This device's next moment. Its times never go backwards, and come `after` any that it has learnt of. */
export function now(after = 0): Moment {
  const at = Math.max(Date.now(), Number(readItem("time")) + 1 || 0, after + 1);
  writeItem("time", String(at));
  return { device: deviceId(), at, on: today.peek(), id: newId() };
}

/** A migrated attempt has no key, so it goes by its game and seed. */
export const pageOf = ({ puzzle, link = "" }: Partial<Subject>): string =>
  `page:${(puzzle ?? fingerprint(seedLinkOf(link))).slice(0, 2)}`;

/** Moves pending items to the database, and returns whether that worked. */
export async function commit(key: string, text: string | null, items: readonly HistoryItem[]): Promise<boolean> {
  const names = [...new Set(items.map(pageOf))];
  const change = (stored: (HistoryItem[] | HistoryItem | undefined)[]): [string, unknown][] => {
    const known = merge(
      new Map(),
      stored.flatMap((value) => value ?? []),
    );
    const newer = [...merge(new Map(), items).values()].filter((item) => isNewer(item, known.get(item.id)));
    const pages = new Map(names.map((name): [string, object[]] => [name, []]));
    for (const item of merge(known, newer).values()) pages.get(pageOf(item))?.push({ ...item, board: undefined });
    return [...pages, ...newer.map((item): [string, unknown] => [item.id, (item as Attempt).board && item])];
  };
  const isDone = await changeValues([...names, ...items.map(({ id }) => id)], change).catch(() => false);
  if (isDone) removeItem(key, text);
  return Boolean(isDone);
}

/** Adds to the history at once, and resolves to whether the items will outlive the tab. */
export async function record(added: readonly HistoryItem[]): Promise<boolean> {
  // An older copy must not overwrite a pending item.
  const known = playerHistory.peek();
  const items = added.map((item) => (isNewer(item, known.get(item.id)) ? item : (known.get(item.id) ?? item)));
  const text = JSON.stringify(items);
  const key = PENDING + (items.length === 1 ? items[0].id : fingerprint(text));
  const isPending = writeItem(key, text);
  otherTabs.postMessage(items);
  remember(items);
  const isSaved = (await commit(key, text, items)) || isPending;
  isUnsaved.value = !isSaved;
  return isSaved;
}

/** Notes that the answers of these puzzles are on the screen, or sent to the printer. */
export function markRevealed(puzzles: readonly { identity: string; seed: string | null }[]): void {
  const { at } = now();
  void record(puzzles.map(({ identity, seed }) => revealOf({ puzzle: keyOf(identity), day: dayOfSeed(seed) }, at)));
}

/** Has the answer of an exercise been shown? Its history must be loaded. */
export const isRevealed = (identity: string): boolean =>
  playerHistory.peek().has(revealOf({ puzzle: keyOf(identity) }, 0).id);

/** True after a read from the database has failed, until all of it has been read. */
export const isUnread = signal(false);

/** Pages or whole attempts, by their keys. Blocked storage holds nothing. */
export async function readStored(keys: string[]): Promise<HistoryItem[]> {
  const values = await readValues<HistoryItem | HistoryItem[]>(keys).catch(() => null);
  if (!values) isUnread.value = true;
  return values?.flatMap((value) => value ?? []) ?? [];
}

// The ways into shelf.ts, which few visits need, and which is loaded only for those.

import type { Entry } from "../game.ts";
import { readItem } from "../store/storage.ts";
import { GAME, recentLinks, SHELF } from "./saves.ts";

/** With more saves than this in localStorage, it is time to shelve. */
const CROWDED = 400;

/** Brings a link's save back from the shelf, if that is where it is. */
export async function recallSave(link: string): Promise<void> {
  const isShelved = readItem(GAME + link) === null && readItem(SHELF)?.includes(JSON.stringify(link));
  if (isShelved) await (await import("./shelf.ts")).unshelve(link);
}

/** Shelves old saves when there are many. If that fails, the next visit does it. */
export async function tidySaves(entries: readonly Entry[]): Promise<void> {
  if (recentLinks().length > CROWDED) await import("./shelf.ts").then(({ shelve }) => shelve(entries)).catch(() => {});
}

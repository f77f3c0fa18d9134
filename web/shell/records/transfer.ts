// From this browser's storage into a backup, and back.

import { entries } from "../../games/index.ts";
import { dailyDate, today } from "../calendar.ts";
import { entryAt, parametersOf } from "../puzzle-ref.ts";
import type { Save } from "../saves/format.ts";
import { recentSaves, shelvedSaves } from "../saves/saves.ts";
import { askToPersist, fetchShelved, shelve } from "../saves/shelf.ts";
import { mergeTries, readTries } from "../saves/tries.ts";
import { asChallenge, CHALLENGE, receiveResults } from "../sharing/challenge.ts";
import { itemKeys, parseJson, readItem, writeItem } from "../store/storage.ts";
import type { Backup } from "./backup.ts";
import { mergeSaves } from "./merge.ts";

/** Keys that have a place of their own in a backup, or that belong to this browser alone. */
const isItem = (key: string): boolean => !/^(game:|shelf:|unreadable:|tries$|persist$|language$)/.test(key);

/** Where the database is blocked, the shelved games come as their results alone. */
async function wholeSaves(): Promise<Map<string, Save>> {
  const rows = shelvedSaves();
  const shelved = rows.size > 0 ? await fetchShelved(rows).catch(() => rows) : rows;
  return new Map([...shelved, ...recentSaves()]);
}

export async function gatherBackup(): Promise<Backup> {
  const items = itemKeys()
    .filter(isItem)
    .map((key) => [key, readItem(key) ?? ""]);
  const tries = Object.entries(readTries()).map(([subject, owner]) => [subject, String(owner)]);
  return {
    madeOn: today.peek(),
    saves: Object.fromEntries(await wholeSaves()),
    tries: Object.fromEntries(tries),
    items: Object.fromEntries(items),
  };
}

/** A backup that is short enough to paste: finished games keep their results, and leave their moves behind. */
export function abridge(backup: Backup): Backup {
  const saves = Object.entries(backup.saves).map(([link, save]) => [
    link,
    save.outcome ? { ...save, moves: [], undone: [], notes: null, seconds: 0, gaveUp: undefined } : save,
  ]);
  return { ...backup, saves: Object.fromEntries(saves) };
}

function mergeItem(key: string, text: string): boolean {
  if (readItem(key) === null) return writeItem(key, text);
  if (!key.startsWith(CHALLENGE)) return true;
  const link = key.slice(CHALLENGE.length);
  const brought = asChallenge(parseJson(text));
  // The player's own result comes with the saved game.
  const rivals = brought?.results.filter(({ id }) => id !== brought.id) ?? [];
  receiveResults({ link, highScoreWins: entryAt(entries, link)?.highScoreWins }, rivals);
  return true;
}

/** Adds a backup to what is here. Returns whether the storage had room for all of it. */
export async function mergeBackup({ saves, tries, items }: Backup): Promise<boolean> {
  const here = await wholeSaves();
  const merged = Object.entries(saves).map(([link, save]) => {
    const day = dailyDate(parametersOf(link).get("seed"));
    return [link, mergeSaves(here.get(link), save, entryAt(entries, link), day)] as const;
  });
  const changed = merged.filter(([link, save]) => JSON.stringify(save) !== JSON.stringify(here.get(link)));
  const isStored = await shelve(entries, new Map(changed));
  mergeTries(tries);
  askToPersist();
  const written = Object.entries(items).map(([key, text]) => !isItem(key) || mergeItem(key, text));
  return isStored && written.every(Boolean);
}

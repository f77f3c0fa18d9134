// From this browser's storage into a backup, and back.

import { DEFAULT_SITE } from "../../../worker/kit/site.ts";
import { entries } from "../../games/index.ts";
import { dayOfSeed, today } from "../calendar.ts";
import { type Attempt, attemptsIn, type HistoryItem } from "../history/attempt.ts";
import { entryAt, parametersOf } from "../puzzle-ref.ts";
import { CHALLENGE, mergeChallenge, mergePlayers } from "../sharing/challenge.ts";
import { site } from "../site.ts";
import type { Backup } from "../store/backup.ts";
import { playerHistory, readStored, remember } from "../store/history.ts";
import { withOutdated } from "../store/late-saves.ts";
import { loadHistory } from "../store/load.ts";
import { recordBrought } from "../store/migrate.ts";
import { askToPersist, isOldKey, itemKeys, readItem, writeItem } from "../store/storage.ts";

/** The other keys belong to the history, or to this browser alone. */
const travels = (key: string): boolean =>
  !isOldKey(key) && !/^(pending-|unreadable:|draft:|(device|time|persist|language)$)/.test(key);

export async function gatherBackup(): Promise<Backup> {
  await loadHistory();
  // The summaries have no boards.
  remember(await readStored([...playerHistory.peek().keys()]));
  const items = Object.fromEntries(itemKeys().flatMap((key) => (travels(key) ? [[key, readItem(key) ?? ""]] : [])));
  const history = [...playerHistory.peek().values()].filter((item) => item.kind !== "attempt" || item.began);
  return { madeOn: today.peek(), series: site.series, history, items };
}

/** A backup that is short enough to paste: finished games keep their results, and leave their moves behind. */
export function abridge(backup: Backup): Backup {
  const open = attemptsIn(playerHistory.peek()).filter(({ end }) => !end);
  // An unfinished run may stand at the end of a stage.
  const runs = new Set(open.flatMap(({ origin, migrated }) => [origin, migrated?.stages ?? origin]));
  // A loss that shows no answer can be undone.
  const mayGoOn = ({ end, comeback }: Attempt): boolean =>
    !end || (end.how === "lost" && !end.showsAnswer && !comeback);
  const isOver = (item: HistoryItem): item is Attempt =>
    item.kind === "attempt" && !mayGoOn(item) && !runs.has(item.run ?? "");
  return { ...backup, history: backup.history.map((item) => (isOver(item) ? { ...item, board: undefined } : item)) };
}

/** Another site's daily is an ordinary game here. A copy that this browser already has knows best. */
function withOwnDay(attempt: Attempt): Attempt {
  const known = playerHistory.peek().get(attempt.id) as Attempt | undefined;
  const { day, isDaily } = known ?? (dayOfSeed(parametersOf(attempt.link).get("seed")) ? attempt : {});
  return { ...attempt, day, isDaily };
}

/** A backup as it will be merged here. The history must be loaded. */
export async function prepareBackup(backup: Backup): Promise<Backup> {
  const isForeign = (backup.series ?? DEFAULT_SITE.series) !== site.series;
  const history = backup.history.map((item) => (isForeign && item.kind === "attempt" ? withOwnDay(item) : item));
  return { ...backup, history: await withOutdated(history) };
}

/** A preference or any other item is taken only if the browser has none. */
function mergeItem([key, text]: [string, string]): boolean {
  if (key === "player" || key === "players") return mergePlayers(text);
  const link = key.slice(CHALLENGE.length);
  if (key.startsWith(CHALLENGE))
    return mergeChallenge({ link, highScoreWins: entryAt(entries, link)?.highScoreWins }, text);
  return !travels(key) || readItem(key) !== null || writeItem(key, text);
}

/** Adds a backup to what is here. Returns whether the storage had room for all of it. */
export async function mergeBackup({ history, items }: Backup): Promise<boolean> {
  const isStored = await recordBrought(history);
  askToPersist();
  return Object.entries(items).map(mergeItem).every(Boolean) && isStored;
}

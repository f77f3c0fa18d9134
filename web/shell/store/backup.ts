// All that the browser knows of a player, as one text. Each version is fixed; see docs/formats.md.

import { isCount, isFields, isFlag, isMoves, isOneOf, isText, shape } from "../checks.ts";
import type { Attempt, HistoryItem } from "../history/attempt.ts";
import { pack, unpack } from "../packing.ts";
import { isDay, isSave, itemsOfOld, type Save } from "./old-saves.ts";

const VERSION = 2;
const SUBJECT = "backup";
/** Ten thousand whole games come to about a tenth of this. */
export const MAX_BACKUP_LENGTH = 20_000_000;

export interface Backup {
  readonly madeOn: string;
  /** The series of the site that made it. Without it, that is the default one. */
  readonly series?: string;
  readonly history: readonly HistoryItem[];
  /** Every other stored item, such as challenges and preferences, by key. */
  readonly items: Readonly<Record<string, string>>;
}

export type BackupFault = "foreign" | "damaged" | "newer" | "tooLarge";

const areTexts = (value: unknown): boolean => isFields(value) && Object.values(value).every(isText);
/** Lists turn these into anchors, so each must lead to a page of this site. */
const isLink = (value: unknown): boolean => isText(value) && /^\/[a-z][\w/-]*(\?[^#\s]*)?$/.test(value);
const isKey = (value: unknown): boolean => isText(value) && /^[0-9a-f]{16}$/.test(value);

const isEnd = shape({
  how: isOneOf("won", "lost", "drawn", "gaveUp", "restarted", "removed"),
  ...{ at: isCount, seconds: isCount, hints: isCount, score: Number.isFinite, "showsAnswer?": isFlag },
});

const isAttempt = shape<Attempt>({
  ...{ kind: isOneOf("attempt"), id: isKey, origin: isKey, device: isText, revision: isCount, link: isLink },
  ...{ "puzzle?": isKey, "part?": isText, "day?": isDay, "isDaily?": isFlag, "run?": isText },
  ...{
    changedAt: isCount,
    seconds: isCount,
    hints: isCount,
    "stagesPlayed?": isCount,
    "end?": isEnd,
    "comeback?": isEnd,
  },
  "replaces?": shape({ id: isKey, changedAt: isCount }),
  "began?": shape({ at: Number.isSafeInteger, on: isDay }),
  "board?": shape({ moves: isMoves, undone: isMoves, "gaveUp?": isFlag }),
  "migrated?": shape({ key: isText, "firstTry?": isFlag, "keepsStreak?": isFlag, "stages?": isText }),
});

/** An item's id is also a key in the database, so it must start as the item's own key does. */
const hasOwnId = shape({ id: (id) => isText(id) && /^([0-9a-f]{16},|[0-9a-f]{8}:)/.test(id) });
const isReveal = shape({ kind: isOneOf("reveal"), puzzle: isKey, at: isCount, "part?": isText, "day?": isDay });
const isOldTry = shape({ kind: isOneOf("oldTry"), puzzle: isText, owner: isText });
export const isItem = (item: unknown): item is HistoryItem =>
  isAttempt(item) || (hasOwnId(item) && (isReveal(item) || isOldTry(item)));

const isBackup = shape<Backup>({
  madeOn: isDay,
  "series?": isText,
  history: (list) => Array.isArray(list) && list.every(isItem),
  items: areTexts,
});

const isVersion1 = shape<Backup & { saves: Record<string, Save>; tries: Record<string, string> }>({
  ...{ madeOn: isDay, tries: areTexts, items: areTexts },
  saves: (saves) => isFields(saves) && Object.entries(saves).every(([link, save]) => isLink(link) && isSave(save)),
});

export const writeBackup = async (backup: Backup): Promise<string> =>
  `sameseed-backup-v${VERSION}-${await pack(backup, SUBJECT)}`;

/** The whole backup, or why there is none. A mail's line breaks, quote marks and signature make no difference. */
export async function readBackup(text: string): Promise<Backup | BackupFault> {
  if (text.length > MAX_BACKUP_LENGTH) return "tooLarge";
  const [, version, packed] = text.replace(/[\s>]/g, "").match(/sameseed-backup-v(\d*)-?([\w-]*)/) ?? [];
  if (version === undefined) return "foreign";
  if (Number(version) > VERSION) return "newer";
  // Games differ, so no real backup packs a hundredfold. The limit keeps the work in step with the text's length.
  const value = await unpack(packed, SUBJECT, Math.min(100_000_000, 1_000_000 + 100 * packed.length));
  if (version === String(VERSION) && isBackup(value)) return value;
  if (version !== "1" || !isVersion1(value)) return "damaged";
  return { madeOn: value.madeOn, items: value.items, history: itemsOfOld(Object.entries(value.saves), value.tries) };
}

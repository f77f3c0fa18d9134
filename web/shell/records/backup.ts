// All that the browser knows of a player, as one text, in version 1. It is fixed; see docs/sharing.md.

import { isDate } from "../../../worker/kit/seed.ts";
import { isFields, isSave, type Save } from "../saves/format.ts";
import { pack, unpack } from "../sharing/packing.ts";

const VERSION = 1;
const SUBJECT = "backup";
/** Ten thousand whole games come to about a tenth of each. */
export const MAX_BACKUP_LENGTH = 20_000_000;
const MAX_BYTES = 100_000_000;

type Texts = Readonly<Record<string, string>>;

export interface Backup {
  readonly madeOn: string;
  /** By link. */
  readonly saves: Readonly<Record<string, Save>>;
  readonly tries: Texts;
  /** Every other stored item, such as challenges and preferences, by key. */
  readonly items: Texts;
}

export type BackupFault = "foreign" | "damaged" | "newer" | "tooLarge";

const areTexts = (value: unknown): boolean =>
  isFields(value) && Object.values(value).every((text) => typeof text === "string");

/** Lists turn these into anchors, so each must lead to a page of this site. */
const isLink = (text: string): boolean => /^\/[a-z][\w/-]*(\?[^#\s]*)?$/.test(text);

const isBackup = (value: unknown): value is Backup =>
  isFields(value) &&
  typeof value.madeOn === "string" &&
  isDate(value.madeOn) &&
  isFields(value.saves) &&
  Object.entries(value.saves).every(([link, save]) => isLink(link) && isSave(save)) &&
  [value.tries, value.items].every(areTexts);

export const writeBackup = async (backup: Backup): Promise<string> =>
  `sameseed-backup-v${VERSION}-${await pack(backup, SUBJECT)}`;

/** The whole backup, or why there is none. Line breaks that mail has put in make no difference. */
export async function readBackup(text: string): Promise<Backup | BackupFault> {
  if (text.length > MAX_BACKUP_LENGTH) return "tooLarge";
  // After an empty line may come a mail's signature.
  const [own] = text.slice(Math.max(0, text.indexOf("sameseed-backup"))).split(/\n\r?\n/);
  const [, version, packed] = own.replace(/\s/g, "").match(/sameseed-backup-v(\d*)-?([\w-]*)/) ?? [];
  if (version === undefined) return "foreign";
  if (Number(version) > VERSION) return "newer";
  const value = version === String(VERSION) ? await unpack(packed, SUBJECT, MAX_BYTES) : undefined;
  return isBackup(value) ? value : "damaged";
}

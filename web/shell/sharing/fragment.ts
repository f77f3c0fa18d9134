// What a link carries after its "#", in version 1. It is fixed; see docs/formats.md.

import { isFields, isMoves, isOutcome } from "../checks.ts";
import type { Outcome } from "../history/results.ts";
import { pack, unpack } from "../packing.ts";

const VERSION = 1;
export const MAX_RESULTS = 8;
export const MAX_NAME_LENGTH = 20;
/** The longest fragment that is written or read, and the most JSON that it may hold. */
const MAX_LENGTH = 16_000;
const MAX_BYTES = 200_000;

/** One player's result in a challenge. */
export interface SharedResult extends Outcome {
  /** Differs for each player and challenge. Two links that hold the same id hold the same result. */
  readonly id: string;
  /** A nickname, or "". */
  readonly name: string;
  readonly moves?: readonly string[];
}

/** A reader ignores any other field, so that a later release can add one. */
export interface Fragment {
  /** A replay. */
  readonly moves?: readonly string[];
  /** A challenge. */
  readonly results?: readonly SharedResult[];
  /** The player's own game, on its way from a frame to a tab. It is checked where it is used. */
  readonly history?: unknown;
}

export type FragmentFault = "damaged" | "newer";

export const isSharedResult = (value: unknown): value is SharedResult =>
  isFields(value) &&
  isOutcome(value) &&
  typeof value.id === "string" &&
  /^[0-9a-z]{1,16}$/.test(value.id) &&
  typeof value.name === "string" &&
  [...value.name].length <= MAX_NAME_LENGTH &&
  (value.moves === undefined || isMoves(value.moves));

const areResults = (value: unknown): boolean =>
  Array.isArray(value) && value.length <= MAX_RESULTS && value.every(isSharedResult);

const isFragment = (value: unknown): value is Fragment =>
  isFields(value) &&
  (value.moves === undefined || isMoves(value.moves)) &&
  (value.results === undefined || areResults(value.results));

/** The link with a fragment that is valid for that link alone, or null if no reader would take so much. */
export async function withFragment(link: string, fragment: Fragment): Promise<string | null> {
  const text = await pack(fragment, link);
  const fits = text.length <= MAX_LENGTH && new Blob([JSON.stringify(fragment)]).size <= MAX_BYTES;
  return fits ? `${link}#v${VERSION}-${text}` : null;
}

/** Reads `location.hash` for a canonical link. What a chat has put after the fragment is ignored. */
export async function readFragment(link: string, hash: string): Promise<Fragment | FragmentFault> {
  const [, version, text] = hash.match(/^#v(\d+)-([\w-]*)/) ?? [];
  if (Number(version) > VERSION) return "newer";
  if (version !== String(VERSION)) return "damaged";
  const value = await unpack(text.slice(0, MAX_LENGTH), link, MAX_BYTES);
  return isFragment(value) ? value : "damaged";
}

// How each game ended, and whether it was a first try. Every record is made of these results.

import {
  type Attempt,
  type End,
  type History,
  type HistoryItem,
  isAbandoned,
  oldPartsKey,
  type Reveal,
} from "./attempt.ts";

/** A result as the player and their friends see it. Challenges carry it, so its fields are fixed. */
export interface Outcome {
  readonly status: "won" | "lost" | "drawn";
  readonly seconds: number;
  readonly hints: number;
  readonly score: number;
  /** A challenge may leave it out, which means true. */
  readonly firstTry?: boolean;
  readonly gaveUp?: boolean;
}

export interface GameResult {
  readonly attempt: Attempt;
  readonly outcome: Outcome;
  readonly at: number;
}

type Grouping = "fingerprint" | "link" | "origin" | "run" | "day";

const groupings = new WeakMap<History, Partial<Record<Grouping, Map<unknown, HistoryItem[]>>>>();

/** As `Map.groupBy`, which the oldest supported browsers lack. */
export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Map<unknown, Item[]> {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The items that have this value in a field. A history is grouped by each field once, when that is first wanted. */
export function itemsWith(history: History, field: Grouping, value?: string): HistoryItem[] {
  if (value === undefined) return [];
  const known = groupings.get(history) ?? {};
  known[field] ??= groupBy(history.values(), (item) =>
    field === "fingerprint" ? item.puzzle?.slice(0, 8) : (item as Attempt)[field],
  );
  groupings.set(history, known);
  return known[field].get(value) ?? [];
}

export const attemptsWith = (history: History, field: Grouping, value?: string): Attempt[] =>
  itemsWith(history, field, value).filter((item) => item.kind === "attempt");

/** All that is known of an attempt's puzzle, under any link. A migrated attempt is known by its link alone. */
const itemsAbout = (history: History, { puzzle, link }: Attempt): HistoryItem[] => [
  ...itemsWith(history, "fingerprint", puzzle?.slice(0, 8)).filter((item) => puzzle?.startsWith(item.puzzle ?? "")),
  ...itemsWith(history, "link", link),
];

/** The reveals that count against an attempt at a time. Another game that ended by showing the answer is one. */
export function revealsBefore(history: History, attempt: Attempt, time: number): Pick<Reveal, "part" | "day">[] {
  return itemsAbout(history, attempt).flatMap((item): Pick<Reveal, "part" | "day">[] => {
    if (item.kind === "reveal") return item.at < time && (!item.part || item.part !== attempt.part) ? [item] : [];
    if (item.kind === "oldTry" || item.origin === attempt.origin) return [];
    return [item.end, item.comeback].some((end) => end?.showsAnswer && end.at < time) ? [{ day: item.day }] : [];
  });
}

/** Ids break ties, so that every device has the same order. */
const byStart = (a: Attempt, b: Attempt): number =>
  Number(a.began?.at) - Number(b.began?.at) || (a.origin < b.origin ? -1 : Number(a.origin > b.origin));

/** Did an old release know the puzzle under another link, or see another part of it? */
function wasMetInOldRelease(history: History, { puzzle, part, migrated }: Attempt): boolean {
  const hasOtherOwner = (key?: string, owner?: string): boolean =>
    itemsWith(history, "fingerprint", key).some((item) => item.kind === "oldTry" && item.owner !== owner);
  const key = puzzle?.slice(0, 8);
  return hasOtherOwner(key, migrated?.key) || (part !== undefined && hasOtherOwner(oldPartsKey(key), part));
}

/** A first try is the earliest attempt at a puzzle, under any link and on any device, with no reveal before its end. */
function isFirstTry(history: History, attempt: Attempt, end: End): boolean {
  const isEarlier = (item: HistoryItem): boolean =>
    item.kind === "attempt" && !!item.began && item.origin !== attempt.origin && byStart(item, attempt) < 0;
  const stored = attempt.migrated?.firstTry;
  if (stored === false || itemsAbout(history, attempt).some(isEarlier)) return false;
  if (stored && end === attempt.end) return true;
  if (revealsBefore(history, attempt, end.at).length > 0 || wasMetInOldRelease(history, attempt)) return false;
  const stages = attempt.run ? [] : attemptsWith(history, "run", attempt.origin);
  // Where two devices have played a stage, this branch of the run is judged by its own.
  const isOthers = ({ device, link }: Attempt): boolean =>
    device !== attempt.device && stages.some((own) => own.link === link && own.device === attempt.device);
  return stages.every(
    (stage) => !stage.end || stage.end.at > end.at || isOthers(stage) || isFirstTry(history, stage, stage.end),
  );
}

const byEnd = (a: Attempt, b: Attempt): number =>
  byStart(a, b) ||
  Number(a.end?.at) - Number(b.end?.at) ||
  (a.comeback?.at ?? Infinity) - (b.comeback?.at ?? Infinity) ||
  (a.id < b.id ? -1 : 1);

/** The result of the game with this origin: of its branches, the first to be won, lost, thrown in or given up. */
export function resultOf(history: History, origin?: string): GameResult | undefined {
  const ended = attemptsWith(history, "origin", origin).filter((branch) => branch.end && !isAbandoned(branch));
  const attempt = ended.sort(byEnd).at(0);
  if (!attempt?.end) return undefined;
  const ends = attempt.comeback ? [attempt.comeback, attempt.end] : [attempt.end];
  // A win replaces a loss, unless the answer was shown between the two.
  const first = ends.find((end) => isFirstTry(history, attempt, end));
  const { how, at, seconds, hints, score } = first ?? ends[0];
  const status = how === "won" || how === "drawn" ? how : "lost";
  const outcome = {
    status,
    seconds,
    hints,
    score,
    firstTry: !!first,
    ...(how === "gaveUp" && { gaveUp: true }),
  } as const;
  return { attempt, outcome, at };
}

/** One result for each game among these attempts, the oldest first. A stage of a run is no game of its own. */
export function resultsAmong(history: History, attempts: readonly Attempt[]): GameResult[] {
  const origins = new Set(attempts.filter(({ end, run }) => end && !run).map(({ origin }) => origin));
  const results = [...origins].flatMap((origin) => resultOf(history, origin) ?? []);
  return results.sort((a, b) => a.at - b.at || byStart(a.attempt, b.attempt));
}

/** The player's result in a link's challenge: the first try, or else the first. Any end replaces a thrown-in deal. */
export function resultAt(history: History, link: string): GameResult | undefined {
  const results = resultsAmong(history, attemptsWith(history, "link", link));
  const played = results.filter(({ outcome }) => outcome.status !== "drawn");
  return played.find(({ outcome }) => outcome.firstTry) ?? played.at(0) ?? results.at(0);
}

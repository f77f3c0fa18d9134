// An old tab or an old backup can bring saves after the migration. This checks them against what the history has.

import { type Attempt, attemptsIn, type History, type HistoryItem, oldPartsKey } from "../history/attempt.ts";
import { merge } from "../history/merge.ts";
import { groupBy, itemsWith } from "../history/results.ts";
import { pageOf, playerHistory, readStored } from "./history.ts";
import { oldTryOf } from "./old-saves.ts";

const movesOf = ({ board }: Attempt): string[] => [...(board?.moves ?? []), ...(board?.undone ?? [])];

/**
 * The same game can come twice, at two points. This ends each unfinished copy that a later one goes on from, so that
 * the game is listed once. Copies with different moves both stay.
 */
function outdatedAmong(attempts: readonly Attempt[]): Attempt[] {
  const copies = groupBy(
    attempts.filter(({ device }) => !device),
    ({ origin }) => origin,
  );
  const goesOn = (later: Attempt, copy: Attempt): boolean =>
    later.id !== copy.id &&
    later.end?.how !== "removed" &&
    (later.changedAt > copy.changedAt ||
      (later.changedAt === copy.changedAt && movesOf(later).length > movesOf(copy).length)) &&
    movesOf(copy).every((move, place) => movesOf(later)[place] === move);
  const outdated = [...copies.values()].flatMap((all) =>
    all.filter((copy) => !copy.end && all.some((later) => goesOn(later, copy))),
  );
  return outdated.map((copy) => {
    const { changedAt: at, seconds, hints } = copy;
    return {
      ...copy,
      revision: Number.MAX_SAFE_INTEGER,
      board: undefined,
      end: { how: "removed", at, seconds, hints, score: 0 },
    };
  });
}

/** The items, and an end for each copy of a game that they show to be outdated. */
export async function withOutdated(items: readonly HistoryItem[]): Promise<HistoryItem[]> {
  const summaries = await readStored([...new Set(items.map(pageOf))]);
  const open = summaries.flatMap((item) => (item.kind === "attempt" && !item.device ? item.id : []));
  const all = merge(playerHistory.peek(), [...summaries, ...(await readStored(open)), ...items]);
  return [...items, ...outdatedAmong(attemptsIn(all))];
}

/** Had the history recorded the answer to this puzzle as seen, when the old release saved this attempt? */
function wasAnswerKnown(known: History, { migrated, changedAt }: Attempt, puzzle: string): boolean {
  // The old map of tries also has an entry under the link's own fingerprint for a game that was removed.
  return [puzzle, migrated?.key]
    .flatMap((key) => itemsWith(known, "fingerprint", key))
    .some((item) => {
      if (item.kind === "oldTry") return item.owner !== migrated?.key;
      if (item.kind === "attempt")
        return [item.end, item.comeback].some((end) => end?.showsAnswer && end.at < changedAt);
      const isOwnPart = item.part && known.has(oldTryOf(oldPartsKey(puzzle), item.part).id);
      return !isOwnPart && item.at < changedAt;
    });
}

/** A tab of the old release that is still open cannot see the history, so its claims to a first try are checked here. */
export async function withClaimsChecked(items: readonly HistoryItem[]): Promise<HistoryItem[]> {
  const claims = new Map(items.flatMap((item) => (item.kind === "oldTry" ? [[item.owner, item.puzzle]] : [])));
  const keys = [...claims].flatMap(([owner, puzzle]) => [owner, puzzle, oldPartsKey(puzzle)]);
  const pages = new Set([...items, ...keys.map((puzzle) => ({ puzzle }))].map(pageOf));
  const known = merge(playerHistory.peek(), await readStored([...pages]));
  const wrong = new Set<string>();
  for (const attempt of items.filter((item) => item.kind === "attempt")) {
    const owner = attempt.migrated?.key ?? "";
    const puzzle = claims.get(owner);
    // A tab that closes saves its game again, without the entry in `tries`.
    const wasCorrected = attempt.migrated?.firstTry && (known.get(attempt.id) as Attempt)?.migrated?.firstTry === false;
    if (wasCorrected || (puzzle && wasAnswerKnown(known, attempt, puzzle))) wrong.add(owner);
  }
  // Such a game counts as begun when it was saved, and its claim is dropped, so that the true first try stays one.
  return items.flatMap((item): HistoryItem[] => {
    if (item.kind !== "attempt") return item.kind === "oldTry" && wrong.has(item.owner) ? [] : [item];
    const { began, migrated, changedAt } = item;
    if (!began || !migrated || !wrong.has(migrated.key)) return [item];
    return [{ ...item, began: { ...began, at: changedAt }, migrated: { ...migrated, firstTry: false } }];
  });
}

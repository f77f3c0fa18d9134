// Turns what releases 1.0 and 1.1 stored into attempts. These formats are frozen; see docs/formats.md.

import { isDate } from "../../../worker/kit/daily.ts";
import { isCount, isFlag, isMoves, isOneOf, isOutcome, isText, shape } from "../checks.ts";
import { fingerprint, keyOf } from "../fingerprint.ts";
import type { Attempt, Board, HistoryItem, OldTry } from "../history/attempt.ts";
import type { Outcome } from "../history/results.ts";
import { readLink } from "../puzzle-ref.ts";

/** Saved-game format 1. */
export interface Save extends Board {
  readonly seconds: number;
  readonly hints: number;
  readonly startedOn: string;
  readonly changedAt: number;
  readonly outcome: Outcome | null;
  /** In a row of the shelf, which has no moves: were there any? */
  readonly begun?: boolean;
}

export const isDay = (value: unknown): boolean => isText(value) && isDate(value);

export const isSave = shape<Save>({
  format: isOneOf(1),
  moves: isMoves,
  undone: isMoves,
  seconds: isCount,
  hints: isCount,
  changedAt: isCount,
  startedOn: isDay,
  outcome: (value) => value === null || isOutcome(value),
  "gaveUp?": isFlag,
});

/** A row of shelf 1 as a save without moves. */
export function saveOfRow([, startedOn, changedAt, seconds, hints, status, score, first, gaveUp]: unknown[]): unknown {
  const firstTry = first === undefined ? undefined : first === 1;
  const outcome = score === undefined ? null : { status, seconds, hints, score, firstTry, gaveUp: gaveUp === 1 };
  return {
    format: 1,
    moves: [],
    undone: [],
    notes: null,
    seconds: 0,
    hints,
    startedOn,
    changedAt,
    outcome,
    begun: status === 1,
  };
}

export const oldTryOf = (puzzle: string, owner: string): OldTry => ({
  kind: "oldTry",
  id: `${puzzle}:${owner}`,
  puzzle,
  owner,
});

/** The notes of a run's save, in run format 1. */
const isRunNotes = shape<{ tries: number; played: { firstTry?: boolean }[] }>({
  tries: isCount,
  played: (value) => Array.isArray(value) && value.every(shape({})),
});

/** A stage was saved under `/stage`, the run's path, the puzzle's parameters, the run's choice and its try. */
const STAGE = /^\/stage(\/\w+)\/\w+(\?.*)&(?:timer|deals)=(\w+)&try=(\d+)(.*)$/;
const DAILY = /^\/\w+\?seed=daily-(\d{4}-\d\d-\d\d)(.*)/;
/** What followed the date in the link of a daily. */
const DAILY_OPTIONS = /^&edition=\d(&level=(easy|hard)|&bot=expert)?$/;
/** The games in which a loss could be undone. */
const WITH_UNDO = /^\/(tilelink|endgame)\?/;
/** A date begins this long before it does in UTC, in the first time zone. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

/** Only a link with `bot` had bots, and there the player's own moves named their seat. */
const isBegun = (link: string, { moves, undone, notes, hints, begun }: Save): boolean =>
  begun === true ||
  hints > 0 ||
  [...moves, ...undone].some((move) => !link.includes("&bot=") || move.includes(":")) ||
  Object.keys(notes ?? {}).length > 0;

/** One attempt; or two, for a save that has a result and a newer board. Each id comes from the content. */
function attemptsOf(key: string, save: Save, tries: Readonly<Record<string, unknown>>): Attempt[] {
  const { moves, undone, notes, gaveUp, seconds, hints, startedOn, changedAt, outcome } = save;
  const [, game, query, choice, count, settings] = key.match(STAGE) ?? [];
  const link = game ? game + query + settings : key;
  const [, date, options] = link.match(DAILY) ?? [];
  const day = isDay(date) ? date : undefined;
  const run = isRunNotes(notes) ? notes : undefined;
  const chosen = run && readLink(link).query;
  const stages = run && `${chosen?.timer ?? chosen?.deals ?? (link.includes("/run?") ? "off" : 3)}/${run.tries}`;
  const board = { moves, undone, notes: notes ?? null, gaveUp };
  const began = { at: Date.parse(startedOn) - EARLIEST_ZONE_MS, on: startedOn };
  const common = {
    ...({ kind: "attempt", device: "", link, day, changedAt, seconds, hints, began, origin: keyOf(key) } as const),
    isDaily: day ? DAILY_OPTIONS.test(options) : undefined,
    run: game && `${choice}/${count}`,
    stagesPlayed: run?.played.length,
  };
  const migrated = { key: fingerprint(key), stages };
  // Saved again with only a later clock, a game keeps its id and gets a higher revision.
  const open = { ...common, id: keyOf(JSON.stringify([key, board, hints])), revision: seconds, board };
  if (!outcome) {
    const wasMet = tries[migrated.key] === "" || (run && (run.tries > 1 || run.played.some((one) => !one.firstTry)));
    const draft = !isBegun(link, save) && { began: undefined, origin: open.id };
    return [{ ...open, ...draft, migrated: { ...migrated, firstTry: wasMet ? false : undefined } }];
  }
  const { status, score, firstTry = true } = outcome;
  const figures = { seconds: outcome.seconds, hints: outcome.hints };
  const how = outcome.gaveUp ? "gaveUp" : status;
  // In release 1.0, which wrote no `firstTry`, a thrown-in deal kept the streak.
  const keepsStreak = startedOn === day && how !== "gaveUp" && (how !== "drawn" || outcome.firstTry === undefined);
  const hasBoard = gaveUp === true || isBegun(link, { ...save, hints: 0 });
  const mayGoOn = how === "lost" && !gaveUp && WITH_UNDO.test(key);
  // The clock stops at the end, so a board with another time belongs to a later game, or goes on from an undone loss.
  const isLater =
    hasBoard && !(mayGoOn && seconds >= outcome.seconds) && (seconds !== outcome.seconds || hints !== outcome.hints);
  const finished: Attempt = {
    ...common,
    ...(hasBoard && !isLater ? { board, revision: seconds } : { ...figures, revision: 0 }),
    id: keyOf(JSON.stringify([key, startedOn, how, figures, score])),
    end: {
      how,
      at: changedAt,
      ...figures,
      score,
      showsAnswer: how === "won" || (how === "lost" && !WITH_UNDO.test(key)),
    },
    migrated: { ...migrated, firstTry, keepsStreak },
  };
  if (!isLater) return [finished];
  const later: Attempt = {
    ...open,
    origin: keyOf(`${key} again`),
    began: { at: Math.max(changedAt, began.at + 1), on: startedOn },
    changedAt: changedAt + 1,
    end: gaveUp ? { how: "gaveUp", at: changedAt + 1, seconds, hints, score: 0 } : undefined,
    migrated: { ...migrated, firstTry: false, keepsStreak: false },
  };
  return [finished, later];
}

/** Old saves by their links, and the old map of tries, as items of the history. */
export const itemsOfOld = (
  saves: Iterable<[string, Save]>,
  tries: Readonly<Record<string, unknown>>,
): HistoryItem[] => [
  ...[...saves].flatMap(([key, save]) => attemptsOf(key, save, tries)),
  ...Object.entries(tries).flatMap(([puzzle, owner]) =>
    /^[0-9a-f]{8}$/.test(puzzle) ? oldTryOf(puzzle, String(owner)) : [],
  ),
];

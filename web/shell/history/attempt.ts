// What the history is made of, in format 1, and how an attempt changes. docs/formats.md describes each field.

import type { Status } from "../../../worker/kit/game.ts";
import { fingerprint } from "../fingerprint.ts";

export interface Board {
  readonly moves: readonly string[];
  /** The moves that redo would bring back. */
  readonly undone: readonly string[];
  /** The player's own marks, or null. A run keeps its stages' results here. */
  readonly notes: unknown;
  /** True after Give up. */
  readonly gaveUp?: boolean;
}

export interface End {
  readonly how: Exclude<Status, "playing"> | "gaveUp" | "restarted" | "removed";
  readonly at: number;
  readonly seconds: number;
  readonly hints: number;
  /** What a personal best counts. */
  readonly score: number;
  /** True if this end put the answer on the screen. It is then a reveal for other attempts. */
  readonly showsAnswer?: boolean;
}

/** What is being played. */
export interface Subject {
  readonly link: string;
  /** The key of the puzzle's identity. A migrated attempt has none until it is played on. */
  readonly puzzle?: string;
  /** The fingerprint of the part that the link shows before any move, such as a seat's cards. */
  readonly part?: string;
  /** The date, if the seed starts with a daily's. */
  readonly day?: string;
  /** True if the link is one of that day's dailies. */
  readonly isDaily?: boolean;
  /** For a stage: the `origin` of its run. */
  readonly run?: string;
}

export interface Attempt extends Subject {
  readonly kind: "attempt";
  readonly id: string;
  /** Only this device changes the attempt, and raises its revision. A migrated attempt has "". */
  readonly device: string;
  readonly revision: number;
  /** Equal in all branches of one game: the id of the attempt that they go on from. */
  readonly origin: string;
  /** The attempt that this one took the place of, by playing on elsewhere or by Start again, as it was then. */
  readonly replaces?: Pick<Attempt, "id" | "changedAt">;
  /** The time and the player's date. Without it this is a draft, which holds only a clock and the bots' opening. */
  readonly began?: { readonly at: number; readonly on: string };
  /** The last change, other than of the clock. */
  readonly changedAt: number;
  readonly seconds: number;
  readonly hints: number;
  /** Missing where only the summary is loaded, and after a move by code. */
  readonly board?: Board;
  readonly end?: End;
  /** A win after a loss that was undone. */
  readonly comeback?: End;
  /** For a run: how many stages have ended. */
  readonly stagesPlayed?: number;
  /** What an old save knew: the fingerprint of its link, its verdicts, and for a run the `run` of its stages. */
  readonly migrated?: { key: string; firstTry?: boolean; keepsStreak?: boolean; stages?: string };
}

/** A puzzle's answer was shown. With `part` only that was, which counts against attempts with another part. */
export interface Reveal extends Pick<Subject, "part" | "day"> {
  readonly kind: "reveal";
  readonly id: string;
  readonly puzzle: string;
  readonly at: number;
}

/** An entry of the old map of tries: two fingerprints. An `owner` of "" means that no link can be a first try. */
export interface OldTry {
  readonly kind: "oldTry";
  readonly id: string;
  readonly puzzle: string;
  readonly owner: string;
}

/** The `puzzle` of the entry that says which part of a puzzle was seen. */
export const oldPartsKey = (puzzle?: string): string => fingerprint(" exposes", puzzle?.slice(0, 8));

export type HistoryItem = Attempt | Reveal | OldTry;
/** By id. */
export type History = ReadonlyMap<string, HistoryItem>;

/** Where and when something happens, and an unused id. */
export interface Moment {
  readonly device: string;
  readonly at: number;
  readonly on: string;
  readonly id: string;
}

export function draftOf(subject: Subject, { device, at, id }: Moment): Attempt {
  return { ...subject, kind: "attempt", id, device, revision: 0, origin: id, changedAt: at, seconds: 0, hints: 0 };
}

export function revealOf({ puzzle, part, day }: Pick<Reveal, "puzzle" | "part" | "day">, at: number): Reveal {
  return { kind: "reveal", id: [puzzle, part, day].join(), puzzle, part, day, at };
}

export interface Progress extends Partial<Subject & Pick<Attempt, "board" | "seconds" | "hints" | "stagesPlayed">> {
  /** True once the player has made a move or a note, or taken a hint, or a timer runs. */
  readonly isBegun?: boolean;
  readonly end?: Pick<End, "how" | "score" | "showsAnswer">;
}

/** The attempt after some progress. If another device began it, this is a branch that takes its place. */
export function advance(before: Attempt, { isBegun, end, ...changes }: Progress, moment: Moment): Attempt {
  const { device, at, on, id } = moment;
  const branch = { id, device, revision: 0, replaces: { id: before.id, changedAt: before.changedAt } };
  const after: Attempt = {
    ...before,
    ...changes,
    ...(before.device === device ? { revision: before.revision + 1 } : branch),
    began: before.began ?? (isBegun || end ? { at, on } : undefined),
    changedAt: at,
  };
  if (!end || !isNewEnd(before, end.how)) return after;
  return { ...after, [before.end ? "comeback" : "end"]: { ...end, at, seconds: after.seconds, hints: after.hints } };
}

/** An attempt ends once, except that a win may follow a loss. */
export const isNewEnd = ({ end, comeback }: Attempt, how: End["how"]): boolean =>
  !end || (end.how === "lost" && how === "won" && !comeback);

/** Ends an attempt without a result, and drops its board. */
export const abandon = (attempt: Attempt, how: "restarted" | "removed", moment: Moment): Attempt =>
  advance(attempt, { board: undefined, end: { how, score: 0 } }, moment);

/** What Start again adds: an end for an unfinished attempt, and a draft in its place. A mere look keeps its clock. */
export function restart(old: Attempt, subject: Subject, now: () => Moment): Attempt[] {
  const ended = old.began && !old.end ? [abandon(old, "restarted", now())] : [];
  const { id, changedAt } = ended.at(0) ?? old;
  return [...ended, { ...draftOf(subject, now()), replaces: { id, changedAt }, seconds: old.began ? 0 : old.seconds }];
}

export const isAbandoned = ({ end }: Attempt): boolean => end?.how === "restarted" || end?.how === "removed";

export const attemptsIn = (history: History): Attempt[] =>
  [...history.values()].filter((item) => item.kind === "attempt");

/** The attempts that are not abandoned, and that no other has replaced as they now stand. The latest comes first. */
export function latestOf(attempts: readonly Attempt[]): Attempt[] {
  const replaced = new Set(attempts.flatMap(({ replaces: old }) => (old ? [old.id, old.id + old.changedAt] : [])));
  // An old tab may save a migrated game again at a later time, but with other moves that gets another id.
  const isReplaced = ({ id, device, changedAt }: Attempt): boolean => replaced.has(device ? id + changedAt : id);
  return attempts
    .filter((attempt) => !isAbandoned(attempt) && !isReplaced(attempt))
    .sort((a, b) => b.changedAt - a.changedAt || (a.id < b.id ? 1 : -1));
}

/** The attempt that a link opens. A mere look hides no game. `runs` are the names that a stage may have for its run. */
export function currentAt(history: History, link: string, runs?: readonly unknown[]): Attempt | undefined {
  const isHere = (attempt: Attempt): boolean =>
    attempt.link === link && (attempt.run ? runs?.includes(attempt.run) === true : !runs);
  const latest = latestOf(attemptsIn(history).filter(isHere));
  return latest.find(({ began, replaces }) => began || replaces) ?? latest[0];
}

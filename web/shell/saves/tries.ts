// Which puzzles the player has met, and under which link. It decides whether a result is a first try.
//
// One stored object maps the fingerprint of a subject, such as a puzzle's identity, to that of the only link under which
// it was played. "" stands for none: the answer was seen, or the puzzle was started again or played under two links.

import { fingerprint } from "../fingerprint.ts";
import { readJson, writeItem } from "../store/storage.ts";
import { isFields } from "./format.ts";

type Tries = Readonly<Record<string, unknown>>;

export function readTries(): Tries {
  const tries = readJson("tries");
  return isFields(tries) ? tries : {};
}

/** Adds what is known from elsewhere. A subject that two owners claim belongs to neither. */
export function mergeTries(added: Tries): Tries {
  const tries = { ...readTries() };
  const changes = Object.entries(added).filter(([key, owner]) => tries[key] !== owner && tries[key] !== "");
  for (const [key, owner] of changes) tries[key] = key in tries ? "" : owner;
  if (changes.length > 0) writeItem("tries", JSON.stringify(tries));
  return tries;
}

/** Notes that the subject was met under `owner`. Returns whether it has been met under that owner alone. */
export function claim(subject: string, owner: string): boolean {
  const key = fingerprint(subject);
  return mergeTries({ [key]: fingerprint(owner) })[key] !== "";
}

/**
 * From now on no game of this puzzle is a first try. Call it wherever the page shows an answer.
 *
 * @example
 * spoil(session.identity);
 */
export function spoil(subject: string): void {
  mergeTries({ [fingerprint(subject)]: "" });
}

export const isSpoilt = (subject: string): boolean => readTries()[fingerprint(subject)] === "";

export { identityOf } from "../puzzle-ref.ts";

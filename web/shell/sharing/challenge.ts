// A challenge is the list of results that has reached this browser for one link. No server knows of it.

import { isFields } from "../checks.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Outcome } from "../history/results.ts";
import { absolute } from "../puzzle-ref.ts";
import { parseJson, readItem, readJson, writeItem } from "../store/storage.ts";
import { isSharedResult, MAX_NAME_LENGTH, MAX_RESULTS, type SharedResult, withFragment } from "./fragment.ts";

export const CHALLENGE = "challenge:";
/** Some chats cut a longer link. */
const MAX_LINK_LENGTH = 2000;

/** Anything with a link and a result that friends can compare: a puzzle, a run or a match. */
export interface Contest {
  /** Canonical: the same for everyone who plays it. */
  readonly link: string;
  /** The game and the puzzle, such as "Sudoku · Hard · banana". */
  readonly title: string;
  /** Lines about the player's own game, to paste in a chat. They spoil nothing. */
  readonly lines: readonly string[];
  readonly highScoreWins?: boolean;
  /** "4 guesses". Without it the score is the time. */
  scoreInWords?(score: number): string;
  /** The game's own word for a hint. */
  readonly hint?: string;
  /** The player's own result, once there is one. */
  readonly own: (Outcome & { readonly moves?: readonly string[] }) | null;
  /** Has the API play the moves. Do they end as the result says? It rejects if the API cannot be reached. */
  verify?(result: SharedResult, moves: readonly string[]): Promise<boolean>;
  /** True if the link with a result's moves in its fragment is a replay. */
  readonly hasReplays?: boolean;
}

interface Challenge {
  /** Which of the results is the player's. */
  readonly id: string;
  readonly results: readonly SharedResult[];
}

function asChallenge(stored: unknown): Challenge | null {
  if (!isFields(stored) || typeof stored.id !== "string" || !Array.isArray(stored.results)) return null;
  return { id: stored.id, results: stored.results.filter(isSharedResult) };
}

const players = (): string[] => ["player", "players"].flatMap((key) => readItem(key)?.split("\n") ?? []);

/** Adds the player's random texts from another device, a line each. Returns whether they are stored. */
export const mergePlayers = (lines: string): boolean =>
  writeItem("players", [...new Set([...players(), ...lines.split("\n")])].sort().join("\n"));

/** The player's ids for a link, one for each of their devices, so that their own result is known when it comes back. */
function ownIds(link: string): string[] {
  if (readItem("player") === null) writeItem("player", crypto.getRandomValues(new Uint32Array(2)).join());
  return players().map((player) => fingerprint(player + link));
}

/** A result that was sent from another device keeps its id here, so that friends do not see the player twice. */
function readChallenge(link: string): Challenge {
  const ids = ownIds(link);
  const { id = ids[0], results = [] } = asChallenge(readJson(CHALLENGE + link)) ?? {};
  const sent = results.find((result) => result.id === id) ?? results.find((result) => ids.includes(result.id));
  return { id: sent?.id ?? id, results };
}

function writeChallenge(link: string, challenge: Challenge): void {
  writeItem(CHALLENGE + link, JSON.stringify({ format: 1, changedAt: Date.now(), ...challenge }));
}

/** A nickname on one line, without the marks that would turn the text around it. */
export const cleanName = (name: string): string =>
  [...name.replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "").trim()].slice(0, MAX_NAME_LENGTH).join("");

/** One result for each id. A win after an undone loss replaces the loss, and moves that one branch dropped stay. */
export function mergeResults(...lists: (readonly SharedResult[])[]): SharedResult[] {
  const merged = new Map<string, SharedResult>();
  for (const result of lists.flat()) {
    const known = merged.get(result.id);
    if (known?.status === result.status) {
      merged.set(result.id, { ...result, ...known, name: result.name || known.name });
    } else if (!known || known.status === "drawn" || result.status === "won") merged.set(result.id, result);
  }
  return [...merged.values()];
}

/** Sorts the better first: a first try, then a win, then fewer hints, then the score, then the time. */
export function compareResults({ highScoreWins }: Pick<Contest, "highScoreWins">, a: Outcome, b: Outcome): number {
  const keysOf = ({ firstTry, status, gaveUp, hints, score, seconds }: Outcome): number[] => [
    Number(firstTry === false),
    gaveUp ? 3 : ["won", "drawn", "lost"].indexOf(status),
    // To lose sooner is no better, but to lose fewer points is.
    ...(status === "won" ? [hints, highScoreWins ? -score : score, seconds] : [0, highScoreWins ? -score : 0, 0]),
  ];
  const others = keysOf(b);
  return (
    keysOf(a)
      .map((key, i) => key - others[i])
      .find((gap) => gap !== 0) ?? 0
  );
}

/** The other players' results, the best first. */
export function rivalsIn(
  contest: Pick<Contest, "link" | "highScoreWins">,
  challenge = readChallenge(contest.link),
): SharedResult[] {
  const own = [challenge.id, ...ownIds(contest.link)];
  return challenge.results.filter(({ id }) => !own.includes(id)).sort((a, b) => compareResults(contest, a, b));
}

/** Adds a link's results to those that are known. The best eight of the others are kept. */
export function receiveResults(
  contest: Pick<Contest, "link" | "highScoreWins">,
  received: readonly SharedResult[],
): void {
  const { id, results: known } = readChallenge(contest.link);
  const results = mergeResults(known, received);
  const own = results.filter((result) => [id, ...ownIds(contest.link)].includes(result.id));
  writeChallenge(contest.link, { id, results: [...own, ...rivalsIn(contest, { id, results }).slice(0, MAX_RESULTS)] });
}

/** Adds a stored challenge from a backup. Returns whether there was room. */
export function mergeChallenge(contest: Pick<Contest, "link" | "highScoreWins">, text: string): boolean {
  if (readItem(CHALLENGE + contest.link) === null) return writeItem(CHALLENGE + contest.link, text);
  const { id, results = [] } = asChallenge(parseJson(text)) ?? {};
  // The player's own result comes with the history.
  receiveResults(
    contest,
    results.filter((result) => result.id !== id),
  );
  return true;
}

/** The player's result. If the puzzle has been started again since it was sent, its moves are those that were sent. */
export function ownResult({ link, own }: Contest, name: string): SharedResult | null {
  const { id, results } = readChallenge(link);
  const sent = results.find((result) => result.id === id && result.status === own?.status);
  return own && { ...own, id, name: cleanName(name), moves: own.moves ?? sent?.moves };
}

/** The absolute link that carries the player's result and the best seven of `rivals`, with as many moves as fit. */
export async function challengeLink(contest: Contest, name: string, rivals: readonly SharedResult[]): Promise<string> {
  const own = ownResult(contest, name);
  if (!own) return absolute(contest.link);
  writeChallenge(contest.link, { id: own.id, results: [own, ...rivalsIn(contest)] });
  const results = [own, ...rivals.slice(0, MAX_RESULTS - 1)];
  for (let withMoves = results.length; withMoves >= 0; withMoves--) {
    const carried = results.map((result, place) => (place < withMoves ? result : { ...result, moves: undefined }));
    const link = await withFragment(contest.link, { results: carried });
    if (link && (withMoves === 0 || absolute(link).length <= MAX_LINK_LENGTH)) return absolute(link);
  }
  return absolute(contest.link);
}

import type { Status } from "../../../worker/kit/game.ts";
import { isDate } from "../../../worker/kit/seed.ts";
import type { Entry } from "../game.ts";
import { parseJson } from "../store/storage.ts";

/** How a puzzle first ended. Nothing replaces it, but for a win after a loss where there is undo, and any end after a draw. */
export interface Outcome {
  readonly status: Exclude<Status, "playing">;
  readonly seconds: number;
  readonly hints: number;
  /** What a personal best counts. */
  readonly score: number;
  /** False if the player had met the puzzle before. Release 1 did not write this, and its outcomes all count. */
  readonly firstTry?: boolean;
  readonly gaveUp?: boolean;
}

/** Saved-game format 1. It may gain optional fields. Any other change needs format 2, and a migration in `parseSave`. */
export interface Save {
  readonly format: 1;
  readonly moves: readonly string[];
  /** The moves that redo would bring back. */
  readonly undone: readonly string[];
  /** The board's own marks, or null. */
  readonly notes: unknown;
  readonly seconds: number;
  readonly hints: number;
  /** The player's calendar date when the visit with the first move began. */
  readonly startedOn: string;
  /** Milliseconds since 1970 at the last change. */
  readonly changedAt: number;
  readonly outcome: Outcome | null;
  /** Set while the game stands given up. */
  readonly gaveUp?: boolean;
  /** In a shelved save, which comes without its moves and notes: were there any? */
  readonly begun?: boolean;
}

/** Has the player done anything? A bot's opening move does not count, and notes do. */
export const isBegun = ({ moves, undone, notes, hints, begun }: Save, entry?: Entry): boolean =>
  begun === true ||
  hints > 0 ||
  [...moves, ...undone].some((move) => !entry?.isBotMove?.(move)) ||
  Object.keys(notes ?? {}).length > 0;

type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;
export const isMoves = (value: unknown): boolean =>
  Array.isArray(value) && value.every((move) => typeof move === "string");
const isFlag = (value: unknown): boolean => value === undefined || typeof value === "boolean";
export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

export const isOutcome = (value: unknown): boolean =>
  isFields(value) &&
  ["won", "lost", "drawn"].includes(value.status as string) &&
  [value.seconds, value.hints].every(isCount) &&
  Number.isFinite(value.score) &&
  [value.firstTry, value.gaveUp].every(isFlag);

export const isSave = (value: unknown): value is Save =>
  isFields(value) &&
  value.format === 1 &&
  [value.moves, value.undone].every(isMoves) &&
  [value.seconds, value.hints, value.changedAt].every(isCount) &&
  typeof value.startedOn === "string" &&
  isDate(value.startedOn) &&
  [value.gaveUp, value.begun].every(isFlag) &&
  (value.outcome === null || isOutcome(value.outcome));

/** The save, or null for text that is damaged or of a format that this release does not know. */
export function parseSave(text: string): Save | null {
  const value = parseJson(text);
  return isSave(value) ? value : null;
}

// Checks for JSON that comes from storage, a link or a backup.

import type { Outcome } from "./history/results.ts";

export const isFields = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null;
export const isText = (value: unknown): value is string => typeof value === "string";
export const isMoves = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
export const isFlag = (value: unknown): boolean => typeof value === "boolean";
export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
export const isOneOf =
  (...values: unknown[]): Check =>
  (value) =>
    values.includes(value);

type Check = (value: unknown) => boolean;

/** Checks an object's fields. A name that ends in "?" may be missing, and any other field is ignored. */
export function shape<Value>(checks: Readonly<Record<string, Check>>): (value: unknown) => value is Value {
  const fields = Object.entries(checks).map(
    ([key, check]) => [key.replace("?", ""), key.endsWith("?"), check] as const,
  );
  return (value): value is Value =>
    isFields(value) &&
    fields.every(([name, mayLack, check]) => (mayLack && value[name] === undefined) || check(value[name]));
}

export const isOutcome = shape<Outcome>({
  status: isOneOf("won", "lost", "drawn"),
  seconds: isCount,
  hints: isCount,
  score: Number.isFinite,
  "firstTry?": isFlag,
  "gaveUp?": isFlag,
});

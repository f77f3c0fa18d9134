import type { Marks } from "../types.ts";

/** Each tap goes on from unmarked to out, to in, and back. Out comes first, since players mark it more often. */
export function cycleMark(marks: Marks, digit: string): Marks {
  const { [digit]: mark, ...others } = marks;
  return mark === "in" ? others : { ...others, [digit]: mark ? "in" : "out" };
}

export const areMarks = (saved: unknown): boolean =>
  typeof saved === "object" &&
  saved !== null &&
  Object.entries(saved).every(([digit, mark]) => /^\d$/.test(digit) && (mark === "in" || mark === "out"));

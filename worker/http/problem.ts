import type { Refusal, RefusalKind } from "../kit/result.ts";
import type { Args, Sentence } from "../kit/message.ts";

export const TITLES = {
  400: "Bad Request",
  404: "Not Found",
  405: "Method Not Allowed",
  413: "Content Too Large",
  422: "Unprocessable Content",
  429: "Too Many Requests",
  500: "Internal Server Error",
} as const;

export type ProblemStatus = keyof typeof TITLES;

export const STATUSES = { malformed: 400, oversized: 413, forbidden: 422 } as const satisfies Record<
  RefusalKind,
  ProblemStatus
>;

/** Codes that any operation may answer with. */
export type CommonCode =
  | "bad_parameter"
  | "unknown_parameter"
  | "bad_body"
  | "not_found"
  | "method_not_allowed"
  | "too_large"
  | "bad_move"
  | "game_over"
  | "rate_limited"
  | "internal_error";

/** An error as RFC 9457 has it. */
export interface Problem<Code extends string = string> {
  title: string;
  status: number;
  /** A sentence that says what to change. */
  detail: string;
  code: Code;
  /** The values that the sentence uses. */
  args: Args;
  /** The parameter at fault. */
  parameter?: string;
  /** The move at fault, from 0. */
  moveIndex?: number;
}

export function problem(status: ProblemStatus, { text, code, args }: Sentence): Problem {
  return { title: TITLES[status], status, detail: text, code, args };
}

export function problemOf(refusal: Refusal): Problem {
  const { kind, parameter, moveIndex } = refusal;
  return { ...problem(STATUSES[kind], refusal), parameter, moveIndex };
}

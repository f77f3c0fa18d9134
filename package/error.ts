import type { Problem } from "../worker/http/problem.ts";
import type { Args } from "../worker/kit/message.ts";
import type { ErrorArgs, ErrorCode } from "./types.ts";

interface Refused<Code extends ErrorCode> extends Error {
  readonly name: "SameseedError";
  readonly code: Code;
  /** The HTTP status that goes with the code. */
  readonly status: number;
  /** The values that the message uses, for wording it yourself. Their type narrows with `code`. */
  readonly args: ErrorArgs<Code>;
  /** The parameter at fault. */
  readonly parameter?: string;
  /** The move at fault, from 0. */
  readonly moveIndex?: number;
}

/** A union with a member for each code, which a class cannot be. */
export type SameseedError = { [Code in ErrorCode]: Refused<Code> }[ErrorCode];

/**
 * A refusal, from the library or from a server. Its message is a sentence that says what to change.
 *
 * @example
 * if (error instanceof SameseedError && error.code === "repeated_digit") askAgain(error.args.digit);
 */
export const SameseedError = class SameseedError extends Error {
  override readonly name = "SameseedError";
  readonly code: string;
  readonly status: number;
  readonly args: Args;
  readonly parameter?: string;
  readonly moveIndex?: number;

  constructor(problem: Omit<Problem, "title">) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
    this.args = problem.args;
    this.parameter = problem.parameter;
    this.moveIndex = problem.moveIndex;
  }
} as { new (problem: Omit<Problem, "title">): SameseedError; readonly prototype: SameseedError };

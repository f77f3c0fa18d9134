import type { Problem } from "../worker/http/problem.ts";
import type { Args } from "../worker/kit/message.ts";
import type { ErrorCode } from "./types.ts";

/**
 * A refusal, from the library or from a server. Its message is a sentence that says what to change.
 *
 * @example
 * if (error instanceof SameseedError && error.code === "repeated_digit") askAgain(error.moveIndex);
 */
export class SameseedError extends Error {
  override readonly name = "SameseedError";
  readonly code: ErrorCode;
  /** The HTTP status that goes with the code. */
  readonly status: number;
  /** The values that the message uses, for wording it yourself. */
  readonly args: Args;
  /** The parameter at fault. */
  readonly parameter?: string;
  /** The move at fault, from 0. */
  readonly moveIndex?: number;

  constructor(problem: Omit<Problem, "title">) {
    super(problem.detail);
    this.code = problem.code as ErrorCode;
    this.status = problem.status;
    this.args = problem.args;
    this.parameter = problem.parameter;
    this.moveIndex = problem.moveIndex;
  }
}

import type { Filled } from "../worker/kit/operation.ts";
import { checkParameters, type FieldSchemas, type Values } from "../worker/kit/parameters.ts";
import type { Result } from "../worker/kit/result.ts";

/** 0: done. 1: a puzzle has no solution or many. */
export type ExitStatus = 0 | 1;

/** Wrong usage or unreadable input. Its message is printed, and the exit status is 2. */
export class UsageError extends Error {}

export function orExplain<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new UsageError(result.text);
  return result.value;
}

interface Definition<Flags> {
  /** The words that choose it: "sudoku create". */
  readonly name: string;
  readonly summary: string;
  /** More for its own `--help`. */
  readonly details?: string;
  /** Flags are parameters, with the API's own schemas where they are its options. */
  readonly flags: Flags;
  readonly takesFile?: boolean;
}

export interface Command extends Definition<FieldSchemas> {
  run(given: Values, file: string | undefined): Promise<ExitStatus>;
}

/** Checks the flags and fills in their defaults before `run` sees them. */
export function defineCommand<Flags extends FieldSchemas>(
  definition: Definition<Flags> & { run(flags: Filled<Flags>, file: string | undefined): Promise<ExitStatus> },
): Command {
  const run: Command["run"] = (given, file) =>
    definition.run(orExplain(checkParameters(definition.flags, given)) as Filled<Flags>, file);
  return { ...definition, run };
}

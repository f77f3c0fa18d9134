import { problemOf } from "../worker/http/problem.ts";
import { type Filled, type InLanguage, langParameter } from "../worker/kit/operation.ts";
import { checkParameters, type FieldSchemas, type Values } from "../worker/kit/parameters.ts";
import type { PublishedGame } from "../worker/kit/publish.ts";
import type { Result } from "../worker/kit/result.ts";
import { language } from "./messages/index.ts";

/** 0: done. 1: a puzzle has no solution or many. */
export type ExitStatus = 0 | 1;

/** Wrong usage or unreadable input. Its message is printed, and the exit status is 2. */
export class UsageError extends Error {}

/** Name the game if its own messages may word the refusal. */
export function orExplain<Value>(result: Result<Value>, game?: PublishedGame): Value {
  if (!result.ok) throw new UsageError(problemOf(result, language, game).detail);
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
  /** What it takes beside the flags, as its usage shows it. */
  readonly operand?: "[FILE]" | "HANDS" | "FOLDER";
}

export interface Command extends Definition<FieldSchemas> {
  run(given: Values, file: string | undefined): Promise<ExitStatus>;
}

/** Adds `--lang`. Checks the flags and fills in their defaults before `run` sees them; `given` has them as they came. */
export function defineCommand<Flags extends FieldSchemas>(
  definition: Definition<Flags> & {
    run(flags: Filled<Flags> & InLanguage, file: string | undefined, given: Values): Promise<ExitStatus>;
  },
): Command {
  const flags = { ...definition.flags, lang: langParameter };
  const run: Command["run"] = (given, file) =>
    definition.run(orExplain(checkParameters(flags, given)) as Filled<Flags> & InLanguage, file, given);
  return { ...definition, flags, run };
}

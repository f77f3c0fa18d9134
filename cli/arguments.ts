import { nearest } from "../worker/kit/nearest.ts";
import { describe, readParameters, type Values } from "../worker/kit/parameters.ts";
import { excerpt } from "../worker/kit/message.ts";
import { type Command, orExplain, UsageError } from "./command.ts";

function unknownFlag(word: string, name: string, { name: command, flags }: Command): UsageError {
  const meant = nearest(name, Object.keys(flags));
  const advice = meant ? `The nearest is --${meant}.` : "It takes none.";
  return new UsageError(`"sameseed ${command}" has no option ${excerpt(word.split("=")[0])}. ${advice}`);
}

/** Reads `--name value` and `--name=value`. A switch alone is true, "-" is a file, and "--" ends the flags. */
export function readArguments(command: Command, words: readonly string[]): { given: Values; file?: string } {
  const left = [...words];
  const entries: [string, string][] = [];
  const files: string[] = [];
  for (let word = left.shift(); word !== undefined; word = left.shift()) {
    const [, name, joined] = word.match(/^--?([^=]+)(?:=(.*))?$/s) ?? [];
    if (word === "--") files.push(...left.splice(0));
    else if (name === undefined) files.push(word);
    else if (!word.startsWith("--") || !Object.hasOwn(command.flags, name)) throw unknownFlag(word, name, command);
    else {
      const standsAlone = describe(command.flags[name]).type === "boolean" && !/^(true|false)$/i.test(left[0] ?? "");
      const value = joined ?? (standsAlone ? "true" : left[0]?.startsWith("--") ? undefined : left.shift());
      if (value === undefined) throw new UsageError(`--${name} needs a value.`);
      entries.push([name, value]);
    }
  }
  const extra = files.at(command.takesFile ? 1 : 0);
  if (extra !== undefined) {
    const takes = command.takesFile ? "one file" : "options only";
    throw new UsageError(`"sameseed ${command.name}" takes ${takes}, so "${excerpt(extra)}" is one word too many.`);
  }
  return { given: orExplain(readParameters(command.flags, entries)), file: files[0] };
}

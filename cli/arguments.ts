import { excerpt } from "../worker/kit/message.ts";
import { isClose, nearest } from "../worker/kit/nearest.ts";
import { acceptedBy, readParameters, type Values } from "../worker/kit/parameters.ts";
import { type Command, orExplain, UsageError } from "./command.ts";
import { t } from "./messages/index.ts";

function unknownFlag(word: string, name: string, { name: command, flags }: Command): UsageError {
  const names = Object.keys(flags);
  const meant = String(nearest(name, names));
  const advice = isClose(name, meant) ? t.nearestFlag(meant) : t.commandsAre(names.map((flag) => `--${flag}`));
  return new UsageError(t.noSuchFlag(command, excerpt(word.split("=")[0]), advice));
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
      const standsAlone = acceptedBy(command.flags[name]).type === "boolean" && !/^(true|false)$/i.test(left[0] ?? "");
      const value = joined ?? (standsAlone ? "true" : left[0]?.startsWith("--") ? undefined : left.shift());
      if (value === undefined) throw new UsageError(t.needsValue(name));
      entries.push([name, value]);
    }
  }
  const extra = files.at(command.operand ? 1 : 0);
  if (extra !== undefined) throw new UsageError(t.extraWord(command.name, excerpt(extra), command.operand));
  return { given: orExplain(readParameters(command.flags, entries)), file: files[0] };
}

import { describeParameter } from "../worker/kit/descriptions.ts";
import type { JsonSchema } from "../worker/kit/parameters.ts";
import type { Command } from "./command.ts";

const WIDTH = 80;

function wrap(text: string, indent: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.join(`\n${" ".repeat(indent)}`);
}

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length)) + 4;
  return rows.map(([name, text]) => `  ${name}`.padEnd(width) + wrap(text, width)).join("\n");
}

function describeFlag(name: string, schema: JsonSchema): [string, string] {
  const { type, enum: words, minimum, maximum, description, default: fallback } = schema;
  const range = words ? `One of ${words.join(", ")}.` : maximum !== undefined && `From ${minimum} to ${maximum}.`;
  const sentences = [description, range, fallback !== undefined && type !== "boolean" && `The default is ${fallback}.`];
  const value = type === "boolean" ? "" : type === "string" ? (words ? " WORD" : " TEXT") : " N";
  return [`--${name}${value}`, sentences.filter(Boolean).join(" ")];
}

export function helpFor({ name, summary, details, flags, operand }: Command): string {
  const rows = Object.entries(flags).map(([flag, schema]) => describeFlag(flag, describeParameter(flag, schema)));
  const usage = `Usage: sameseed ${name}${rows.length > 0 ? " [options]" : ""}${operand ? ` ${operand}` : ""}`;
  return [usage, wrap(`${summary}. ${details ?? ""}`.trim(), 0), rows.length > 0 && columns(rows)]
    .filter(Boolean)
    .join("\n\n");
}

export function overview(commands: readonly Command[]): string {
  const notes =
    "Options have the API's names, and a seed gives the same puzzle here, in the API and on the page. " +
    "Results go to standard output, and all else to standard error. " +
    "The exit status is 0 when done, 1 when a puzzle has no solution or many, and 2 for wrong usage or failed input or output.";
  return [
    "Sameseed: same seed, same game, for everyone, forever.",
    "Usage: sameseed <command> [options]",
    columns([
      ...commands.map(({ name, summary }) => [name, summary] as const),
      ["<command> --help", "Explain a command and its options"],
      ["--version", "Print the version"],
    ]),
    wrap(notes, 0),
  ].join("\n\n");
}

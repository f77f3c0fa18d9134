import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { LINE_END } from "../worker/games/sudoku/tools/read-line.ts";
import { encodingOf } from "../worker/kit/encoding.ts";
import { excerpt } from "../worker/kit/message.ts";
import { UsageError } from "./command.ts";
import { t } from "./messages/index.ts";

export interface Batch {
  readonly lines: readonly string[];
  /** How much of a file has been read, from 0 to 1. */
  readonly share?: number;
}

async function* readTexts(file: string | undefined): AsyncGenerator<{ text: string; share?: number }> {
  const size = file === undefined ? 0 : (await stat(file)).size;
  let decoder: TextDecoder | undefined;
  let held = Buffer.alloc(0);
  let read = 0;
  for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
    read += chunk.length;
    held = Buffer.concat([held, chunk]);
    // It takes two bytes to recognise a byte-order mark.
    if (read < 2) continue;
    decoder ??= new TextDecoder(encodingOf(held));
    yield { text: decoder.decode(held, { stream: true }), share: size > 0 ? read / size : undefined };
    held = Buffer.alloc(0);
  }
  yield { text: (decoder ?? new TextDecoder()).decode(held) };
}

/**
 * The lines of a file, or of standard input for none or "-", as they arrive: UTF-8, or UTF-16 with a byte-order mark.
 * A line that grows past `longest` characters is refused there, without waiting for its end.
 */
export async function* readLines(file: string | undefined, longest: number): AsyncGenerator<Batch> {
  let rest = "";
  let isAfterReturn = false;
  let count = 0;
  try {
    for await (const { text, share } of readTexts(file === "-" ? undefined : file)) {
      if (text === "") continue;
      // A chunk may end in the middle of a Windows line end.
      const lines = text.slice(Number(isAfterReturn && text[0] === "\n")).split(LINE_END);
      isAfterReturn = text.endsWith("\r");
      lines[0] = rest + lines[0];
      rest = lines.pop() as string;
      count += lines.length;
      yield { lines, share };
      if (rest.length > longest) throw new UsageError(t.lineTooLong(count + 1, longest));
    }
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new UsageError(t.cannotRead(excerpt(file ?? "-"), cause)) : error;
  }
  if (rest !== "") yield { lines: [rest] };
}

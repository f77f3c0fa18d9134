import { createInterface } from "node:readline";
import { readLines } from "./input.ts";
import { remark } from "./output.ts";

/** Far longer than any move, so that a mistyped line is refused as a move, and does not end the game. */
const LONGEST_LINE = 65_536;

/** Asks for a line. Null is the end of input. */
export type Ask = (question: string) => Promise<string | null>;

async function* pipedLines(): AsyncGenerator<string> {
  for await (const { lines } of readLines(undefined, LONGEST_LINE)) yield* lines;
}

/** Runs a conversation on standard input. A terminal gets the questions and line editing, and a pipe neither. */
export async function converse(talk: (ask: Ask) => Promise<void>): Promise<void> {
  const terminal = process.stdin.isTTY ? createInterface({ input: process.stdin, output: process.stderr }) : undefined;
  const lines = terminal?.[Symbol.asyncIterator]() ?? pipedLines();
  let isOpen = true;
  terminal?.on("close", () => {
    isOpen = false;
  });
  try {
    await talk(async (question) => {
      terminal?.setPrompt(question);
      if (isOpen) terminal?.prompt();
      const { done, value } = await lines.next();
      // Ctrl-C and Ctrl-D leave the cursor after the question.
      if (done && terminal) remark("");
      return done ? null : value.normalize("NFKC").trim();
    });
  } finally {
    terminal?.close();
    await lines.return?.(undefined);
  }
}

import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { styleText } from "node:util";
import { t } from "./messages/index.ts";

const isToFile = fstatSync(1).isFile();

/** Node's own stream ignores a write that a full disk cuts short, and after the last one no error would follow. */
function writeWhole(text: string): void {
  try {
    writeFileSync(1, text);
  } catch (error) {
    process.stdout.emit("error", error);
  }
}

/** Writes a result. It waits while the pipe is full, so that memory stays flat behind a slow reader. */
export async function print(text: string): Promise<void> {
  if (isToFile) writeWhole(text);
  else if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Writes a message to standard error, where it cannot mix with the results. */
export function remark(text: string): void {
  process.stderr.write(`${text}\n`);
}

export const paint = (style: Parameters<typeof styleText>[0], text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

const BAR_WIDTH = 30;
const REDRAW_MS = 100;

/** Shows how far a long job has come, on a terminal only, and not while the results go to it too. */
export class Progress {
  readonly #isVisible = process.stderr.isTTY && !process.stdout.isTTY;
  #drawnAt = performance.now();
  #isDrawn = false;

  constructor() {
    // A closed pipe ends the process in the middle of the job.
    process.once("exit", () => this.clear());
  }

  /** `share` runs from 0 to 1, and is left out when the end is not known. */
  show(puzzles: number, share?: number): void {
    if (!this.#isVisible || performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    this.#isDrawn = true;
    const bar = share === undefined ? "" : `${"█".repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, "░")} `;
    process.stderr.write(`\r${bar}${t.progress(puzzles)}\x1b[K`);
  }

  clear(): void {
    if (this.#isDrawn) process.stderr.write("\r\x1b[K");
    this.#isDrawn = false;
  }
}

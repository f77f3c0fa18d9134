import { existsSync } from "node:fs";
import { games } from "../worker/games/index.ts";
import type { Grid } from "../worker/games/sudoku/rules/grid.ts";
import { GridReader } from "../worker/games/sudoku/tools/read-grid.ts";
import { orExplain, UsageError } from "./command.ts";
import { readLines } from "./input.ts";
import { t } from "./messages/index.ts";
import { Progress, remark } from "./output.ts";

/** A grid's 81 digits as nine rows of numbers. */
export const asRows = (digits: string): string =>
  (digits.match(/.{9}/g) ?? []).map((row) => [...row].join(" ")).join("\n");

/** The grids of a file or of standard input, a batch at a time. Those before an unreadable line still come. */
export async function* readGrids(file: string | undefined): AsyncGenerator<Grid[]> {
  if (file === undefined && process.stdin.isTTY) remark(t.typeAGrid);
  if (file !== undefined && /^[\d.]{81}$/.test(file) && !existsSync(file)) {
    throw new UsageError(t.gridForFile);
  }
  const reader = new GridReader();
  const progress = new Progress();
  let count = 0;
  try {
    for await (const { lines, share } of readLines(file)) {
      const grids: Grid[] = [];
      for (const line of lines) {
        const read = reader.read(line);
        if (!read.ok) yield grids;
        grids.push(...orExplain(read, games.sudoku));
      }
      yield grids;
      count += grids.length;
      progress.show(count, share);
    }
    yield orExplain(reader.end(), games.sudoku);
  } finally {
    progress.clear();
  }
}

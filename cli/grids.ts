import { existsSync } from "node:fs";
import { games } from "../worker/games/index.ts";
import { type Grid, gridOf } from "../worker/games/sudoku/rules/grid.ts";
import { badGrid, GridReader, type Reading } from "../worker/games/sudoku/tools/read-grid.ts";
import { MAX_JSON_LENGTH } from "../worker/games/sudoku/tools/read-json.ts";
import type { Message } from "../worker/kit/message.ts";
import { orExplain, UsageError } from "./command.ts";
import { readLines } from "./input.ts";
import { t } from "./messages/index.ts";
import { Progress, remark } from "./output.ts";

/** A grid's digits as rows of numbers. */
export const asRows = (digits: string): string =>
  (digits.match(new RegExp(`.{${Math.sqrt(digits.length)}}`, "g")) ?? []).map((row) => [...row].join(" ")).join("\n");

/** The grids of a file or of standard input, a batch at a time. An unreadable line throws after the grids before it. */
export async function* readGrids(file: string | undefined, reading?: Reading): AsyncGenerator<Grid[]> {
  if (file === undefined && process.stdin.isTTY) remark(t.typeAGrid);
  if (file !== undefined && /^[\d.]{81}$/.test(file) && !existsSync(file)) {
    throw new UsageError(t.gridForFile);
  }
  const grids: Grid[] = [];
  const reader = new GridReader((cells) => grids.push(gridOf(cells)), reading);
  const progress = new Progress();
  let count = 0;
  let fault: Message | undefined;
  try {
    for await (const { lines, share } of readLines(file, MAX_JSON_LENGTH)) {
      for (const line of lines) fault ??= reader.read(line);
      if (fault) break;
      count += grids.length;
      yield grids.splice(0);
      progress.show(count, share);
    }
    fault ??= reader.end();
    yield grids;
    if (fault) orExplain(badGrid(fault), games.sudoku);
  } finally {
    progress.clear();
  }
}

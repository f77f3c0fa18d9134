// The reader's rules:
// - JSON is parsed as JSON (read-json.ts). Anything else is tidied (tidy.ts) and read line by line (read-line.ts).
// - Nine rows are a grid once what follows them shows that they are whole (read-rows.ts).
// - A record may hold its puzzle's progress and solution too (record.ts).
// - Only what is regular is ignored. Punctuation must be the same in every row (read-cells.ts), and titles must not
//   form a grid themselves (read-other.ts). Everything else is read or refused.

import type { Message } from "../../../kit/message.ts";
import { malformed, ok, type Refusal, type Result, withCause } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import { type Grid, gridOf } from "../rules/grid.ts";
import { digitsOf } from "./read-cells.ts";
import { faultOf, gridsIn, JSON_START, JsonLines, parseJson } from "./read-json.ts";
import { LINE_END, partsOf, readLine } from "./read-line.ts";
import { likelyCause, marksDiagonal, TitleBlock } from "./read-other.ts";
import { RowReader } from "./read-rows.ts";
import { isPlainGrid } from "./read-runs.ts";
import { tidy } from "./tidy.ts";

const SECTION = /^\s*\[([a-z ]+)\]\s*$/i;

/** No line of a grid is longer than this, so a longer one is refused without being read. */
const LONGEST_LINE = 1000;
/** Reading time depends mostly on the number of lines. A text may have this many, and its JSON's strings as many again. */
const MAX_LINES = 200;
/**
 * The limit on all lines, those of JSON included. One grid needs far fewer, even with each pencil mark on a line of its
 * own.
 */
const MAX_LINES_IN_ALL = 10_000;

type Budget = { lines: number; readonly inStrings?: Budget };

export interface Reading {
  /** True if the grids are to be solved with the diagonal rule. Otherwise a grid that is marked as diagonal is refused. */
  readonly diagonals?: boolean;
}

export const badGrid = (cause: Message): Refusal<"bad_grid"> => malformed(withCause("bad_grid", cause));

/**
 * Reads any number of grids in any layout, line by line. It holds at most two grids' rows, or one JSON document.
 * `read` and `end` give the fault, if there is one, and after that the reader is of no further use.
 *
 * @example
 * const reader = new GridReader((cells) => console.log(cells));
 * for (const line of lines) check(reader.read(line));
 * check(reader.end());
 */
export class GridReader {
  readonly #found: (cells: string) => void;
  readonly #diagonals: boolean;
  readonly #budget: Budget;
  readonly #rows: RowReader;
  readonly #titles = new TitleBlock();
  #line = 0;
  #json: JsonLines | undefined;
  /** In a SadMan file, the section that is being read. */
  #section: string | undefined;
  #hasFound = false;

  /** `found` gets each grid as 81 characters: digits, with 0 or a dot for a blank. */
  constructor(
    found: (cells: string) => void,
    { diagonals = false }: Reading = {},
    budget: Budget = { lines: Infinity },
  ) {
    this.#found = (cells) => {
      this.#hasFound = true;
      this.#titles.end();
      found(cells);
    };
    this.#diagonals = diagonals;
    this.#budget = budget;
    this.#rows = new RowReader((cells) => this.#found(digitsOf(cells)));
  }

  /** Takes the next line, without its line end. */
  read(text: string): Message | undefined {
    this.#line++;
    if (!this.#json && JSON_START.test(text)) this.#json = new JsonLines(this.#line);
    if (!this.#json) return this.#readText(text, this.#line);
    return this.#json.add(text) ?? (this.#json.isClosed ? this.#readJson(this.#json) : undefined);
  }

  /** Refuses an unfinished grid, and a text that had none at all. */
  end(): Message | undefined {
    const fault = (this.#json && this.#readJson(this.#json)) ?? this.#rows.close();
    return fault ?? (this.#hasFound ? undefined : message("no_grid"));
  }

  #readJson({ lines, firstLine, isClosed }: JsonLines): Message | undefined {
    this.#json = undefined;
    const document = isClosed ? parseJson(lines) : undefined;
    const budget = this.#budget.inStrings ?? this.#budget;
    const { grids, unread } = gridsIn(document, (text) => readAll(text, { diagonals: this.#diagonals }, budget));
    let fault: Message | undefined;
    // Brackets with no key may hold a row, or a list in a programming language, so they are read as text.
    if (grids.length === 0 && !unread?.isDamaged && !lines.some((text) => /"\s*:/.test(text))) {
      for (const [index, text] of lines.entries()) fault ??= this.#readText(text, firstLine + index);
      return fault;
    }
    fault = this.#rows.close() ?? this.#spendLine();
    if (fault || document === undefined) return fault ?? message("bad_json", { line: firstLine });
    if (!this.#diagonals && lines.some(marksDiagonal)) return message("other_rule", { line: firstLine });
    for (const cells of grids) this.#found(cells);
    return unread && faultOf(unread, firstLine);
  }

  #spendLine(): Message | undefined {
    return --this.#budget.lines < 0 ? message("too_many_lines", { max: MAX_LINES }) : undefined;
  }

  #readText(typed: string, line: number): Message | undefined {
    const isSkipped = this.#section !== undefined && this.#section !== "puzzle";
    if (!isSkipped && this.#rows.isIdle && isPlainGrid(typed)) return void this.#found(typed);
    const section = SECTION.exec(typed)?.[1].toLowerCase();
    if (section === "puzzle" || (section && this.#section)) this.#section = section;
    if ((isSkipped && !section) || /^[\s"]*(#|\/\/)/.test(typed)) return this.#spendLine();

    const text = typed.length > LONGEST_LINE ? typed.trim() : typed;
    if (text.length > LONGEST_LINE) return message("cell_count", { line, count: text.length });
    if (!this.#diagonals && marksDiagonal(text)) return message("other_rule", { line });
    let fault: Message | undefined;
    for (const part of partsOf(text)) fault ??= this.#spendLine() ?? this.#readPart(tidy(part), line);
    return fault;
  }

  #readPart(text: string, line: number): Message | undefined {
    const read = readLine(text, line);
    if (read.kind === "row") return this.#rows.add(read, line);
    if (read.kind === "gap" || read.kind === "border") return this.#rows.skip(read.kind);
    if (read.kind === "fault") return likelyCause(read.cause, text, line, this.#rows.isIdle);
    const fault = this.#rows.close();
    if (!fault && read.kind === "grid") this.#found(digitsOf(read.cells));
    return fault ?? (read.kind === "title" ? this.#titles.add(text, line) : undefined);
  }
}

/** The grids in a text, up to its first fault. More than `most` are a fault too. */
function readAll(
  text: string,
  reading: Reading,
  budget: Budget,
  most = Infinity,
): { grids: string[]; fault?: Message } {
  const grids: string[] = [];
  const reader = new GridReader((cells) => grids.push(digitsOf(cells)), reading, budget);
  const lines = text.split(LINE_END, MAX_LINES_IN_ALL + 1);
  let fault: Message | undefined;
  for (let index = 0; index <= lines.length && !fault; index++) {
    fault = index < lines.length ? reader.read(lines[index]) : reader.end();
    if (index === MAX_LINES_IN_ALL && index < lines.length) fault ??= message("too_many_lines", { max: index });
    if (grids.length > most) fault ??= message("several_grids", { line: Math.min(index + 1, lines.length) });
  }
  return { grids, fault };
}

/** Reads one grid as people save or paste it. What is ambiguous is refused, with the code `bad_grid`. */
export function readGrid(text: string, reading: Reading = {}): Result<Grid, "bad_grid"> {
  if (isPlainGrid(text)) return ok(gridOf(text));
  const { grids, fault } = readAll(text, reading, { lines: MAX_LINES, inStrings: { lines: MAX_LINES } }, 1);
  return fault ? badGrid(fault) : ok(gridOf(grids[0]));
}

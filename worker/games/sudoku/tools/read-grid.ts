// The reader's rules:
// - JSON is parsed as JSON (read-json.ts). Anything else is read line by line (read-line.ts).
//   A line is tidied (tidy.ts), and holds a long run (read-runs.ts), separate cells (read-cells.ts) or neither.
// - Nine rows are a grid once what follows them shows that they are whole (read-rows.ts).
// - A record may hold its puzzle's progress and solution too (record.ts).
// - Whatever may hold a puzzle is read or refused. Only the rest is a title.

import type { Message } from "../../../kit/message.ts";
import { malformed, ok, type Refusal, type Result, withCause } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import { type Grid, gridOf } from "../rules/grid.ts";
import { digitsOf } from "./read-cells.ts";
import { faultOf, gridsIn, JSON_START, JsonLines } from "./read-json.ts";
import { LINE_END, partsOf, readLine } from "./read-line.ts";
import { RowReader } from "./read-rows.ts";
import { isPlainGrid } from "./read-runs.ts";

const SECTION = /^\s*\[([a-z ]+)\]\s*$/i;

/** No line of a grid is longer, so a line that is needs no closer look. */
const LONGEST_LINE = 1000;
/**
 * A line costs far more to read than its characters, so a request for one grid has a budget of lines. The strings in
 * its JSON that have room for a grid share a second budget of that size.
 */
const MAX_LINES = 200;
/** With the lines of its JSON. One grid needs far fewer, even with each pencil mark on a line of its own. */
const MAX_LINES_IN_ALL = 10_000;

type Budget = { lines: number; readonly inStrings?: Budget };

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
  readonly #budget: Budget;
  readonly #rows: RowReader;
  #line = 0;
  #json: JsonLines | undefined;
  /** In a SadMan file, the section that is being read. */
  #section: string | undefined;
  #hasFound = false;

  /** `found` gets each grid as 81 characters: digits, with 0 or a dot for a blank. */
  constructor(found: (cells: string) => void, budget: Budget = { lines: Infinity }) {
    this.#found = (cells) => {
      this.#hasFound = true;
      found(cells);
    };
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

  #readJson(json: JsonLines): Message | undefined {
    this.#json = undefined;
    const { firstLine } = json;
    const document = json.isClosed ? json.parse() : undefined;
    const { grids, doubt } = gridsIn(document, (text) => readAll(text, this.#budget.inStrings ?? this.#budget));
    // Without a key it may as well be a row, or a list in a programming language.
    if (grids.length === 0 && !doubt?.isDamaged && !json.hasKey) return this.#readAsText(json);
    const fault = this.#rows.close() ?? this.#spendLine();
    if (fault) return fault;
    if (document === undefined) return message("bad_json", { line: firstLine });
    for (const cells of grids) this.#found(cells);
    return doubt && faultOf(doubt, firstLine);
  }

  #readAsText({ lines, firstLine }: JsonLines): Message | undefined {
    for (const [index, text] of lines.entries()) {
      const fault = this.#readText(text, firstLine + index);
      if (fault) return fault;
    }
    return undefined;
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
    for (const part of partsOf(text)) {
      const fault = this.#spendLine() ?? this.#readPart(part, line);
      if (fault) return fault;
    }
    return undefined;
  }

  #readPart(text: string, line: number): Message | undefined {
    const read = readLine(text, line);
    if (read.kind === "row") return this.#rows.add(read.cells, line);
    if (read.kind === "gap" || read.kind === "border") return this.#rows.skip(read.kind);
    if (read.kind === "fault") return read.cause;
    const fault = this.#rows.close();
    if (!fault && read.kind === "grid") this.#found(digitsOf(read.cells));
    return fault;
  }
}

/** The grids in a string inside JSON, which need hold none. */
function readAll(text: string, budget: Budget): { grids: string[]; fault?: Message } {
  const grids: string[] = [];
  const reader = new GridReader((cells) => grids.push(digitsOf(cells)), budget);
  for (const line of text.split(LINE_END)) {
    const fault = reader.read(line);
    if (fault) return { grids, fault };
  }
  const fault = reader.end();
  return { grids, fault: fault?.code === "no_grid" ? undefined : fault };
}

/**
 * Reads one grid as people save or paste it. What is ambiguous is refused, with the code `bad_grid`.
 *
 * @example
 * const grid = readGrid("Grid 01\n003020600\n900305001\n…");
 */
export function readGrid(text: string): Result<Grid, "bad_grid"> {
  if (isPlainGrid(text)) return ok(gridOf(text));
  const lines = text.split(LINE_END, MAX_LINES_IN_ALL + 1);
  const grids: string[] = [];
  const budget = { lines: MAX_LINES, inStrings: { lines: MAX_LINES } };
  const reader = new GridReader((cells) => grids.push(cells), budget);
  for (let index = 0; index <= lines.length; index++) {
    const fault = index < lines.length ? reader.read(lines[index]) : reader.end();
    if (fault) return badGrid(fault);
    if (index === MAX_LINES_IN_ALL && index < lines.length) return badGrid(message("too_many_lines", { max: index }));
    if (grids.length > 1) return badGrid(message("several_grids", { line: Math.min(index + 1, lines.length) }));
  }
  return ok(gridOf(grids[0]));
}

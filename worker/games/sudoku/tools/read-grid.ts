import type { Message } from "../../../kit/message.ts";
import { malformed, ok, type Refusal, type Result, withCause } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import { type Grid, gridOf } from "../rules/grid.ts";
import { readLine } from "./read-line.ts";

interface Row {
  readonly cells: string;
  readonly line: number;
  readonly isRule: boolean;
  readonly isWide: boolean;
}

const PLAIN_GRID = /^[0-9.]{81}$/;
/** Where one row of a nested array ends and the next begins. */
const BETWEEN_LISTS = /\] ?[,;]? *\[/;
export const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const MAX_LINES = 200;
/** More than a grid's rows with a rule around each. Further rules are dropped. */
const MAX_HELD_ROWS = 20;

const badGrid = (cause: Message): Refusal<"bad_grid"> => malformed(withCause("bad_grid", cause));

const gridFrom = (cells: string): Grid => gridOf(cells.replace(/\D/g, "0"));

/** Nine dashes, stars, underscores or empty fields: a row of blanks, or just a rule between rows. */
const RULE = /^([-*_ ])\1+$/;

/** A rule counts as a row if the other rows write their blanks with its mark. */
function withoutRules(rows: readonly Row[], context: readonly Row[] = rows): Row[] {
  const marks = context.reduce((all, row) => (row.isRule ? all : all + row.cells), "");
  return rows.filter((row) => !row.isRule || marks.includes(row.cells[0]));
}

/** A spreadsheet writes a row of blanks and the space around a grid in the same way. */
const isEmpty = ({ cells }: Row): boolean => cells.trim() === "";

/** An empty tenth field is a margin if every row has one, unless the first column may be a margin or row numbers. */
function marginFault(rows: readonly Row[]): Message | undefined {
  const wide = rows.find(({ isWide }) => isWide);
  const firstColumn = rows.map(({ cells }) => cells[0]).join("");
  const isMargin = rows.every(({ isWide }) => isWide) && /\S/.test(firstColumn) && /\D/.test(firstColumn);
  return wide && !isMargin ? message("cell_count", { line: wide.line, count: 10 }) : undefined;
}

/**
 * Reads any number of grids in any layout, line by line, in constant memory. After a refusal it is of no further use.
 *
 * @example
 * const reader = new GridReader();
 * for (const line of lines) use(reader.read(line));
 * use(reader.end());
 */
export class GridReader {
  #line = 0;
  #rows: Row[] = [];
  #previousRows: Row[] = [];
  /** How many rows stood before the last empty line inside this grid. */
  #rowsBeforeGap = 0;
  /** A grid with an empty line inside a band may be a short grid and the start of the next. The line after it tells. */
  #unsure: Grid | undefined;
  #hasFound = false;

  /** Takes the next line, without its line end, and gives the grids that it completes. */
  read(text: string): Result<Grid[], "bad_grid"> {
    this.#line++;
    if (this.#rows.length === 0 && PLAIN_GRID.test(text)) {
      this.#hasFound = true;
      return ok([gridOf(text)]);
    }
    const grids: Grid[] = [];
    for (const part of text.split(BETWEEN_LISTS)) {
      const fault = this.#take(part, grids);
      if (fault) return badGrid(fault);
    }
    this.#hasFound ||= grids.length > 0;
    return ok(grids);
  }

  /** Gives the last grid, if that was waiting. Refuses if it is unfinished, or if there was no grid at all. */
  end(): Result<Grid[], "bad_grid"> {
    const grids: Grid[] = [];
    const fault = this.#close(grids);
    if (fault) return badGrid(fault);
    return this.#hasFound || grids.length > 0 ? ok(grids) : badGrid(message("no_grid"));
  }

  #take(text: string, grids: Grid[]): Message | undefined {
    const line = readLine(text, this.#line);
    switch (line.kind) {
      case "fault":
        return line.cause;
      case "row":
      case "wide row": {
        const { kind, cells } = line;
        return this.#addRow({ cells, line: this.#line, isRule: RULE.test(cells), isWide: kind === "wide row" }, grids);
      }
      case "title":
        return this.#close(grids);
      case "grid": {
        const fault = this.#close(grids);
        grids.push(gridFrom(line.cells));
        return fault;
      }
      default:
        if (this.#unsure) return this.#close(grids);
        if (line.kind === "gap") this.#rowsBeforeGap = withoutRules(this.#rows).length;
        return undefined;
    }
  }

  #addRow(row: Row, grids: Grid[]): Message | undefined {
    if (this.#unsure) {
      if (!row.isRule) return message("row_count", { line: this.#rows[0].line, count: this.#rowsBeforeGap });
      this.#close(grids);
    }
    if (row.isRule && this.#rows.length >= MAX_HELD_ROWS) return undefined;
    this.#rows.push(row);
    if (this.#rows.length < 9) return undefined;
    const rows = withoutRules(this.#rows);
    if (rows.length > 9) return message("extra_row", { line: row.line });
    if (rows.length < 9) return undefined;
    const [top, second] = rows;
    // A table that draws borders between its rows has no spacers.
    const maySpace = isEmpty(top) && this.#followsAtOnce(top) && second.line === top.line + 1;
    if (maySpace) return message("empty_row", { line: top.line });
    const fault = marginFault(rows);
    if (fault) return fault;
    this.#unsure = gridFrom(rows.map(({ cells }) => cells).join(""));
    return this.#rowsBeforeGap % 3 === 0 ? this.#close(grids) : undefined;
  }

  #followsAtOnce({ line }: Row): boolean {
    return this.#previousRows.at(-1)?.line === line - 1;
  }

  /** Rows that make no grid are a fault, except for empty ones below a grid whose top is beyond doubt. */
  #leftoverFault(rows: readonly Row[]): Message | undefined {
    const [{ line }] = rows;
    if (this.#followsAtOnce(rows[0])) {
      const [top] = withoutRules(this.#previousRows);
      if (isEmpty(top)) return message("empty_row", { line: top.line });
      if (rows.every(isEmpty)) return undefined;
      if (rows.length === 1) return message("extra_row", { line });
    }
    return message("row_count", { line, count: rows.length });
  }

  /** No more rows of this grid can follow. */
  #close(grids: Grid[]): Message | undefined {
    const rows = this.#rows;
    if (this.#unsure) grids.push(this.#unsure);
    else if (rows.length > 0) {
      const left = withoutRules(rows, [...this.#previousRows, ...rows]);
      const fault = left.length > 0 ? this.#leftoverFault(left) : undefined;
      if (fault) return fault;
    }
    this.#previousRows = this.#unsure ? rows : [];
    this.#rows = [];
    this.#rowsBeforeGap = 0;
    this.#unsure = undefined;
    return undefined;
  }
}

/**
 * Reads one grid as people save or paste it. What is ambiguous is refused, with the code `bad_grid`.
 *
 * @example
 * const grid = readGrid("Grid 01\n003020600\n900305001\n…");
 */
export function readGrid(text: string): Result<Grid, "bad_grid"> {
  const lines = text.split(LINE_END, MAX_LINES + 1);
  // A row of a nested list costs as much as a line.
  if (lines.length + text.split(BETWEEN_LISTS, MAX_LINES + 1).length - 1 > MAX_LINES) {
    return badGrid(message("too_many_lines", { max: MAX_LINES }));
  }
  const reader = new GridReader();
  const grids: Grid[] = [];
  for (let index = 0; index <= lines.length; index++) {
    const read = index < lines.length ? reader.read(lines[index]) : reader.end();
    if (!read.ok) return read;
    grids.push(...read.value);
    if (grids.length > 1) return badGrid(message("several_grids", { line: Math.min(index + 1, lines.length) }));
  }
  return ok(grids[0]);
}

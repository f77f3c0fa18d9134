// Nine rows make a grid. What stands above and below them says whether they are the right nine.

import type { Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";
import { findMarkedRow, type Row as RowCells } from "./read-cells.ts";

/** What separates a row from the one above it, from least to most. */
const SPACE = { none: 0, border: 1, gap: 2 } as const;

interface Row extends RowCells {
  readonly line: number;
  readonly space: number;
  /** Nine dashes, stars, underscores or empty fields: a row of blanks, or just a separator line. */
  readonly isSeparator: boolean;
}

/** Nine rows, unless there are too few or too many, and what follows them. */
type Split = readonly [grid: Row[], rest: Row[]];

const NUMBERING = ["123456789", "012345678", "987654321"];
/** More separator lines than this in a row are dropped, so that an endless margin takes no memory. */
const MAX_SEPARATORS = 10;

/** A spreadsheet writes a row of blanks and the space around a grid in the same way. */
const isEmpty = ({ cells }: Row): boolean => cells.trim() === "";

const isNumbering = (row?: Row): boolean => row !== undefined && NUMBERING.includes(row.cells.trim());

/** Drops the separator lines. One counts as a row of blanks if the other rows write blanks with its character. */
function withoutSeparators(rows: readonly Row[], context: readonly Row[] = rows): Row[] {
  return rows.filter(
    (row) => !row.isSeparator || context.some(({ isSeparator, cells }) => !isSeparator && cells.includes(row.cells[0])),
  );
}

function split(rows: readonly Row[]): Split {
  for (let end = 9; end <= rows.length; end++) {
    const grid = withoutSeparators(rows.slice(0, end));
    if (grid.length >= 9) return [grid, rows.slice(end)];
  }
  return [withoutSeparators(rows), []];
}

/** Column numbers, or a Markdown table's empty header. Either may also be the first row of the grid. */
const mayBeHeader = ([first, second, third]: readonly Row[]): boolean =>
  isNumbering(first) || (isEmpty(first) && second.line > first.line + 1 && third.line === second.line + 1);

/**
 * The rows of the first grid. A first row counts as a header only if exactly nine rows follow. Null while that is not
 * known.
 */
function firstGrid(rows: readonly Row[], isClosed: boolean): Split | null {
  const plain = split(rows);
  if (plain[0].length < 9 || !mayBeHeader(plain[0])) return plain;
  const [grid, rest] = split(rows.slice(rows.indexOf(plain[0][0]) + 1));
  const following = withoutSeparators(rest, grid);
  const [next] = following;
  const isLast = following.every(isEmpty);
  if (isLast && !isClosed) return null;
  const endsThere = grid.length === 9 && (isLast || isNumbering(next) || next.space > grid[8].space);
  return endsThere ? [grid, rest] : plain;
}

/** The 81 cells. A tenth column is dropped if it numbers the rows, or is an empty margin on the right. */
function cellsOf(grid: readonly Row[]): string | Message {
  const marked = grid[findMarkedRow(grid)];
  if (marked) return message("marked_digits", { line: marked.line });
  const wide = grid.find(({ cells }) => cells.length > 9);
  const from = (start: number): string => grid.map(({ cells }) => cells.slice(start, start + 9)).join("");
  if (!wide) return from(0);
  const [first, last] = [0, 9].map((place) => grid.map(({ cells }) => cells[place] ?? "").join(""));
  if (last.length === 9 && NUMBERING.includes(first)) return from(1);
  const hasMargin = last === " ".repeat(9) && /\S/.test(first) && /\D/.test(first);
  return hasMargin ? from(0) : message("cell_count", { line: wide.line, count: 10 });
}

/** Rows directly after a grid must be empty or a whole grid. Otherwise it is unclear which nine rows are the grid. */
function faultAfter(grid: readonly Row[], following: readonly Row[]): Message | undefined {
  const [[top], [next]] = [grid, following];
  const lastGap = grid.findLastIndex(({ space }) => space === SPACE.gap);
  if (lastGap > 0 && lastGap % 3 !== 0 && next.space < SPACE.gap) {
    return message("row_count", { line: top.line, count: lastGap });
  }
  if (following.length >= 9 && !following.every(isEmpty)) return undefined;
  if (isEmpty(top)) return message("empty_row", { line: top.line });
  if (following.every(isEmpty)) return undefined;
  if (following.length === 1) return message("extra_row", { line: next.line });
  return message("row_count", { line: next.line, count: following.length });
}

/** Gathers rows into grids, and holds each back until it is known to be whole. Every method may give a fault. */
export class RowReader {
  #rows: Row[] = [];
  #space: number = SPACE.gap;
  readonly #found: (cells: string) => void;

  constructor(found: (cells: string) => void) {
    this.#found = found;
  }

  get isIdle(): boolean {
    return this.#rows.length === 0;
  }

  add({ cells, pattern }: RowCells, line: number): Message | undefined {
    const isSeparator = /^([-*_ ])\1+$/.test(cells);
    const last = this.#rows.slice(-MAX_SEPARATORS);
    if (isSeparator && last.length === MAX_SEPARATORS && last.every((row) => row.isSeparator)) return undefined;
    this.#rows.push({ cells, pattern, line, space: this.#space, isSeparator });
    this.#space = SPACE.none;
    return this.#settle(false);
  }

  skip(kind: "border" | "gap"): Message | undefined {
    if (SPACE[kind] <= this.#space) return undefined;
    this.#space = SPACE[kind];
    return this.#settle(false);
  }

  /** No more rows of these grids can follow. */
  close(): Message | undefined {
    const fault = this.#settle(true);
    const left = withoutSeparators(this.#rows);
    this.#rows = [];
    this.#space = SPACE.gap;
    return fault ?? (left.length > 0 ? message("row_count", { line: left[0].line, count: left.length }) : undefined);
  }

  #settle(isClosed: boolean): Message | undefined {
    while (this.#rows.length >= 9) {
      const [grid, rest] = firstGrid(this.#rows, isClosed) ?? [[], []];
      if (grid.length < 9) break;
      if (grid.length > 9) return message("extra_row", { line: grid[9].line });
      const cells = cellsOf(grid);
      if (typeof cells !== "string") return cells;

      const following = withoutSeparators(rest, [...grid, ...rest]);
      const runsOn = following[0] === rest[0] && (rest[0]?.space ?? this.#space) <= grid[8].space;
      const mayGrow = runsOn || (following.length === 0 && this.#space < SPACE.gap);
      if (!isClosed && mayGrow && split(rest)[0].length < 9) break;
      const fault = runsOn && rest.length > 0 ? faultAfter(grid, following) : undefined;
      if (fault) return fault;
      this.#found(cells);
      this.#rows = rest;
      // An empty row between two grids may be a spacer or the second one's first, unless rows have borders.
      const maySpace = runsOn && following.length >= 9 && isEmpty(rest[0]) && rest[1].space === SPACE.none;
      if (maySpace && !following.every(isEmpty)) return message("empty_row", { line: rest[0].line });
    }
    return undefined;
  }
}

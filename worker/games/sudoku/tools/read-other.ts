// Recognises grids that the reader does not take, so that it names them and never skips one as a title.

import type { Message } from "../../../kit/message.ts";
import { en } from "../messages/en.ts";
import { message } from "../messages/index.ts";
import { zh } from "../messages/zh.ts";
import { ENOUGH_GIVENS, HAS_CELL, MOST_OF_A_GRID, STRAY, unquote, withoutFrame, wordsOf } from "./read-cells.ts";

const OTHER_SIZES = [4, 6, 12, 16, 25];
/** A block of titles is a grid once it has this many lines, or as many as each has symbols. */
const BLOCK_LINES = 6;

/** One character, or a number of a large grid. */
const isSingle = (part: string): boolean => part.length === 1 || (part.length === 2 && Number(part) <= 25);
const areMostlySingle = (parts: readonly string[]): boolean =>
  parts.length >= 4 && 4 * parts.filter(isSingle).length >= 3 * parts.length;

/** A line's cells, if any symbol could be one: its fields or words where most are single, or else its characters. */
function symbolsOf(text: string): string[] | string {
  const words = wordsOf(text);
  const fields = /[\t;,|]/.test(text) ? withoutFrame(unquote(text)).split(/[\t;,|]/) : [];
  return [fields.map((field) => field.trim() || " "), words].find(areMostlySingle) ?? words.join("");
}

/** True if the line has most of a grid's cells apart from its words, or nine single symbols of which one is a cell. */
export function looksLikeCells(text: string): boolean {
  const groups = ENOUGH_GIVENS.test(text) ? wordsOf(text).filter((word) => !STRAY.test(word)) : [];
  if (groups.join("").length >= MOST_OF_A_GRID || groups.filter(({ length }) => length === 1).length >= 17) return true;
  const symbols = symbolsOf(text);
  // Characters that run together are as likely a name or a date, unless they are a row with at most two typos.
  if (typeof symbols === "string") return symbols.length === 9 && /\d/.test(text) && symbols.split(STRAY).length <= 3;
  const singles = new Set(symbols.filter((symbol) => symbol.length === 1 && symbol !== " "));
  return symbols.length >= 9 && singles.size > 1 && [...singles].some((symbol) => !STRAY.test(symbol));
}

/** Says that this many cells are a row, or all, of a grid of another size. */
export function otherSize(count: number, line: number): Message | undefined {
  const sizes = OTHER_SIZES.filter((size) => size === count || size * size === count);
  return sizes.length > 0 ? message("other_size", { line, count, sizes }) : undefined;
}

/** Does the line mark a diagonal Sudoku, as a view, its options, its link and its text board do? */
export const marksDiagonal = (text: string): boolean =>
  /"diagonals"\s*:\s*true|"variant"\s*:\s*"diagonal"|[?&]variant=diagonal/.test(text) ||
  [en, zh].some(({ captions }) => text.includes(captions.rules.diagonal));

/** The likeliest cause of a line's fault. Only a grid's first line can tell its size. */
export function likelyCause(cause: Message, text: string, line: number, isFirst: boolean): Message {
  if (cause.code === "pencil_marks") return cause;
  if (/^[1-9 |]+$/.test(text) && / {2}/.test(text)) return message("spaces_as_blanks", { line });
  if (!isFirst || !HAS_CELL.test(text)) return cause;
  const longest = Math.max(...wordsOf(text).map(({ length }) => length));
  return otherSize(longest >= 16 ? longest : symbolsOf(text).length, line) ?? cause;
}

/** Consecutive title lines with equally many symbols. They count as a grid of letters, unless each has a word. */
export class TitleBlock {
  #block = { line: 0, width: 0, height: 0, isProse: true };

  /** Takes the next title, and refuses it if it completes a grid. */
  add(text: string, line: number): Message | undefined {
    const width = text.length < 200 ? symbolsOf(text).length : 0;
    if (width !== this.#block.width) this.#block = { line, width, height: 0, isProse: true };
    const block = this.#block;
    block.isProse &&= /[\p{Ll}\p{Lo}]{3}/u.test(text);
    if (++block.height < Math.min(width, BLOCK_LINES) || width < 4 || block.isProse) return undefined;
    return otherSize(width, block.line) ?? message("other_symbols", { line: block.line });
  }

  end(): void {
    this.#block.width = 0;
  }
}

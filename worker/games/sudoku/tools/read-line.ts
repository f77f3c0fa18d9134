// Tells a line of cells from a title or a border, and finds the cells beside a label or words.

import { givensIn, HAS_CELL, type Line, MOST_OF_A_GRID, readCells, wordsOf } from "./read-cells.ts";
import { looksLikeCells } from "./read-other.ts";
import { readRuns } from "./read-runs.ts";

/** Nine characters together are taken for a date, not a row, if more than this many are digits from 1 to 9. */
const MAX_GIVENS_BESIDE_WORDS = 4;

export const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

const TITLE: Line = { kind: "title" };

const BORDER = /^[\s\-_*=~+|!:.,;`'─-╿]*$/;
/** "12", "3.", "4)" or a date. */
const NUMBER_AS_TITLE = /^[ ']*(\d{1,5}[.:]?|20\d\d([-/.][0-3]\d){2}|([0-3]\d[-/.]){2}20\d\d)[ ']*$/;
/** "A", "3", "r3", "Row 3" or "第3行", and the separator after it. A bar is not matched, since it frames the cells. */
const ROW_LABEL = /^[ |']*([a-j\d]|r(?:ow)? ?\d|第.行)(?:[.:']{0,2}(?: *(?:[\t,;]|(?=\|))| +)|[:'])/i;
/** Two letters, or one of a script without case, make a word. But x is a blank, and O is a typo for 0. */
const HAS_WORD = /\p{Lo}|[^\P{L}xXoO].*[^\P{L}xX]/u;
/** Letters with the digits that they touch. But x is a blank. Passing over ASCII's marks first halves the time. */
const LETTERS = /(?![ -@xX])\p{L}[\p{L}\d]*/u;
/** The "board =" before a list: a name of up to 60 characters, which is too short to be a grid. */
const ASSIGNMENT = /^[^=,]{1,60}=(?=\s*[[{])/;

/** Cuts a line where one row of a nested list ends and the next begins. An assignment before it is a title. */
export function partsOf(text: string): string[] {
  if (!/[[{]/.test(text)) return [text];
  const list = text.replace(ASSIGNMENT, "");
  return [...(list === text ? [] : ["board"]), ...list.split(/[\]}] ?[,;]? *[[{]/)];
}

/**
 * Reads a row that starts with a label, and may end with the same label. A label that is a digit stays among the cells,
 * since only the other rows can show whether it is a label.
 */
function readLabelled(text: string, line: number): Line | undefined {
  const [before, label] = ROW_LABEL.exec(text) ?? [];
  if (!before) return undefined;
  const rest = text.slice(before.length);
  for (const cells of new Set([rest, rest.replace(new RegExp(`[ ,;\t]'?${label}[ |',;]*$`), "")])) {
    if (HAS_WORD.test(cells)) continue;
    const read = readCells(cells, line);
    if (read.kind === "fault" && read.cause.code === "pencil_marks") return read;
    if (read.kind === "row" && read.cells.length === 9) {
      return /^\d$/.test(label) ? { ...read, cells: label + read.cells } : read;
    }
  }
  return undefined;
}

/** Nine cells may instead be a date, the puzzle's number after a word, or part of a longer row that has letters. */
function isRowBesideWords(cells: string, text: string): boolean {
  const isNumber = givensIn(cells) > MAX_GIVENS_BESIDE_WORDS || (/^\d+$/.test(cells) && wordsOf(text)[0] !== cells);
  return (!isNumber || wordsOf(cells).length >= 9) && /\p{Lo}|\p{L}[\p{L}\d]/u.test(text);
}

/** A line with words is a title, unless it has a row's or a grid's worth of cells too. */
function readBesideWords(text: string, line: number): Line {
  if (!HAS_CELL.test(text)) return TITLE;
  const between = text.split(LETTERS).reduce((longest, part) => (part.length > longest.length ? part : longest));
  const cells = between.replace(/^[\s,;:=']+|(?<![\s,;'])[\s,;']+$/g, "");
  const read = /\d/.test(cells) ? readCells(cells, line) : TITLE;
  if (read.kind === "grid" || (read.kind === "row" && isRowBesideWords(cells, text))) return read;
  if (!looksLikeCells(text)) return TITLE;
  return read.kind === "fault" && cells.length >= MOST_OF_A_GRID ? read : readCells(text, line);
}

/** Takes a tidied line. `line` is its number, for the message that refuses it. */
export function readLine(text: string, line: number): Line {
  const runs = readRuns(text, line);
  if (runs) return runs;
  if (NUMBER_AS_TITLE.test(text)) return TITLE;
  if (HAS_WORD.test(text)) return readLabelled(text, line) ?? readBesideWords(text, line);
  const read = readCells(text, line);
  if (read.kind === "row" || read.kind === "gap") return read;
  // Dots count as a border only together with other marks. Dots alone are blanks, in a row of the wrong length.
  if (BORDER.test(text)) return read.kind !== "border" && /^[\s.,;|']*$/.test(text) ? read : { kind: "border" };
  return read.kind === "fault" ? (readLabelled(text, line) ?? read) : read;
}

// Tells a line of cells from a title or a border, and finds the cells beside a label or words.

import {
  CELL,
  ENOUGH_GIVENS,
  FEWEST_GIVENS,
  givensIn,
  type Line,
  MAX_SLIPS,
  MOST_OF_A_GRID,
  readCells,
  SEPARATOR,
  STRAY,
  wordsOf,
} from "./read-cells.ts";
import { readRuns } from "./read-runs.ts";
import { tidy } from "./tidy.ts";

/** Nine characters together are taken for a date, not a row, if more than this many are digits from 1 to 9. */
const MAX_GIVENS_BESIDE_WORDS = 4;

export const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

const TITLE: Line = { kind: "title" };

const BORDER = /^[\s\-_*=~+|!:.,;`─-╿]*$/;
/** "12", "3.", "4)" or a date. */
const NUMBER_AS_TITLE = /^ *(\(?\d{1,5}[.):]?|20\d\d([-/.][0-3]\d){2}|([0-3]\d[-/.]){2}20\d\d) *$/;
/** "A", "3", "r3", "Row 3" or "第3行", and what parts it from the cells. A bar stays, as their frame. */
const ROW_LABEL = /^[ |]*([a-j\d]|r(?:ow)? ?\d|第.行)(?:[.:]? *(?:[\t,;]|(?=\|))|[.:]? +|:)/i;
/** Two letters, or one of a script without case, make a word. But x is a blank, and O is a slip for 0. */
const HAS_WORD = /\p{Lo}|[^\P{L}xXoO].*[^\P{L}xX]/u;
/** Letters with the digits that they touch. But x is a blank. Passing over ASCII's marks first halves the time. */
const LETTERS = /(?![ -@xX])\p{L}[\p{L}\d]*/u;
/** Cells that have a separator or an end of the line on each side. */
const CELL_GROUPS = new RegExp(`(?<![^${SEPARATOR}])[${CELL}]+(?![^${SEPARATOR}])`, "g");
/** The "board =" before a list: a name of up to 60 characters, which is too short to be a grid. */
const ASSIGNMENT = /^[^=,]{1,60}=(?=\s*[[{])/;

/** Tests for more words than this, and looks no further. */
const moreWordsThan = (count: number): RegExp =>
  new RegExp(`^[${SEPARATOR}]*(?:[^${SEPARATOR}]+[${SEPARATOR}]+){${count}}[^${SEPARATOR}]`);

const MORE_THAN_A_ROW = moreWordsThan(9);
/** Its 81 cells and a label at the right. */
const MORE_THAN_A_GRID = moreWordsThan(82);

/** Cuts a line where one row of a nested list ends and the next begins. An assignment before it is a title. */
export function partsOf(text: string): string[] {
  if (!/[[{]/.test(text)) return [text];
  const list = text.replace(ASSIGNMENT, "");
  return [...(list === text ? [] : ["board"]), ...list.split(/[\]}] ?[,;]? *[[{]/)];
}

/** A row after its label, which may stand at the right too. A digit stays, as only the other rows can confirm it. */
function readLabelled(text: string, line: number): Line | undefined {
  const [before, label] = ROW_LABEL.exec(text) ?? [];
  if (!before) return undefined;
  const rest = text.slice(before.length);
  if (MORE_THAN_A_GRID.test(rest)) return undefined;
  for (const cells of new Set([rest, rest.replace(new RegExp(`[ ,;\t]${label}[ |]*$`), "")])) {
    if (HAS_WORD.test(cells)) continue;
    const read = readCells(cells, line);
    if (read.kind === "fault" && read.cause.code === "pencil_marks") return read;
    if (read.kind === "row" && read.cells.length === 9) {
      return /^\d$/.test(label) ? { ...read, cells: label + read.cells } : read;
    }
  }
  return undefined;
}

const areNearlyARow = (parts: readonly string[]): boolean =>
  parts.length === 9 &&
  parts.some((part) => /^\d$/.test(part)) &&
  parts.filter((part) => part.length > 1 || STRAY.test(part)).length <= MAX_SLIPS;

/** Nine fields, words or characters, nearly all of them cells. To skip it as a title would shift all that follows. */
function isDamagedRow(text: string): boolean {
  if (areNearlyARow(text.split(/[\t;,]/, 10).map((field) => field.trim()))) return true;
  if (MORE_THAN_A_ROW.test(text)) return false;
  const words = wordsOf(text);
  const joined = words.join("");
  return areNearlyARow(words) || (/^.{9}$/u.test(joined) && areNearlyARow([...joined]));
}

const loneCellsAmong = (groups: readonly string[]): number => groups.filter(({ length }) => length === 1).length;
const cellGroupsIn = (text: string): string[] => text.match(CELL_GROUPS) ?? [];

function mayHoldGrid(text: string): boolean {
  if (!ENOUGH_GIVENS.test(text)) return false;
  const groups = cellGroupsIn(text);
  return groups.join("").length >= MOST_OF_A_GRID || loneCellsAmong(groups) >= FEWEST_GIVENS;
}

/** Nine characters together may be a date, or after a word the puzzle's number. */
function isNumber(cells: string, text: string): boolean {
  if (loneCellsAmong(cellGroupsIn(text)) >= 9) return false;
  return givensIn(cells) > MAX_GIVENS_BESIDE_WORDS || (/^\d+$/.test(cells) && !text.trimStart().startsWith(cells));
}

/** Of a line with too few cells for a grid: is it a piece of one, or a packed puzzle, rather than a title? */
export const isFragment = (text: string): boolean =>
  text.length >= 9 && (!HAS_WORD.test(text) || readRuns(text, 0) !== undefined || mayHoldGrid(text));

/** A line with words is a title, unless it has a row's or a grid's worth of cells too. */
function readBesideWords(text: string, line: number): Line {
  if (!/\d/.test(text)) return TITLE;
  const between = text.split(LETTERS).reduce((longest, part) => (part.length > longest.length ? part : longest));
  const cells = between.replace(/^[\s,;:=]+|(?<![\s,;])[\s,;]+$/g, "");
  const isSuspect = mayHoldGrid(text);
  if (/\d/.test(cells) && (isSuspect || !MORE_THAN_A_GRID.test(cells))) {
    const read = readCells(cells, line);
    if (read.kind === "row" ? !isNumber(cells, text) : read.kind === "grid" || isSuspect) return read;
  }
  return isSuspect || isDamagedRow(text) ? readCells(text, line) : TITLE;
}

/** `line` is its number, for the message that refuses it. */
export function readLine(typed: string, line: number): Line {
  const text = tidy(typed);
  const runs = readRuns(text, line);
  if (runs) return runs;
  if (NUMBER_AS_TITLE.test(text)) return TITLE;
  if (HAS_WORD.test(text)) return readLabelled(text, line) ?? readBesideWords(text, line);
  const read = readCells(text, line);
  if (read.kind === "row" || read.kind === "gap") return read;
  // Dots make borders only together with other marks. Alone they are blanks, of a row that is too short or too long.
  if (BORDER.test(text)) return read.kind !== "border" && /^[\s.,;|]*$/.test(text) ? read : { kind: "border" };
  return read.kind === "fault" ? (readLabelled(text, line) ?? read) : read;
}

import { excerpt, type Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";
import { puzzlesAmong } from "./record.ts";

/**
 * What a line is, judged by itself. Blanks keep the mark that they were written with; an empty field is a space.
 * A row may have a tenth cell. Only the other rows can tell whether it has a number or a margin.
 */
export type Line =
  | { readonly kind: "gap" }
  | { readonly kind: "border" }
  | { readonly kind: "title" }
  | { readonly kind: "row" | "grid"; readonly cells: string }
  | { readonly kind: "fault"; readonly cause: Message };

/** No line of a grid is longer, so a line that is needs no closer look. */
export const LONGEST_LINE = 1000;

const CELL = "0-9._*xX?·•□-";
export const IS_CELL = new RegExp(`^[${CELL}]$`);
const STRAY = new RegExp(`[^${CELL}]`, "u");
const RUN = new RegExp(`[a-zA-Z${CELL}]+`, "g");
const SEPARATORS = /[\s,;|!:/]+/;
const BORDER = /^[\s\-_*=~+|!:.,;`─-╿]*$/;
/** "12", "3.", "4)" or a date. */
const NUMBER_AS_TITLE = /^ *(\(?\d{1,5}[.):]?|20\d\d([-/.][0-3]\d){2}|([0-3]\d[-/.]){2}20\d\d) *$/;
/** "A", "3", "r3", "Row 3" or "第3行", and what parts it from the cells. A bar stays, as their frame. */
const ROW_LABEL = /^[ |]*([a-j\d]|r(?:ow)? ?\d|第.行)(?:[.:]? *(?:[\t,;]|(?=\|))|[.:]? +|:)/i;
/** Letters with the digits that they touch. But x is a blank. */
const WORD = /[^\P{L}xX][\p{L}\d]*/u;
/** Nine places for each cell, with each digit in its own. */
const PENCIL_RUN = /^(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0])+$/;

const fault = (cause: Message): Line => ({ kind: "fault", cause });

export const digitsOf = (cells: string): string => cells.replace(/\D/g, "0");
const digitCount = (text: string): number => text.replace(/[^1-9]+/g, "").length;
const isPencilRun = (run: string): boolean => PENCIL_RUN.test(run) && digitCount(run) > 9;

/** What most lines of a long list are. */
export const isPlainGrid = (text: string): boolean => /^[0-9.]{81}$/.test(text) && !isPencilRun(text);

/** Cuts a line where one row of a nested list ends and the next begins. A "board =" before it is a title. */
export function partsOf(text: string): string[] {
  const list = text.replace(/^[^=,]{1,60}=(?=\s*[[{])/, "");
  return [...(list === text ? [] : ["board"]), ...list.split(/[\]}] ?[,;]? *[[{]/)];
}

/** Undoes what keyboards, editors and programs do to cells, and drops a comment. */
const tidy = (text: string): string =>
  text
    .replace(/[\p{Cf}\p{M}]+/gu, "")
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replaceAll("…", "...")
    .replace(/[^\S \t]/g, " ")
    .replace(/[‐-―−]/g, "-")
    .replace(/[│┃║]/g, "|")
    .replaceAll("。", ".")
    .replaceAll("、", ",")
    .replace(/(?<!\S)(#|\/\/).*/, "")
    .replace(/[[\]{}()"'‘’“”]/g, " ")
    .replace(/(?<![^\s,;])(\d)\.0*(?![^\s,;])/g, "$1")
    .replace(/\b(?:none|null|nan)\b/gi, "0")
    // In HoDoKu's lines a digit after a plus is the player's.
    .replace(/(?<![\d.+])[\d.+]{82,}/g, (run) => run.replace(/\+[1-9]/g, "0"));

const isCode = (run: string): boolean => run.split(/[a-wyz]/i, 6).length > 5;
const isBorder = (run: string): boolean => !/\d/.test(run) && /[-_*]/.test(run);
/** It has room for a puzzle in some other program's code, and is no hash. */
const isPacked = (run: string): boolean =>
  isCode(run) && (run.length >= 81 || digitCount(run) >= 17) && !/^[\da-f]{1,64}$/i.test(run);

/** A grid as 81 characters together, beside which may stand a name, a rating, its progress or its solution. */
function readRuns(text: string, line: number): Line | undefined {
  const long = (text.match(RUN) ?? []).filter(({ length }) => length >= 45);
  const runs = long.filter((run) => run.length >= 60 && !isCode(run) && !isBorder(run));
  if (runs.length === 0) {
    const packed = long.find(isPacked);
    return packed === undefined ? undefined : fault(message("packed_grid", { line, value: excerpt(packed) }));
  }
  const grids = runs.filter((run) => !isPencilRun(run));
  if (grids.length === 0) return fault(message("pencil_marks", { line }));
  for (const cells of grids) {
    const stray = STRAY.exec(cells);
    if (stray) return fault(message("stray_character", { line, character: stray[0] }));
    if (cells.length !== 81) return fault(message("cell_count", { line, count: cells.length }));
  }
  const [cells, another] = puzzlesAmong(grids.map((run) => [digitsOf(run)]));
  return another ? fault(message("several_grids", { line })) : { kind: "grid", cells };
}

const isWide = (fields: readonly string[]): boolean => fields.length === 10 && fields[9].trim() === "";

/** The line as a spreadsheet's or a table's fields, if it leaves some of them empty. */
function fieldsOf(text: string): string[] | undefined {
  const separator = ["\t", ";", ",", "|"].find((mark) => text.includes(mark));
  if (!separator) return undefined;
  // Bars may also frame the row.
  const inner = separator === "|" ? text.replace(/^ *\|(.*)\| *$/, "$1") : text;
  const fields = inner.split(separator).map((field) => field.trim());
  if (!fields.includes("")) return undefined;
  if (fields.length === 9 || fields.length === 81) return fields;
  if (separator !== "|" && isWide(fields) && fields.indexOf("") < 9) return fields;
  // Empty fields around nine full ones are margins.
  const hasHoles = /\S +\S/.test(fields.map((field) => field || " ").join(""));
  return hasHoles && fields.every(({ length }) => length <= 1) ? fields : undefined;
}

/** A row or a grid whose cells are lists of digits, in order. One such list alone is more likely a slip. */
function arePencilMarks(groups: readonly string[], text: string): boolean {
  if ((groups.length !== 9 && groups.length !== 81) || !groups.every((cell) => /^ ?1?2?3?4?5?6?7?8?9?$/.test(cell))) {
    return false;
  }
  return groups.filter(({ length }) => length > 1).length > (/\d {2}/.test(text) ? 0 : 1);
}

/** Reads a line that should hold nothing but cells and what parts them. */
function readCells(text: string, line: number): Line {
  const all = fieldsOf(text)?.map((field) => field || " ") ?? text.split(SEPARATORS).filter(Boolean);
  if (all.length === 0) return { kind: /^[\s,;]*$/.test(text) ? "gap" : "border" };
  if (arePencilMarks(all, text)) return fault(message("pencil_marks", { line }));
  const groups = isWide(all) ? all.slice(0, 9) : all;
  const cells = groups.join("");
  const isWhole = cells.length === 9 || cells.length === 81;
  // Cells come one by one, or in whole boxes or rows. So "10" is never taken for two cells.
  const odd = groups.every(({ length }) => length % 3 === 0) ? undefined : groups.find(({ length }) => length > 1);
  if (odd && (isWhole || groups.length >= 9)) return fault(message("not_a_cell", { line, value: excerpt(odd) }));
  const stray = STRAY.exec(cells.replaceAll(" ", ""));
  if (stray) return fault(message("stray_character", { line, character: excerpt(stray[0]) }));
  if (!isWhole) return fault(message("cell_count", { line, count: cells.length }));
  return cells.length === 9 ? { kind: "row", cells: all.join("") } : { kind: "grid", cells };
}

/** A row after its label, which may stand at the right too. A digit stays, as only the other rows can confirm it. */
function readLabelled(text: string, line: number): Line | undefined {
  const [before, label] = ROW_LABEL.exec(text) ?? [];
  if (!before) return undefined;
  const rest = text.slice(before.length);
  for (const cells of [rest, rest.replace(new RegExp(`[ ,;\t]${label}[ |]*$`), "")]) {
    const read = readCells(cells, line);
    if (read.kind === "fault" && read.cause.code === "pencil_marks") return read;
    if (read.kind === "row" && read.cells.length === 9)
      return /^\d$/.test(label) ? { ...read, cells: label + read.cells } : read;
  }
  return undefined;
}

/** Nine characters, words or fields, nearly all of them cells. To skip it as a title would shift all that follows. */
function isDamagedRow(text: string): boolean {
  const words = text.split(SEPARATORS).filter(Boolean);
  const fields = text.split(/[\t;,]/).map((field) => field.trim());
  return [[...words.join("").slice(0, 20)], words, fields].some(
    (parts) =>
      parts.length === 9 &&
      parts.some((part) => /^\d$/.test(part)) &&
      parts.filter((part) => part.length > 1 || STRAY.test(part)).length <= 2,
  );
}

/** A line with words is a title, unless it has a row's or a grid's worth of cells too. */
function readBesideWords(text: string, line: number): Line {
  if (!/\d/.test(text)) return { kind: "title" };
  const between = text.split(WORD).reduce((longest, part) => (part.length > longest.length ? part : longest));
  const cells = between.replace(/^[\s,;:=]+|(?<![\s,;])[\s,;]+$/g, "");
  const read = /\d/.test(cells) ? readCells(cells, line) : undefined;
  if (read?.kind === "grid") return read;
  const words = text.split(SEPARATORS);
  const loneCells = words.filter((word) => IS_CELL.test(word)).length;
  // Nine characters together may be a date, or after a word the puzzle's number.
  const isNumber = digitCount(cells) > 4 || (/^\d+$/.test(cells) && !text.trimStart().startsWith(cells));
  if (read?.kind === "row" && (loneCells >= 9 || !isNumber)) return read;
  const cellCount = words.filter((word) => !STRAY.test(word)).join("").length;
  const mayHoldCells = digitCount(text) >= 17 && (cellCount >= 60 || loneCells >= 17);
  if (mayHoldCells && read?.kind === "fault") return read;
  return mayHoldCells || isDamagedRow(text) ? readCells(text, line) : { kind: "title" };
}

/** `line` is its number, for the message that refuses it. */
export function readLine(typed: string, line: number): Line {
  const text = tidy(typed);
  const runs = readRuns(text, line);
  if (runs) return runs;
  if (NUMBER_AS_TITLE.test(text)) return { kind: "title" };
  // Two letters, or one of a script without case, make a word. But x is a blank, and O is a slip for 0.
  if (/\p{Lo}|[^\P{L}xXoO].*[^\P{L}xX]/u.test(text)) return readLabelled(text, line) ?? readBesideWords(text, line);
  const read = readCells(text, line);
  if (read.kind === "row" || read.kind === "gap") return read;
  // Dots make borders only together with other marks. Alone they are blanks, of a row that is too short or too long.
  if (BORDER.test(text)) return read.kind !== "border" && /^[\s.,;|]*$/.test(text) ? read : { kind: "border" };
  return read.kind === "fault" ? (readLabelled(text, line) ?? read) : read;
}

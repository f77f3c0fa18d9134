// Reads tidied text that should hold nothing but cells and separators.

import { excerpt, type Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";

/** Nine cells, or ten with a row number or a margin. A blank keeps its character, and an empty field is a space. */
export interface Row {
  readonly cells: string;
  /** Its punctuation, with # for each cell: "###|###|###". */
  readonly pattern: string;
}

/** What a line is, judged by itself. */
export type Line =
  | { readonly kind: "gap" | "border" | "title" }
  | ({ readonly kind: "row" } & Row)
  | { readonly kind: "grid"; readonly cells: string }
  | { readonly kind: "fault"; readonly cause: Message };

export const fault = (cause: Message): Line => ({ kind: "fault", cause });

/** This many cells together count as a grid, even if it has lost some. */
export const MOST_OF_A_GRID = 60;

/** Two character classes, without their brackets. */
export const CELL = "0-9._*xX?·•□-";
const SEPARATOR = String.raw`\s,;|!:/'`;

export const IS_CELL = new RegExp(`^[${CELL}]$`);
export const HAS_CELL = new RegExp(`[${CELL}]`);
export const STRAY = new RegExp(`[^${CELL}]`, "u");
const CELLS = new RegExp(`[${CELL}]`, "g");
const WORDS = new RegExp(`[^${SEPARATOR}]+`, "g");
const PENCIL_CELL = /^ ?1?2?3?4?5?6?7?8?9?$/;
/** No puzzle has fewer than 17 digits. */
export const ENOUGH_GIVENS = /^(?:[^1-9]*[1-9]){17}/;

export const digitsOf = (cells: string): string => cells.replace(/\D/g, "0");
export const givensIn = (text: string): number => text.replace(/[^1-9]+/g, "").length;

/** What stands between separators. */
export const wordsOf = (text: string): string[] => text.match(WORDS) ?? [];

const isRowOrGrid = ({ length }: { readonly length: number }): boolean => length === 9 || length === 81;
const hasMargin = (fields: readonly string[]): boolean => fields.length === 10 && fields[9] === " ";
export const withoutFrame = (text: string): string => text.replace(/^ *\|([^\t;,]*)\| *$/, "$1");
const fieldSeparatorIn = (text: string): string | undefined =>
  ["\t", ";", ",", "|"].find((mark) => text.includes(mark));

/** The line as a spreadsheet's or a table's fields, if it leaves some of them empty. Those become a space. */
function fieldsOf(text: string): string[] | undefined {
  const separator = fieldSeparatorIn(text);
  if (!separator) return undefined;
  const fields = withoutFrame(text)
    .split(separator)
    .map((field) => field.trim() || " ");
  if (!fields.includes(" ")) return undefined;
  if (isRowOrGrid(fields) || (separator !== "|" && hasMargin(fields) && fields.indexOf(" ") < 9)) return fields;
  // Empty fields around nine full ones are margins.
  return fields.every(({ length }) => length === 1) && /\S +\S/.test(fields.join("")) ? fields : undefined;
}

/** Drops the quotes that do not single out a digit: those at every digit, at a blank, or around the whole row. */
export const unquote = (text: string): string =>
  /[^'][1-9]|[1-9][^']/.test(text)
    ? text.replace(/(?<![^\s,;|])'?([^1-9\s,;|']?)'?(?![^\s,;|])/g, "$1").replace(/^ *'|'(?=[\s,;]*$)/g, "")
    : text.replaceAll("'", "");

export const patternOf = (text: string): string =>
  text.replace(CELLS, "#").replace(/\s+|^[\s,;|']+|(?<![,;|'])[,;|'][\s,;|']*$/g, "");

/** The index of the first row that is punctuated unlike the others, or −1. Only the last may lack their ending. */
export function findMarkedRow(rows: readonly Row[]): number {
  const usual = rows.find(({ cells }) => givensIn(cells) > 0)?.pattern ?? "";
  const isUsual = (pattern: string, row: number): boolean => (row < 8 ? usual === pattern : usual.startsWith(pattern));
  return rows.findIndex(({ cells, pattern }, row) => !isUsual(pattern, row) && givensIn(cells) > 0);
}

/**
 * A row or a grid whose cells are lists of digits, in order. A single list is more likely a typo, unless the cells are
 * padded.
 */
function arePencilMarks(groups: readonly string[], text: string): boolean {
  if (!isRowOrGrid(groups) || !groups.every((cell) => PENCIL_CELL.test(cell))) return false;
  const lists = groups.filter(({ length }) => length > 1).length;
  return lists > 1 || (lists === 1 && /\d {2}/.test(text));
}

/** `line` is its number, for the message that refuses it. */
export function readCells(quoted: string, line: number): Line {
  const text = unquote(quoted);
  const fields = fieldsOf(text);
  const all = fields ?? wordsOf(text);
  if (all.length === 0) return { kind: /^[\s,;]*$/.test(text) ? "gap" : "border" };
  if (arePencilMarks(all, text)) return fault(message("pencil_marks", { line }));
  const groups = hasMargin(all) ? all.slice(0, 9) : all;
  const cells = groups.join("");
  const isWhole = isRowOrGrid(cells);
  // Cells come one by one, or in whole boxes or rows. So "10" is never taken for two cells.
  const odd = groups.every(({ length }) => length % 3 === 0) ? undefined : groups.find(({ length }) => length > 1);
  if (odd && (isWhole || groups.length >= 9)) return fault(message("not_a_cell", { line, value: excerpt(odd) }));
  const stray = STRAY.exec(cells.replaceAll(" ", ""));
  if (stray) return fault(message("stray_character", { line, character: excerpt(stray[0]) }));
  if (!isWhole) return fault(message("cell_count", { line, count: cells.length }));

  const pattern = patternOf(fields ? groups.map(() => 0).join(fieldSeparatorIn(text)) : text);
  if (cells.length === 9) return { kind: "row", cells: all.join(""), pattern };
  const rows = (pattern.match(/(?:#[^#]*){9}/g) ?? []).map((part) => ({ cells, pattern: patternOf(part) }));
  return findMarkedRow(rows) < 0 ? { kind: "grid", cells } : fault(message("marked_digits", { line }));
}

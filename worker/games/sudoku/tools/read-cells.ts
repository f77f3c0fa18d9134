// Reads text that should hold nothing but cells and what parts them.

import { excerpt, type Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";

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

export const fault = (cause: Message): Line => ({ kind: "fault", cause });

/** No puzzle has fewer digits. */
export const FEWEST_GIVENS = 17;
/** This many cells together are taken for a grid, even if it has lost some. */
export const MOST_OF_A_GRID = 60;
/** What has the shape of a row or a grid is one, with slips, if no more than this many of its parts are no cells. */
export const MAX_SLIPS = 2;

/** Two character classes, without their brackets. */
export const CELL = "0-9._*xX?·•□-";
export const SEPARATOR = String.raw`\s,;|!:/`;

export const IS_CELL = new RegExp(`^[${CELL}]$`);
export const STRAY = new RegExp(`[^${CELL}]`, "u");
const WORDS = new RegExp(`[^${SEPARATOR}]+`, "g");
const PENCIL_CELL = /^ ?1?2?3?4?5?6?7?8?9?$/;

export const digitsOf = (cells: string): string => cells.replace(/\D/g, "0");
export const givensIn = (text: string): number => text.replace(/[^1-9]+/g, "").length;

/** Tests for this many characters of a class, anywhere, and looks no further. */
export const atLeast = (count: number, characters: string): RegExp =>
  new RegExp(`^(?:[^${characters}]*[${characters}]){${count}}`);

/** Digits enough for a puzzle. */
export const ENOUGH_GIVENS = atLeast(FEWEST_GIVENS, "1-9");

/** What stands between separators. */
export const wordsOf = (text: string): string[] => text.match(WORDS) ?? [];

const isRowOrGrid = ({ length }: { readonly length: number }): boolean => length === 9 || length === 81;
const hasMargin = (fields: readonly string[]): boolean => fields.length === 10 && fields[9] === " ";

/** The line as a spreadsheet's or a table's fields, if it leaves some of them empty. Those become a space. */
function fieldsOf(text: string): string[] | undefined {
  const separator = ["\t", ";", ",", "|"].find((mark) => text.includes(mark));
  if (!separator) return undefined;
  // Bars may also frame the row.
  const inner = separator === "|" ? text.replace(/^ *\|(.*)\| *$/, "$1") : text;
  const fields = inner.split(separator).map((field) => field.trim() || " ");
  if (!fields.includes(" ")) return undefined;
  if (isRowOrGrid(fields)) return fields;
  if (separator !== "|" && hasMargin(fields) && fields.indexOf(" ") < 9) return fields;
  // Empty fields around nine full ones are margins.
  return fields.every(({ length }) => length === 1) && /\S +\S/.test(fields.join("")) ? fields : undefined;
}

/** A row or a grid whose cells are lists of digits, in order. One list alone is more likely a slip, unless padded. */
function arePencilMarks(groups: readonly string[], text: string): boolean {
  if (!isRowOrGrid(groups) || !groups.every((cell) => PENCIL_CELL.test(cell))) return false;
  const lists = groups.filter(({ length }) => length > 1).length;
  return lists > 1 || (lists === 1 && /\d {2}/.test(text));
}

/** `line` is its number, for the message that refuses it. */
export function readCells(text: string, line: number): Line {
  const all = fieldsOf(text) ?? wordsOf(text);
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
  return cells.length === 9 ? { kind: "row", cells: all.join("") } : { kind: "grid", cells };
}

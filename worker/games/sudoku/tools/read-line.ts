import { excerpt, type Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";

/** What a line is, judged by itself. Blanks keep the mark that they were written with; an empty field is a space. */
export type Line =
  | { readonly kind: "gap" | "border" | "comment" | "title" }
  | { readonly kind: "row" | "grid"; readonly cells: string }
  /** Nine fields and an empty tenth. Only the other rows can tell whether that one is a margin. */
  | { readonly kind: "wide row"; readonly cells: string }
  | { readonly kind: "fault"; readonly cause: Message };

const CELL = "0-9._*xX?·•□-";
const STRAY = new RegExp(`[^${CELL}]`, "u");
const LONG_RUN = new RegExp(`[a-zA-Z${CELL}]{60,}`, "g");
const SEPARATORS = /[\s,;|!:/]+/;
/** Brackets, quotes, and the "board = " before a list. */
const PROGRAM_SYNTAX = /^[^[=]*=\s*\[|[[\]{}()"'‘’“”]/g;
/** Programs print whole numbers as "5.0" or "5.". */
const DECIMAL = /(?<![^\s,;])(\d)\.0*(?![^\s,;])/g;
const COMMENT = /^[\s"]*(#|\/\/)/;
const BORDER = /^[\s\-_*=~+|!:.,;`─-╿]*$/;
/** "12", "3.", "4)" or a date. */
const NUMBER_AS_TITLE = /^ *(\(?\d{1,5}[.):]?|20\d\d([-/.][0-3]\d){2}|([0-3]\d[-/.]){2}20\d\d) *$/;
/** No line of a grid is longer, so a line that is needs no closer look. */
const LONGEST = 1000;

const fault = (cause: Message): Line => ({ kind: "fault", cause });

/** Undoes what keyboards and editors do to characters, and drops a comment. */
const tidy = (text: string): string =>
  text
    .replace(/[\p{Cf}\p{M}]/gu, "")
    .replace(/[…！-～]+/g, (wide) => wide.normalize("NFKC"))
    .replace(/[^\S \t]/g, " ")
    .replace(/[‐-―−]/g, "-")
    .replace(/[│┃║]/g, "|")
    .replaceAll("。", ".")
    .replaceAll("、", ",")
    .replace(/(?<!\S)(#|\/\/).*/, "");

/** Do these cells fill in every blank of the puzzle, and keep its digits? */
const fillsIn = (cells: string, puzzle: string): boolean =>
  /^[1-9]+$/.test(cells) && [...puzzle].every((cell, index) => cell === cells[index] || !/[1-9]/.test(cell));

const isHash = (run: string): boolean => run.split(/[a-wyz]/i, 6).length > 5;
const isBorder = (run: string): boolean => !/\d/.test(run) && /[-_*]/.test(run);

/** A grid as 81 characters together, beside which may stand a name, a rating or its solution. */
function readRun(text: string, line: number): Line | undefined {
  const runs = (text.match(LONG_RUN) ?? []).filter((run) => !isHash(run) && !isBorder(run));
  if (runs.length === 0) return undefined;
  const [cells, ...others] = runs;
  const stray = STRAY.exec(cells);
  if (stray) return fault(message("stray_character", { line, character: stray[0] }));
  if (cells.length !== 81) return fault(message("cell_count", { line, count: cells.length }));
  const isAlone = others.every((other) => other.length === 81 && fillsIn(other, cells));
  return isAlone ? { kind: "grid", cells } : fault(message("several_grids", { line }));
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

/** Nine characters, words or fields, nearly all of them cells. To skip it as a title would shift all that follows. */
function isDamagedRow(text: string): boolean {
  const words = text.split(SEPARATORS).filter(Boolean);
  const fields = text.split(/[\t;,]/).map((field) => field.trim());
  return [[...words.join("")], words, fields].some(
    (parts) =>
      parts.length === 9 &&
      parts.some((part) => /^\d$/.test(part)) &&
      parts.filter((part) => part.length > 1 || STRAY.test(part)).length <= 2,
  );
}

function isTitle(text: string): boolean {
  if (NUMBER_AS_TITLE.test(text)) return true;
  // Two letters, or one of a script without case, make a word. But x is a blank, and O is a slip for 0.
  return /\p{Lo}|[^\P{L}xXoO].*[^\P{L}xX]/u.test(text) && !isDamagedRow(text);
}

function readCells(groups: string[], line: number): Line {
  const cells = groups.join("");
  const isWhole = cells.length === 9 || cells.length === 81;
  // Cells come one by one, or in whole boxes or rows. So "10" is never taken for two cells.
  const odd = groups.every(({ length }) => length % 3 === 0) ? undefined : groups.find(({ length }) => length > 1);
  if (odd && (isWhole || groups.length >= 9)) return fault(message("not_a_cell", { line, value: excerpt(odd) }));
  const stray = STRAY.exec(cells.replaceAll(" ", ""));
  if (stray) return fault(message("stray_character", { line, character: excerpt(stray[0]) }));
  if (!isWhole) return fault(message("cell_count", { line, count: cells.length }));
  return { kind: cells.length === 9 ? "row" : "grid", cells };
}

/** `line` is its number, for the message that refuses it. */
export function readLine(typed: string, line: number): Line {
  if (COMMENT.test(typed)) return { kind: "comment" };
  const trimmed = typed.length > LONGEST ? typed.trim() : typed;
  if (trimmed.length > LONGEST) return fault(message("cell_count", { line, count: trimmed.length }));
  const text = tidy(trimmed).replace(PROGRAM_SYNTAX, " ").replace(DECIMAL, "$1");
  const run = readRun(text, line);
  if (run) return run;
  if (isTitle(text)) return { kind: "title" };
  const groups = fieldsOf(text)?.map((field) => field || " ") ?? text.split(SEPARATORS).filter(Boolean);
  if (groups.length === 0) return { kind: /^[\s,;]*$/.test(text) ? "gap" : "border" };
  const read = readCells(isWide(groups) ? groups.slice(0, 9) : groups, line);
  if (read.kind === "row" && isWide(groups)) return { ...read, kind: "wide row" };
  if (read.kind === "row" || !BORDER.test(text)) return read;
  // Dots make borders only together with other marks. Alone they are blanks, of a row that is too short or too long.
  return /^[\s.,;|]*$/.test(text) ? read : { kind: "border" };
}

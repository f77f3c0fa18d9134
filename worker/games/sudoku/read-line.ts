import { excerpt, type Sentence } from "../../kit/sentence.ts";
import { say } from "./sentences.ts";

/** What a line is, judged by itself. Cells keep the marks that their blanks were written with; a space is an empty field. */
export type Line =
  | { readonly kind: "gap" | "border" | "comment" | "title" }
  | { readonly kind: "row" | "grid"; readonly cells: string }
  | { readonly kind: "fault"; readonly cause: Sentence };

const CELL = "0-9._*xX?·•□-";
const STRAY = new RegExp(`[^${CELL}]`, "u");
const LONG_RUN = new RegExp(`[a-zA-Z${CELL}]{60,}`, "g");
const ALL_CELLS = new RegExp(`[${CELL}]`, "g");
const SEPARATORS = /[\s,;|!:/]+/;
const BORDER = /^[\s\-_*=~+|!:.,;`─-╿]*$/;
/** "12", "3.", "4)" or a date. */
const NUMBER_AS_TITLE = /^ *(\(?\d{1,5}[.):]?|20\d\d([-/.][0-3]\d){2}|([0-3]\d[-/.]){2}20\d\d) *$/;

const fault = (cause: Sentence): Line => ({ kind: "fault", cause });

/** Undoes what keyboards and editors do to characters, and drops a comment. */
const tidy = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/[│┃║]/g, "|")
    .replaceAll("。", ".")
    .replaceAll("、", ",")
    .replace(/(^|\s)(#|\/\/).*/s, "$1#");

/** Do these cells fill in every blank of the puzzle, and keep its digits? */
const fillsIn = (cells: string, puzzle: string): boolean =>
  /^[1-9]+$/.test(cells) && [...puzzle].every((cell, index) => cell === cells[index] || !/[1-9]/.test(cell));

/** A grid as 81 characters together, beside which may stand a name, a rating or its solution. */
function readRun(text: string, line: number): Line | undefined {
  // A hash is long too, but has many letters; and so is a border, which has dashes or stars and no digit.
  const runs = (text.match(LONG_RUN) ?? []).filter((run) => !/([a-wyz][^a-wyz]*){5}|^(?=.*[-_*])\D+$/i.test(run));
  if (runs.length === 0) return undefined;
  const [cells, ...others] = runs;
  const stray = STRAY.exec(cells);
  if (stray) return fault(say("stray_character", { line, character: stray[0] }));
  if (cells.length !== 81) return fault(say("cell_count", { line, count: cells.length }));
  const isAlone = others.every((other) => other.length === 81 && fillsIn(other, cells));
  return isAlone ? { kind: "grid", cells } : fault(say("several_grids", { line }));
}

/** The line as a spreadsheet's or a table's fields, if it leaves some of them empty. */
function fieldsOf(text: string): string[] | undefined {
  const separator = ["\t", ";", ",", "|"].find((mark) => text.includes(mark));
  if (!separator) return undefined;
  const inner = separator === "|" ? text.replace(/\|\|/g, "| |").replace(/^ *\|(.*)\| *$/, "$1") : text;
  const fields = inner.split(separator).map((field) => field.trim());
  if (!fields.includes("") || fields.some((field) => field.length > 1)) return undefined;
  // Empty fields around nine full ones are margins.
  const hasHoles = /\S +\S/.test(fields.map((field) => field || " ").join(""));
  return hasHoles || fields.length === 9 || fields.length === 81 ? fields : undefined;
}

function isTitle(text: string): boolean {
  if (NUMBER_AS_TITLE.test(text)) return true;
  if (!/\p{Lo}|[^\P{L}xXoO].*[^\P{L}xX]/u.test(text)) return false;
  // A row with slips in it is no title: to skip it would shift all that follows.
  return text.split(SEPARATORS).join("").length !== 9 || (text.match(ALL_CELLS)?.length ?? 0) < 7;
}

function readCells(groups: string[], line: number): Line {
  // Programs print whole numbers as "5.0" or "5.".
  const isDecimal = groups.length % 9 === 0 && groups.length !== 27 && groups.every((group) => /^\d\.0*$/.test(group));
  const cells = isDecimal ? groups.map((group) => group[0]).join("") : groups.join("");
  const stray = STRAY.exec(cells.replaceAll(" ", ""));
  if (stray) return fault(say("stray_character", { line, character: excerpt(stray[0]) }));
  // Cells come one by one, or in whole boxes or rows. So "10" is never taken for two cells.
  const comeInBoxes = groups.every(({ length }) => length % 3 === 0);
  const isWhole = cells.length === 9 || cells.length === 81;
  const odd = isDecimal || comeInBoxes ? undefined : groups.find(({ length }) => length > 1);
  if (odd && (isWhole || groups.length >= 9)) return fault(say("not_a_cell", { line, value: excerpt(odd) }));
  if (!isWhole) return fault(say("cell_count", { line, count: cells.length }));
  return { kind: cells.length === 9 ? "row" : "grid", cells };
}

/** `line` is its number, for the sentence that refuses it. */
export function readLine(typed: string, line: number): Line {
  const tidied = tidy(typed);
  if (/^[\s"]*#/.test(tidied) && !tidied.includes("\t")) return { kind: "comment" };
  const text = tidied.replace(/ ?#$/, "").replace(/^[^[=]*=\s*\[|[[\]{}()"'‘’“”]/g, " ");
  const run = readRun(text, line);
  if (run) return run;
  if (isTitle(text)) return { kind: "title" };
  const groups = fieldsOf(text)?.map((field) => field || " ") ?? text.split(SEPARATORS).filter(Boolean);
  if (groups.length === 0) return { kind: /^[\s,;]*$/.test(text) ? "gap" : "border" };
  const read = readCells(groups, line);
  if (read.kind === "row" || !BORDER.test(text)) return read;
  // Dots make borders only together with other marks. Alone they are blanks, of a row that is too short or too long.
  return /^[\s.,;|]*$/.test(text) ? read : { kind: "border" };
}

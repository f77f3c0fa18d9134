import { excerpt, type Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";
import { CLASSIC } from "../rules/shape.ts";
import { digitsOf, findMarkedRow, IS_CELL, MOST_OF_A_GRID, patternOf, STRAY, wordsOf } from "./read-cells.ts";
import { otherSize } from "./read-other.ts";
import { SHORTEST_CODE, SMALL_GRID } from "./read-runs.ts";
import { puzzlesAmong } from "./record.ts";

export const MAX_JSON_LENGTH = 16 * 1024 * 1024;
const MAX_DEPTH = 64;
/** Only this many characters of a string are examined to decide whether it may hold a grid. */
const SAMPLE_LENGTH = 1000;

/** The start of a JSON document that may hold grids. A title in brackets does not match. */
export const JSON_START = /^\s*(?:\[\s*(?:$|[[{"\d]|null)|\{\s*(?:$|"))/;

/** Gathers the lines of a document until its brackets close, so that one which is too big is never parsed. */
export class JsonLines {
  readonly lines: string[] = [];
  readonly firstLine: number;
  #length = 0;
  #depth = 0;
  #isInString = false;

  constructor(firstLine: number) {
    this.firstLine = firstLine;
  }

  get isClosed(): boolean {
    return this.#depth <= 0;
  }

  add(text: string): Message | undefined {
    const line = this.firstLine;
    this.lines.push(text);
    this.#length += text.length + 1;
    if (this.#length > MAX_JSON_LENGTH) return message("json_too_long", { line, max: MAX_JSON_LENGTH });
    for (let at = 0; at < text.length; at++) {
      const mark = text[at];
      if (mark === '"') this.#isInString = !this.#isInString;
      else if (this.#isInString) at += Number(mark === "\\");
      else if (mark === "]" || mark === "}") this.#depth--;
      else if ((mark === "[" || mark === "{") && ++this.#depth > MAX_DEPTH) {
        return message("json_too_deep", { line, max: MAX_DEPTH });
      }
    }
    return undefined;
  }
}

/** The document, or undefined if it is not JSON. A comma may follow it. */
export function parseJson(lines: readonly string[]): unknown {
  try {
    return JSON.parse(lines.join(" ").trim().replace(/,$/, ""));
  } catch {
    return undefined;
  }
}

/** A value that may be a grid, and cannot be read. */
interface Unread {
  readonly path?: string;
  /** True for a grid with a typo. Other values, such as notes or a token, are ignored if their record has a puzzle. */
  readonly isDamaged: boolean;
  readonly cause?: Message;
}

/** The grids in a value, each as 81 digits, up to the first that cannot be read. */
interface Found {
  readonly grids: readonly string[];
  readonly unread?: Unread;
}

/** Reads a string as it would a file. */
type ReadText = (text: string) => { grids: readonly string[]; fault?: Message };

/** A placeholder. `faultOf` fills in the real line. */
const ANY_LINE = { line: 1 };
const NOTHING: Found = { grids: [] };
const unreadable = (cause?: Message, isDamaged = false): Found => ({ grids: [], unread: { isDamaged, cause } });
const within = (step: string, unread: Unread): Unread => ({ ...unread, path: step + (unread.path ?? "") });
const countOf = (pattern: RegExp, text: string): number => text.length - text.replace(pattern, "").length;

/** A damaged grid has about 81 cells, and at most two characters that are no cell. */
const isDamagedGrid = (cells: number, strays: number): boolean =>
  cells >= MOST_OF_A_GRID && cells <= 100 && strays <= 2;

function inString(text: string, readText: ReadText): Found {
  if (text.length < SHORTEST_CODE) return SMALL_GRID.test(text) ? unreadable(otherSize(text.length, 1)) : NOTHING;
  if (/^[\d.]{81}$/.test(text)) return { grids: [digitsOf(text)] };
  const sample = text.slice(0, SAMPLE_LENGTH).replaceAll("…", "...");
  const cells = countOf(/[\d.]+/g, sample);
  if (cells < 17) return NOTHING;
  // Prose has little but letters and spaces, and no word as long as a packed puzzle.
  if (countOf(/[^ a-wyz]+/gi, sample) < SHORTEST_CODE && !/(?<![\w.])[\w.]{45}/.test(sample)) return NOTHING;
  const { grids, fault } = readText(text);
  if (!fault || fault.code === "no_grid") return { grids };
  return unreadable(fault, isDamagedGrid(cells, countOf(/[a-z]+/gi, text)));
}

/** Could the value be one cell? Even a cell's pencil marks are at most nine digits. */
const isShort = (value: unknown): boolean =>
  typeof value === "string" ? value.length <= 9 : value === null || typeof value !== "object";

/** A cell's character, or "!" for a value that is none. */
function cellOf(value: unknown): string {
  const text = String(value ?? "").trim() || "0";
  return IS_CELL.test(text) ? text : "!";
}

/** A row's cells, or none if the value is no row. */
function rowOf(value: unknown): string {
  const isText = typeof value === "string" && value.length < SHORTEST_CODE;
  if (isText) return STRAY.test(value) ? wordsOf(value).join("").split(STRAY).join("!") : value;
  return Array.isArray(value) && value.length <= 25 && value.every(isShort) ? value.map(cellOf).join("") : "";
}

/** Are some of its digits numbers and others strings, or are its rows punctuated unlike each other? */
function hasMarks(list: readonly unknown[], rows: readonly string[]): boolean {
  const digits = ([] as unknown[]).concat(...list).filter((cell) => Number(cell) >= 1 && Number(cell) <= 9);
  if (digits.some((digit) => typeof digit !== typeof digits[0])) return true;
  if (list.every((row) => typeof row !== "string" || row.length <= 9)) return false;
  return findMarkedRow(rows.map((cells, row) => ({ cells, pattern: patternOf(String(list[row])) }))) >= 0;
}

/** A list as a grid, if it has 81 cells give or take a row, or at least seven rows, most of them of nine cells. */
function asGrid(list: readonly unknown[]): Found | undefined {
  const { length } = list;
  const size = otherSize(length, 1);
  if (!size && (length < 7 || length > 90)) return undefined;
  const isFlat = length >= 72 && list.every(isShort);
  const rows = isFlat ? [list.map(cellOf).join("")] : list.map(rowOf);
  const areCells = size && length >= 16 && list.every((cell) => isShort(cell) && String(cell ?? "").length <= 2);
  if (size && (areCells || rows.every((row) => row.length === length))) return unreadable(size);
  const cells = rows.join("");
  const strays = countOf(/!/g, cells);
  const whole = rows.filter((row) => row.length === 9).length;
  const looksLikeGrid = isFlat ? length === 81 || strays <= 2 : length >= 7 && 2 * whole > length && /[^!]/.test(cells);
  if (!looksLikeGrid) return undefined;
  if (cells.length === 81 && strays === 0 && (isFlat || whole === 9)) {
    return hasMarks(list, rows) ? unreadable(message("marked_digits", ANY_LINE)) : { grids: [digitsOf(cells)] };
  }
  const lists = list.flat().filter((cell) => /^(?=..)1?2?3?4?5?6?7?8?9?$/.test(String(cell))).length;
  return unreadable(lists > 9 ? message("pencil_marks", ANY_LINE) : undefined, isDamagedGrid(cells.length, strays));
}

function inList(list: readonly unknown[], readText: ReadText): Found {
  const grids: string[] = [];
  for (let index = 0; index < list.length; index++) {
    const found = gridsIn(list[index], readText);
    for (const cells of found.grids) grids.push(cells);
    if (!found.unread) continue;
    // In a list of grids, every item counts as a puzzle.
    const isDamaged = found.unread.isDamaged || grids.length > 0 || gridsIn(list[index + 1], readText).grids.length > 0;
    return { grids, unread: { ...within(`[${index}]`, found.unread), isDamaged } };
  }
  return { grids };
}

function inRecord(record: Readonly<Record<string, unknown>>, readText: ReadText): Found {
  const fields: (readonly string[])[] = [];
  let unread: Unread | undefined;
  for (const key in record) {
    // A view says in 81 digits where its boxes are.
    if (key === "regions" && record[key] === CLASSIC.layout.regions) continue;
    const found = gridsIn(record[key], readText);
    const hasCages = key === "cages" && Array.isArray(record[key]) && record[key].length > 0;
    if (hasCages || (key === "regions" && found.grids.length > 0))
      return unreadable(message("other_variant", ANY_LINE), true);
    if (found.unread?.isDamaged) return { grids: found.grids, unread: within(`.${key}`, found.unread) };
    if (found.unread) unread ??= within(`.${key}`, found.unread);
    if (found.grids.length > 0) fields.push(found.grids);
  }
  const grids = puzzlesAmong(fields);
  const hasPuzzle = grids.some((cells) => cells.includes("0") && /[1-9]/.test(cells));
  return unread && !hasPuzzle ? { grids: [], unread } : { grids };
}

/** Finds the grids in parsed JSON, at any depth and under any keys. */
export function gridsIn(value: unknown, readText: ReadText): Found {
  if (typeof value === "string") return inString(value, readText);
  if (typeof value !== "object" || value === null) return NOTHING;
  if (Array.isArray(value)) return asGrid(value) ?? inList(value, readText);
  return inRecord(value as Record<string, unknown>, readText);
}

/** These causes are reported as they are. Any other is reported as the value's path. */
const NAMED_CAUSE = /^(too_many_lines|pencil_marks|marked_digits|other_\w+|spaces_as_blanks)$/;

/** `line` is where the document starts. */
export function faultOf({ path = "", cause }: Unread, line: number): Message {
  if (cause && NAMED_CAUSE.test(cause.code)) return { ...cause, args: { ...cause.args, line } };
  return message("json_grid", { line, path: excerpt(`$${path}`) });
}

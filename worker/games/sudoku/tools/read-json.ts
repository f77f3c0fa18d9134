import { excerpt, type Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";
import { CLASSIC } from "../rules/shape.ts";
import { atLeast, CELL, digitsOf, FEWEST_GIVENS, IS_CELL, MAX_SLIPS, MOST_OF_A_GRID } from "./read-cells.ts";
import { isFragment, LINE_END } from "./read-line.ts";
import { SHORTEST_CODE } from "./read-runs.ts";
import { puzzlesAmong } from "./record.ts";

export const MAX_JSON_LENGTH = 16 * 1024 * 1024;
const MAX_DEPTH = 64;

/** With more cells than this, a value is something other than a grid with a slip. */
const MAX_DAMAGED_CELLS = 100;
/** A string shows within this many characters whether it may hold a grid. */
const SAMPLE_LENGTH = 1000;
/** A list may be a grid if it has 81 cells, give or take a row, or at least this many rows. */
const FEWEST_ROWS = 7;
const FEWEST_CELLS = 81 - 9;
const MOST_CELLS = 81 + 9;
/** A cell's pencil marks are at most nine digits. A row may have one cell too many. */
const LONGEST_CELL = 9;
const LONGEST_ROW = 10;

/** How a JSON document of ours begins. A title in brackets does not. */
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

  get hasKey(): boolean {
    return /"[^\S\n]*:/.test(this.lines.join("\n"));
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

  /** The document, or undefined if it is not JSON. A comma may follow it. */
  parse(): unknown {
    try {
      return JSON.parse(this.lines.join(" ").trim().replace(/,$/, ""));
    } catch {
      return undefined;
    }
  }
}

/** Something that may be a grid, and cannot be read. */
interface Doubt {
  readonly path: string;
  /** It is a grid with a slip. Anything else, such as notes or a token, is ignored beside its record's puzzle. */
  readonly isDamaged: boolean;
  /** What kept it from being read, with lines counted within the value. */
  readonly cause?: Message;
}

/** The grids in a value, each as 81 digits, up to its first doubt. */
export interface Found {
  readonly grids: readonly string[];
  readonly doubt?: Doubt;
}

/** Reads a string as it would a file. */
type ReadText = (text: string) => { grids: readonly string[]; fault?: Message };

const NOTHING: Found = { grids: [] };
const doubtful = (isDamaged: boolean, cause?: Message): Found => ({
  grids: [],
  doubt: { path: "", isDamaged, cause },
});
const within = (step: string, doubt: Doubt): Doubt => ({ ...doubt, path: step + doubt.path });
const countOf = (pattern: RegExp, text: string): number => text.length - text.replace(pattern, "").length;

const ENOUGH_CELLS = atLeast(FEWEST_GIVENS, "\\d.");
/** Anything but a space, or a letter that is not x or the n of None, null and NaN, may stand for a cell. */
const ROOM_FOR_GRID = new RegExp(`^(?:[ a-mo-wyz]*[^ a-mo-wyz]){${MOST_OF_A_GRID}}`, "i");

function inString(text: string, readText: ReadText): Found {
  if (text.length < SHORTEST_CODE) return NOTHING;
  if (/^[\d.]{81}$/.test(text)) return { grids: [digitsOf(text)] };
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (!ENOUGH_CELLS.test(sample)) return NOTHING;
  // An ellipsis is three cells.
  if (!ROOM_FOR_GRID.test(text) && !text.includes("…")) {
    return text.split(LINE_END).some(isFragment) ? doubtful(false) : NOTHING;
  }
  const { grids, fault } = readText(text);
  if (!fault) return { grids };
  const cells = countOf(/[\d.]+/g, sample);
  const isDamaged = cells >= MOST_OF_A_GRID && cells <= MAX_DAMAGED_CELLS && countOf(/[a-z]+/gi, text) <= MAX_SLIPS;
  return doubtful(isDamaged, fault);
}

const isShort = (value: unknown): boolean =>
  typeof value === "string" ? value.length <= LONGEST_CELL : value === null || typeof value !== "object";

/** A cell's character, or "!" for a value that is none. */
function cellOf(value: unknown): string {
  if (typeof value === "number") return "0123456789"[value] ?? "!";
  const text = String(value ?? "").trim() || "0";
  return IS_CELL.test(text) ? text : "!";
}

const ROW_TEXT = new RegExp(`^[\\s,;|${CELL}]*$`);

/** A row's cells, or none if the value is no row. */
function rowOf(value: unknown): string {
  if (Array.isArray(value)) {
    return value.length <= LONGEST_ROW && value.every(isShort) ? value.map(cellOf).join("") : "";
  }
  const isRow = typeof value === "string" && value.length < SHORTEST_CODE && ROW_TEXT.test(value);
  return isRow ? value.replace(/[\s,;|]+/g, "") : "";
}

const isCandidates = (value: unknown): boolean => /^(?=..)1?2?3?4?5?6?7?8?9?$/.test(String(value));

/** A list that has about the shape of a grid, and is none. It has pencil marks if more than a row's cells do. */
function nearlyGrid(list: readonly unknown[], cells: string): Found {
  const isDamaged = countOf(/!/g, cells) <= MAX_SLIPS && cells.length < MAX_DAMAGED_CELLS;
  const hasPencilMarks = list.flat().filter(isCandidates).length > 9;
  return doubtful(isDamaged, hasPencilMarks ? message("pencil_marks", { line: 1 }) : undefined);
}

/** A list of about 81 short values as a grid. */
function asCells(list: readonly unknown[]): Found {
  const cells = list.map(cellOf).join("");
  if (list.length !== 81) return countOf(/!/g, cells) > MAX_SLIPS ? NOTHING : nearlyGrid(list, cells);
  return cells.includes("!") ? nearlyGrid(list, cells) : { grids: [digitsOf(cells)] };
}

/** A list as a grid, if most of its items are rows of nine. */
function asRows(list: readonly unknown[]): Found | undefined {
  const rows = list.map(rowOf);
  const whole = rows.filter((row) => row.length === 9).length;
  if (2 * whole <= list.length) return undefined;
  const cells = rows.join("");
  const isGrid = list.length === 9 && whole === 9 && !cells.includes("!");
  return isGrid ? { grids: [digitsOf(cells)] } : nearlyGrid(list, cells);
}

function asGrid(list: readonly unknown[]): Found | undefined {
  if (list.length < FEWEST_ROWS || list.length > MOST_CELLS) return undefined;
  return list.length >= FEWEST_CELLS && list.every(isShort) ? asCells(list) : asRows(list);
}

function inList(list: readonly unknown[], readText: ReadText): Found {
  const grid = asGrid(list);
  if (grid) return grid;
  let grids: string[] | undefined;
  for (let index = 0; index < list.length; index++) {
    const found = gridsIn(list[index], readText);
    if (found === NOTHING) continue;
    grids ??= [];
    for (const cells of found.grids) grids.push(cells);
    if (!found.doubt) continue;
    // Among grids, it is one too.
    const isDamaged = found.doubt.isDamaged || grids.length > 0 || gridsIn(list[index + 1], readText).grids.length > 0;
    return { grids, doubt: { ...within(`[${index}]`, found.doubt), isDamaged } };
  }
  return grids ? { grids } : NOTHING;
}

function inRecord(record: Readonly<Record<string, unknown>>, readText: ReadText): Found {
  const fields: (readonly string[])[] = [];
  let doubt: Doubt | undefined;
  for (const key in record) {
    // A view says in 81 digits where its boxes are.
    if (key === "regions" && record[key] === CLASSIC.layout.regions) continue;
    const found = gridsIn(record[key], readText);
    if (found.doubt?.isDamaged) return { grids: found.grids, doubt: within(`.${key}`, found.doubt) };
    if (found.doubt) doubt ??= within(`.${key}`, found.doubt);
    if (found.grids.length > 0) fields.push(found.grids);
  }
  if (fields.length === 0 && !doubt) return NOTHING;
  const grids = puzzlesAmong(fields);
  const hasPuzzle = grids.some((cells) => cells.includes("0") && /[1-9]/.test(cells));
  return doubt && !hasPuzzle ? { grids: [], doubt } : { grids };
}

/** Finds the grids in parsed JSON, at any depth and under any keys. */
export function gridsIn(value: unknown, readText: ReadText): Found {
  if (typeof value === "string") return inString(value, readText);
  if (typeof value !== "object" || value === null) return NOTHING;
  return Array.isArray(value) ? inList(value, readText) : inRecord(value as Record<string, unknown>, readText);
}

/** `line` is where the document starts. */
export function faultOf({ path, cause }: Doubt, line: number): Message {
  if (cause?.code === "too_many_lines") return cause;
  if (cause?.code === "pencil_marks") return message("pencil_marks", { line });
  return message("json_grid", { line, path: excerpt(`$${path}`) });
}

import { excerpt, type Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";
import { digitsOf, IS_CELL } from "./read-line.ts";
import { puzzlesAmong } from "./record.ts";

export const MAX_JSON_LENGTH = 16 * 1024 * 1024;
const MAX_DEPTH = 64;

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
  readonly isPencil?: boolean;
}

/** The grids in a value, each as 81 digits, up to its first doubt. */
export interface Found {
  readonly grids: readonly string[];
  readonly doubt?: Doubt;
}

/** Reads a string as it would a file. */
type ReadText = (text: string) => { grids: readonly string[]; fault?: Message };

const NOTHING: Found = { grids: [] };
const doubtful = (isDamaged: boolean, isPencil = false): Found => ({
  grids: [],
  doubt: { path: "", isDamaged, isPencil },
});
const within = (step: string, doubt: Doubt): Doubt => ({ ...doubt, path: step + doubt.path });
const countOf = (pattern: RegExp, text: string): number => text.length - text.replace(pattern, "").length;

function inString(text: string, readText: ReadText): Found {
  if (/^[\d.]{81}$/.test(text)) return { grids: [digitsOf(text)] };
  const cells = text.length < 45 ? 0 : countOf(/[\d.]+/g, text.slice(0, 1000));
  // No puzzle has fewer than 17 digits.
  if (cells < 17) return NOTHING;
  const { grids, fault } = readText(text);
  if (!fault) return { grids };
  return doubtful(cells >= 60 && cells <= 100 && countOf(/[a-z]+/gi, text) <= 2, fault.code === "pencil_marks");
}

const isShort = (value: unknown): boolean =>
  typeof value === "string" ? value.length <= 9 : value === null || typeof value !== "object";

/** A cell's character, or "!" for a value that is none. */
function cellOf(value: unknown): string {
  const text = String(value ?? "").trim() || "0";
  return IS_CELL.test(text) ? text : "!";
}

function rowOf(value: unknown): string {
  if (Array.isArray(value)) return value.length <= 10 && value.every(isShort) ? value.map(cellOf).join("") : "";
  const cells = typeof value === "string" && value.length < 45 ? [...value.replace(/[\s,;|]/g, "")] : [];
  return cells.every((cell) => IS_CELL.test(cell)) ? cells.join("") : "";
}

/** A list as a grid, if it has about that shape: 81 cells, or nine rows. */
function asGrid(list: readonly unknown[]): Found | undefined {
  const { length } = list;
  const isFlat = length >= 72 && length <= 90 && list.every(isShort);
  if (!isFlat && (length < 7 || length > 90)) return undefined;
  const rows = isFlat ? [list.map(cellOf).join("")] : list.map(rowOf);
  const whole = rows.filter((row) => row.length === 9).length;
  if (!isFlat && 2 * whole <= length) return undefined;
  const cells = rows.join("");
  const strays = countOf(/!/g, cells);
  const isShaped = isFlat ? length === 81 : length === 9 && whole === 9;
  if (isShaped && strays === 0) return { grids: [digitsOf(cells)] };
  if (isFlat && !isShaped && strays > 2) return NOTHING;
  return doubtful(strays <= 2 && cells.length < 100, list.flat().filter(isCandidates).length > 9);
}

const isCandidates = (value: unknown): boolean => /^(?=..)1?2?3?4?5?6?7?8?9?$/.test(String(value));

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

export const faultOf = ({ path, isPencil }: Doubt, line: number): Message =>
  isPencil ? message("pencil_marks", { line }) : message("json_grid", { line, path: excerpt(`$${path}`) });

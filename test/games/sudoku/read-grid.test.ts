import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GridReader, readGrid } from "../../../worker/games/sudoku/tools/read-grid.ts";
import { unwrap } from "../../support.ts";
import { layouts, lines, table } from "./layouts.ts";

const GRID = "003020600900305001001806400008102900700000008006708200002609500800203009005010300";
const OTHER = "200080300060070084030500209000105408000000000402706000301007040720040060004010003";
const SOLVED = "483921657967345821251876493548132976729564138136798245372689514814253769695417382";
const BLANK_ENDS = `000000000${GRID.slice(9, 72)}000000000`;

const read = (text) => unwrap(readGrid(text)).join("");

function readAll(text) {
  const reader = new GridReader();
  const grids = [];
  for (const line of [...text.split("\n"), null]) {
    const result = line === null ? reader.end() : reader.read(line);
    if (!result.ok) return { grids, refused: result.args };
    grids.push(...result.value.map((grid) => grid.join("")));
  }
  return { grids };
}

const anyGrid = fc
  .array(fc.constantFrom(..."000000000123456789"), { minLength: 81, maxLength: 81 })
  .map((cells) => cells.join(""));

describe("one grid", () => {
  test.each(Object.entries(layouts))("%s", (_, write) => {
    for (const grid of [GRID, OTHER, SOLVED, BLANK_ENDS]) expect(read(write(grid))).toBe(grid);
    for (const end of ["\r\n", "\r"]) expect(read(`\ufeff${write(GRID)}\n\n`.replaceAll("\n", end))).toBe(GRID);
    fc.assert(
      fc.property(anyGrid, (grid) => read(write(grid)) === grid),
      { numRuns: 30 },
    );
  });

  test("a puzzle may have its solution beside it, but no other grid", () => {
    expect(read(`${GRID},${SOLVED}`)).toBe(GRID);
    expect(readGrid(`${OTHER},${SOLVED}`).args).toEqual({ cause: "several_grids", line: 1 });
  });

  test("a spreadsheet's empty column to the right and empty rows below are margins", () => {
    const sheet = table(GRID, "", ",");
    expect(read(sheet.replace(/$/gm, ","))).toBe(GRID);
    expect(read(`${sheet}\n,,,,,,,,\n,,,,,,,,`)).toBe(GRID);
    expect(read(`${sheet}\n,,,,,,,,`.replace(/$/gm, ","))).toBe(GRID);
  });

  test("a spreadsheet with any margins is read right or refused", () => {
    const sparse = fc.tuple(anyGrid, fc.boolean()).map(([grid, isHollow]) => {
      const hollow = grid.replace(/.(.{7})./g, "0$10");
      return isHollow ? "0".repeat(9) + hollow.slice(9, 72) + "0".repeat(9) : grid;
    });
    fc.assert(
      fc.property(sparse, fc.nat(1), fc.nat(1), fc.nat(2), fc.nat(2), (grid, left, right, above, below) => {
        const sheet = ",,,,,,,,\n".repeat(above) + table(grid, "", ",") + "\n,,,,,,,,".repeat(below);
        const result = readGrid(sheet.replace(/^.+/gm, (row) => ",".repeat(left) + row + ",".repeat(right)));
        if (result.ok) expect(result.value.join("")).toBe(grid);
        else expect(left + right + above + below).toBeGreaterThan(0);
      }),
      { numRuns: 1000 },
    );
  });

  test.each([
    ["an empty row that may be the first", `,,,,,,,,\n${table(GRID, "", ",")}`, { cause: "empty_row", line: 1 }],
    ["nothing", " \n", { cause: "no_grid" }],
    ["words", "Can you help me?", { cause: "no_grid" }],
    ["80 cells", GRID.slice(1), { cause: "cell_count", line: 1, count: 80 }],
    ["82 cells after a title", `Mine\n${GRID}4`, { cause: "cell_count", line: 2, count: 82 }],
    ["80 cells beside a name", `Mine ${GRID.slice(1)}`, { cause: "cell_count", line: 1, count: 80 }],
    ["80 cells and a number", `${GRID.slice(1)} 7`, { cause: "cell_count", line: 1, count: 80 }],
    ["the letter O", table(GRID, "O"), { cause: "stray_character", line: 1, character: "O" }],
    [
      "two slips in a row",
      table(GRID).replace("30206", "3q2w6"),
      { cause: "stray_character", line: 1, character: "q" },
    ],
    ["a 12", table(GRID, "0", " ").replace("9 0", "12"), { cause: "not_a_cell", line: 2, value: "12" }],
    ["a −1 for a blank", table(GRID, "-1", ","), { cause: "not_a_cell", line: 1, value: "-1" }],
    ["a word in a cell", table(GRID, "", ",").replace("3", "NaN"), { cause: "not_a_cell", line: 1, value: "NaN" }],
    ["spaces for blanks", table(GRID, " "), { cause: "cell_count", line: 1, count: 3 }],
    ["a field too many", table(GRID, "", ",").replace("9", "9,"), { cause: "cell_count", line: 2, count: 10 }],
    ["eight rows", `\n${lines(GRID).slice(1).join("\n")}`, { cause: "row_count", line: 2, count: 8 }],
    ["numbers over the columns", `123456789\n${table(GRID)}`, { cause: "extra_row", line: 10 }],
    [
      "a rule that may be a row",
      `---------\n${table(`${GRID.slice(0, 72)}000000000`, "-")}`,
      { cause: "extra_row", line: 10 },
    ],
    [
      "ragged lists",
      JSON.stringify([GRID.slice(0, 8), GRID.slice(8)].map((part) => [...part])),
      { cause: "cell_count", line: 1, count: 8 },
    ],
    ["two grids", `${GRID}\n${OTHER}`, { cause: "several_grids", line: 2 }],
    ["a flood of lines", "no\n".repeat(20_000), { cause: "too_many_lines", max: 200 }],
    ["a flood of cells", "1".repeat(60_000), { cause: "cell_count", line: 1, count: 60_000 }],
  ])("refuses %s", (_, text, args) => {
    const refusal = readGrid(text);
    expect(refusal).toMatchObject({ ok: false, kind: "malformed", code: "bad_grid" });
    expect(refusal.args).toEqual(args);
  });

  test("a grid that has lost or gained a cell is never read", () => {
    const slips = fc.tuple(anyGrid, fc.constantFrom("", " ", ", ", "\t"), fc.nat(80), fc.constantFrom([], ["5", "5"]));
    fc.assert(
      fc.property(slips, ([grid, separator, cell, instead]) => {
        const rows = grid.match(/.{9}/g).map((row) => [...row]);
        rows[Math.floor(cell / 9)].splice(cell % 9, 1, ...instead);
        expect(readGrid(rows.map((row) => row.join(separator)).join("\n")).ok).toBe(false);
        expect(readGrid(rows.flat().join(separator)).ok).toBe(false);
      }),
      { numRuns: 500 },
    );
  });

  test("any text gives a grid or a refusal that names its cause", () => {
    const noise = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(...'05.-_x ,;|\t\n#[]"+') }),
    );
    const damaged = fc
      .tuple(fc.constantFrom(...Object.values(layouts)), fc.nat(250), fc.nat(12), noise)
      .map(([write, at, lost, added]) => write(GRID).slice(0, at) + added + write(GRID).slice(at + lost));
    fc.assert(
      fc.property(fc.oneof(noise, damaged), (text) => {
        const result = readGrid(text);
        if (result.ok) expect(result.value.join("")).toMatch(/^\d{81}$/);
        else expect([result.code, typeof result.args.cause]).toEqual(["bad_grid", "string"]);
      }),
      { numRuns: 3000 },
    );
  });
});

describe("many grids", () => {
  test.each(Object.entries(layouts))("%s, with anything or nothing between them", (_, write) => {
    const grids = [GRID, OTHER, BLANK_ENDS, GRID];
    for (const between of ["\n\n", "\nGrid 02\n", "\n\n==========\n"]) {
      expect(readAll(grids.map(write).join(between))).toEqual({ grids });
    }
    // Straight after a grid, a row of empty fields may be a spacer: see the next test.
    const touching = /^[,;"\t]+\n/.test(write(BLANK_ENDS)) ? [BLANK_ENDS, GRID, OTHER] : grids;
    expect(readAll(touching.map(write).join("\n"))).toEqual({ grids: touching });
  });

  test("ten grids with an empty row between them are not taken for eleven", () => {
    const sheet = Array(10)
      .fill(table(GRID, "", ","))
      .join("\n,,,,,,,,\n");
    expect(readAll(sheet)).toEqual({ grids: [GRID], refused: { cause: "empty_row", line: 10 } });
  });

  test("layouts may be mixed", () => {
    const text = Object.values(layouts).map((write) => write(GRID));
    expect(readAll(text.join("\nNext\n")).grids).toEqual(text.map(() => GRID));
  });

  test("a grid is given as soon as its last line is read", () => {
    const reader = new GridReader();
    const counts = [GRID, ...lines(OTHER)].map((line) => unwrap(reader.read(line)).length);
    expect(counts).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
  });

  test("a short grid does not borrow a row from the next", () => {
    const short = lines(GRID).slice(1).join("\n");
    for (const next of [`\n\n${table(OTHER)}`, `\nNext\n${table(OTHER)}`, `\n${OTHER}`]) {
      expect(readAll(`${OTHER}\n${short}${next}`)).toEqual({
        grids: [OTHER],
        refused: { cause: "row_count", line: 2, count: 8 },
      });
    }
  });
});

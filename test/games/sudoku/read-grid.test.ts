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
  const grids = [];
  const reader = new GridReader((cells) => grids.push(cells.replaceAll(".", "0")));
  for (const line of [...text.split("\n"), null]) {
    const fault = line === null ? reader.end() : reader.read(line);
    if (fault) return { grids, refused: { cause: fault.code, ...fault.args } };
  }
  return { grids };
}

test.each([
  ["many values", JSON.stringify({ puzzle: GRID, times: Array(9000).fill(12) }, null, 1)],
  [
    "many strings with digits",
    JSON.stringify({ log: Array(900).fill("Saved 2026-01-02T03:04:05.678Z by player number 12345"), puzzle: GRID }),
  ],
])("reads a grid beside %s, up to the size of a body", (_, text) => {
  expect(read(text)).toBe(GRID);
});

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

  test("empty fields may have row numbers beside them, or Markdown's empty header above", () => {
    for (const grid of [GRID, BLANK_ENDS]) {
      expect(
        read(
          lines(grid, "", ",")
            .map((row, at) => `${at + 1},${row}`)
            .join("\n"),
        ),
      ).toBe(grid);
      const markdown = `${"| ".repeat(10)}\n${"|:-:".repeat(9)}|\n${table(grid, " ", " | ").replace(/.+/g, "| $& |")}`;
      expect(readAll(`${markdown}\n\n${markdown}`)).toEqual({ grids: [grid, grid] });
    }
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
    ["a word in a cell", table(GRID, "", ",").replace("3", "one"), { cause: "not_a_cell", line: 1, value: "one" }],
    ["spaces for blanks", table(GRID, " "), { cause: "spaces_as_blanks", line: 1 }],
    ["a field too many", table(GRID, "", ",").replace("9", "9,"), { cause: "cell_count", line: 2, count: 10 }],
    ["eight rows", `\n${lines(GRID).slice(1).join("\n")}`, { cause: "row_count", line: 2, count: 8 }],
    ["ten rows", `${table(GRID)}\n${OTHER.slice(0, 9)}`, { cause: "extra_row", line: 10 }],
    [
      "row numbers out of order",
      table(GRID, "0", " ").replace(/^/gm, "1 "),
      { cause: "cell_count", line: 1, count: 10 },
    ],
    ["pencil marks", "| 45  4578  3 | 49  2  147 | 6  5789  57 |", { cause: "pencil_marks", line: 1 }],
    ["pencil marks in nine places a cell", "1...5...9".repeat(81), { cause: "pencil_marks", line: 1 }],
    ["JSON that is cut short", `{"a": "${GRID}",\n`, { cause: "bad_json", line: 1 }],
    ["JSON that is too deep", "[".repeat(30_000), { cause: "json_too_deep", line: 1, max: 64 }],
    ["JSON with no grid", '{"moves": ["r1c1=4"]}', { cause: "no_grid" }],
    [
      "a rule that may be a row",
      `---------\n${table(`${GRID.slice(0, 72)}000000000`, "-")}`,
      { cause: "extra_row", line: 10 },
    ],
    [
      "ragged lists",
      JSON.stringify([GRID.slice(0, 8), GRID.slice(8)].map((part) => [...part])),
      { cause: "json_grid", line: 1, path: "$[1]" },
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

  test("a line is given at once, and nine rows when they are known to be whole", () => {
    let count = 0;
    const reader = new GridReader(() => count++);
    const counts = [GRID, JSON.stringify({ GRID }), ...lines(OTHER), ""].map((line) => reader.read(line) ?? count);
    expect(counts).toEqual([1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3]);
  });

  test("a grid with a row too many is not given", () => {
    const refused = { cause: "extra_row", line: 11 };
    expect(readAll(`${OTHER}\n${table(GRID)}\n${GRID.slice(0, 9)}`)).toEqual({ grids: [OTHER], refused });
  });

  test("a first row that counts from 1 to 9 is a label only when exactly nine rows follow", () => {
    const counting = `123456789${GRID.slice(9)}`;
    for (const between of ["\n", "\n\n"]) {
      const grids = [counting, GRID, counting];
      expect(readAll(grids.map((grid) => table(grid)).join(between))).toEqual({ grids });
      expect(readAll(grids.map((grid) => `123456789\n${table(grid)}`).join(between))).toEqual({ grids });
    }
  });

  test.each([
    [`https://example.org/?p=${"3k9z1m7q".repeat(20)}`, "packed_grid"],
    [`3x3:${OTHER.replace(/0+/g, (run) => "abcdefghijk"[run.length - 1])}`, "packed_grid"],
    [`Tuesday ${[...OTHER.slice(1)].join(" ")}`, "cell_count"],
    [`Tuesday ${lines(OTHER).slice(1).join("/")}`, "cell_count"],
  ])("%s is not taken for a title", (line, cause) => {
    expect(readAll(`${GRID}\n${line}\n${GRID}`)).toMatchObject({ grids: [GRID], refused: { cause, line: 2 } });
  });

  test("of a SadMan file only the puzzle is read", () => {
    const text = `#A Me\n[Puzzle]\n${table(GRID, ".")}\n[State]\n${table(SOLVED)}\n[PencilMarks]\n45,478,,\n`;
    expect(readAll(text + text)).toEqual({ grids: [GRID, GRID] });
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

describe("JSON", () => {
  const rowsOf = (grid, blank) => lines(grid).map((row) => [...row].map((cell) => Number(cell) || blank));
  const PROGRESS = SOLVED.slice(0, 20) + GRID.slice(20);
  const EMPTY = "0".repeat(81);

  test.each([
    ["a solution before its puzzle", { solution: rowsOf(SOLVED), puzzle: rowsOf(GRID, null) }, [GRID]],
    ["a position", { link: `/sudoku?givens=${GRID}`, view: { grid: PROGRESS, givens: GRID } }, [GRID]],
    ["an empty grid beside a puzzle", { entries: EMPTY, cells: rowsOf(GRID, "").flat() }, [GRID]],
    ["steps beside a puzzle", { steps: [PROGRESS, SOLVED], start: lines(GRID, ".") }, [GRID]],
    ["lists side by side", { puzzles: [OTHER, GRID], solutions: [OTHER, SOLVED] }, [OTHER, GRID]],
    ["notes and a token", { notes: Array(81).fill(511), id: "3k9z1m7q".repeat(20), puzzle: GRID }, [GRID]],
    ["text in a string", { grid: `Mine\n${table(GRID, "", ",")}` }, [GRID]],
    [
      "ellipses in a string",
      { grid: `${SOLVED.slice(0, 18)}${"…".repeat(21)} is my grid` },
      [SOLVED.slice(0, 18).padEnd(81, "0")],
    ],
    ["puzzles by name", { a: { easy: GRID, hard: OTHER } }, [GRID, OTHER]],
    ["a list, item for item", [GRID, SOLVED, GRID, EMPTY], [GRID, SOLVED, GRID, EMPTY]],
    ["81 puzzles", Array(81).fill(GRID), Array(81).fill(GRID)],
    ["nine puzzles", Array(9).fill(rowsOf(GRID, 0).flat()), Array(9).fill(GRID)],
  ])("%s", (_, value, grids) => {
    for (const indent of [0, 2]) {
      const text = JSON.stringify(value, null, indent);
      expect(readAll(`${text}\n${text}`)).toEqual({ grids: [...grids, ...grids] });
    }
  });

  test.each([
    [{ puzzles: [GRID, OTHER.slice(1), GRID] }, [GRID], "$.puzzles[1]"],
    [[{ puzzle: GRID }, { solution: SOLVED, puzzle: rowsOf(GRID, -1) }], [GRID], "$[1].puzzle"],
    [{ easy: GRID, hard: rowsOf(OTHER, 0).slice(1) }, [], "$.hard"],
    [{ links: ["3k9z1m7q".repeat(20), GRID] }, [], "$.links[0]"],
    [{ cut: [GRID, SOLVED.slice(0, 50)] }, [GRID], "$.cut[1]"],
    [{ cut: [GRID, `Mine\n${lines(SOLVED).slice(0, 5).join("\n")}`] }, [GRID], "$.cut[1]"],
    [{ packed: [GRID, OTHER.replace(/0+/g, (run) => "abcdefghijk"[run.length - 1])] }, [GRID], "$.packed[1]"],
  ])("what is nearly a grid is refused with its place: %#", (value, grids, path) => {
    expect(readAll(`\n${JSON.stringify(value)}`)).toEqual({ grids, refused: { cause: "json_grid", line: 2, path } });
  });

  test("a document may have megabytes on one line, up to the limit", () => {
    expect(readAll(JSON.stringify(Array(6000).fill({ puzzle: GRID, solution: SOLVED }))).grids).toHaveLength(6000);
    expect(readAll(`["${" ".repeat(2 ** 24)}"]`).refused.cause).toBe("json_too_long");
  });
});

test("a grid is found under as many words as a request can hold", () => {
  const grid = "009000003000710020020803900008200150001000400076004800002508090040027000700000200";
  expect(readGrid(`${`${"word, ".repeat(160)}\n`.repeat(60)}${grid}`).value.join("")).toBe(grid);
});

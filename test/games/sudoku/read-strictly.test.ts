// What the reader does not know it must refuse, and never pass over.

import { describe, expect, test } from "vitest";
import { sudoku } from "../../../package/index.ts";
import { GridReader } from "../../../worker/games/sudoku/tools/read-grid.ts";
import { layouts, lines } from "./layouts.ts";

const GRID = "003020600900305001001806400008102900700000008006708200002609500800203009005010300";
const SOLVED = "483921657967345821251876493548132976729564138136798245372689514814253769695417382";

function readAll(text, reading?) {
  const grids = [];
  const reader = new GridReader((cells) => grids.push(cells.replaceAll(".", "0")), reading);
  let fault = null;
  for (const line of text.split("\n")) fault ??= reader.read(line);
  fault ??= reader.end();
  return { grids, cause: fault?.code, ...fault?.args };
}

const rowsOf = (cells, size) => Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
/** What stands between the cells of a row, and between rows. */
const SEPARATORS = ["", " ", ",", "\t", " | "].flatMap((inRow) => ["\n", ";", " "].map((atEnd) => [inRow, atEnd]));
const write = (cells, size, [inRow, atEnd]) =>
  rowsOf(cells, size)
    .map((row) => row.join(inRow))
    .join(atEnd);

describe("a solution with marked digits", () => {
  const punctuation = [..."!\"$%&'()*,-./:;<=>?@[\\]^_`{|}~°’"];
  const marks = [
    ...punctuation.flatMap((mark) => [`#${mark}`, `${mark}#`, `${mark}#${mark}`]),
    ...["(#)", "[#]", "{#}", "<#>", "（#）", "“#”", "**#**", "#\u0332", "#\u20dd"],
  ];
  const marked = (mark, isMarked) =>
    [...SOLVED].map((digit, cell) => (isMarked(cell) ? mark.replace("#", digit) : digit));

  test.each([
    ["the givens", (cell) => GRID[cell] !== "0"],
    ["the other cells", (cell) => GRID[cell] === "0"],
    ["one cell at a box's edge", (cell) => cell === 38],
  ])("on %s is never read as a full grid", (_, isMarked) => {
    const texts = marks.flatMap((mark) => SEPARATORS.map((separators) => write(marked(mark, isMarked), 9, separators)));
    expect(texts.filter((text) => readAll(text).grids.includes(SOLVED))).toEqual([]);
  });

  test("is refused as that, in a list and in JSON too", () => {
    const cells = marked("#!", (cell) => GRID[cell] !== "0");
    const typed = [...SOLVED].map((digit, cell) => (GRID[cell] === "0" ? digit : Number(digit)));
    const texts = [write(cells, 9, [",", ";"]), JSON.stringify({ rows: write(cells, 9, ["", ";"]).split(";") })];
    for (const text of [...texts, JSON.stringify({ typed }), JSON.stringify(rowsOf(typed, 9))]) {
      expect(readAll(`${GRID}\n${text}\n${GRID}`)).toMatchObject({ grids: [GRID], cause: "marked_digits" });
    }
  });

  test("is read when the mark is the same in every row", () => {
    for (const mark of ['"#"', "(#)", "#.", "#\ufe0f\u20e3"]) {
      const cells = [...GRID].map((digit) => (digit === "0" ? "." : mark.replace("#", digit)));
      for (const inRow of [" ", ", "]) expect(readAll(write(cells, 9, [inRow, "\n"]))).toEqual({ grids: [GRID] });
    }
    expect(
      readAll(
        lines(GRID, "0", ",")
          .map((row, at) => `"${at + 1}",${row}`)
          .join("\n"),
      ),
    ).toEqual({ grids: [GRID] });
  });
});

describe("a grid of another size, or of letters", () => {
  /** A valid grid with about every second cell blank. */
  function cellsOf(symbols, blank) {
    const size = symbols.length;
    return Array.from({ length: size * size }, (_, cell) => {
      const isBlank = GRID[(cell * 7) % 81] === "0" && cell % 5 > 0;
      return isBlank ? blank : symbols[(cell + Math.floor(cell / size) * (Math.ceil(Math.sqrt(size)) + 1)) % size];
    });
  }
  const numbers = (size) => Array.from({ length: size }, (_, index) => String(index + 1));
  const kinds = [
    ["4×4", numbers(4)],
    ["6×6", numbers(6)],
    ["16×16", [..."123456789ABCDEFG"]],
    ["16×16", [..."0123456789abcdef"]],
    ["16×16", [..."ABCDEFGHIJKLMNOP"]],
    ["25×25", [..."ABCDEFGHIJKLMNOPQRSTUVWXY"]],
    ["letters", [..."ABCDEFGHI"]],
    ["letters", [..."wordplays"]],
    ["letters", [..."一二三四五六七八九"]],
  ];

  test.each(kinds)("%s in %j stops a list, and is named", (name, symbols) => {
    const size = symbols.length;
    const texts = [".", "0", "_"].flatMap((blank) => {
      const cells = cellsOf(symbols, blank);
      return ["", " ", ",", " | "].map((inRow) => write(cells, size, [inRow, "\n"]));
    });
    for (const text of [...texts, write(cellsOf(symbols, ""), size, [",", "\n"])]) {
      const { grids, cause, sizes } = readAll(`${GRID}\nNext\n${text}\n\n${GRID}`);
      expect(grids, text).toEqual([GRID]);
      if (name === "letters") expect(cause, text).toMatch(/^(other_symbols|stray_character)$/);
      else expect(sizes, text).toContain(size);
    }
  });

  test.each(kinds.slice(0, -1))("%s in %j is not passed over on one line, or in JSON", (_, symbols) => {
    const cells = cellsOf(symbols, ".");
    const rows = rowsOf(cells, symbols.length);
    const values = [cells.join(""), cells, rows, rows.map((row) => row.join(""))];
    const texts = values.map((puzzle) => JSON.stringify([{ puzzle: GRID }, { puzzle }, { puzzle: GRID }]));
    for (const line of [cells.join(""), `Monday ${cells.join("")}`, cells.join(" "), `Monday ${cells.join(" ")}`]) {
      texts.push(`${GRID}\n${line}\n${GRID}`);
    }
    expect(texts.filter((text) => readAll(text).grids.length !== 1)).toEqual([]);
  });

  test("with the numbers 10 to 16 is named", () => {
    expect(readAll(write(cellsOf(numbers(16), "0"), 16, [" ", "\n"]))).toMatchObject({ line: 1, sizes: [4, 16] });
  });

  test("is not seen in titles that happen to be equally long", () => {
    const contents = numbers(9).map((number) => `Puzzle 0${number}`);
    expect(readAll(`${contents.join("\n")}\nEasy\nHard\nEvil\nWild\n${GRID}`)).toEqual({ grids: [GRID] });
    const headed = layouts["letters over the columns"](GRID);
    expect(readAll(Array(9).fill(headed).join("\n")).grids).toHaveLength(9);
  });
});

test("spaces for blanks are refused as that", () => {
  const boxed = lines(GRID, " ").map((row) => `|${row.match(/.../g).join("|")}|`);
  for (const rows of [boxed, lines(GRID, " "), lines(GRID, " ", " "), [GRID.replaceAll("0", " ")]]) {
    expect(readAll(rows.join("\n"))).toEqual({ grids: [], cause: "spaces_as_blanks", line: 1 });
  }
});

/** A puzzle's givens, and the texts that hold them together with a sign of its kind. */
function writtenForms(kind) {
  const puzzle = { seed: "fig", ...kind };
  const position = sudoku.position(puzzle);
  const { givens } = position.view;
  const boards = ["en", "zh"].map((lang) => sudoku.text({ ...puzzle, lang }));
  const documents = [position, position.view, { grid: givens, ...kind }, { board: boards[0] }];
  const json = documents.flatMap((document) => [JSON.stringify(document), JSON.stringify(document, null, 2)]);
  return { givens, texts: [...boards, ...json, `${givens} https://example.com${position.link}`] };
}

test("our own position, text board and link are read", () => {
  const { givens, texts } = writtenForms({});
  for (const text of texts) expect(readAll(text), text).toEqual({ grids: [givens] });
});

test("those of a diagonal Sudoku are read only with its rule, since they have many solutions without it", () => {
  const { givens, texts } = writtenForms({ variant: "diagonal" });
  for (const grid of texts) {
    expect(readAll(grid), grid).toMatchObject({ grids: [], cause: "other_rule" });
    expect(readAll(grid, { diagonals: true }), grid).toEqual({ grids: [givens] });
    expect(() => sudoku.solve({ grid }), grid).toThrow("marks a diagonal Sudoku");
    expect(sudoku.solve({ grid, variant: "diagonal" }).solutions, grid).toBe("one");
  }
});

test.each([{ size: 4 }, { size: 6 }, { variant: "jigsaw" }, { variant: "killer" }])(
  "those of %o are never read",
  (kind) => {
    const puzzle = { seed: "fig", level: "easy", ...kind };
    const cause = kind.size ? "other_size" : "other_variant";
    expect(readAll(JSON.stringify(sudoku.position(puzzle)))).toMatchObject({ grids: [], cause });
    expect(readAll(`${sudoku.text(puzzle)}\n${GRID}`).grids).toEqual([]);
  },
);

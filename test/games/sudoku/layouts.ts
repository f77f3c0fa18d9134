// Ways to write one grid down. Each takes 81 digits, with 0 for a blank.
const rowsOf = (grid, blank) => grid.match(/.{9}/g).map((row) => [...row].map((cell) => (cell === "0" ? blank : cell)));

export const lines = (grid, blank = "0", separator = "") => rowsOf(grid, blank).map((row) => row.join(separator));
export const table = (grid, blank = "0", separator = "") => lines(grid, blank, separator).join("\n");

function inBands(rows, between, around = []) {
  const bands = [0, 3, 6].map((first) => rows.slice(first, first + 3).join("\n"));
  return [...around, bands.join(`\n${between}\n`), ...around].join("\n");
}
const inBoxes = (grid, blank, inside, between) =>
  rowsOf(grid, blank).map((row) => [0, 3, 6].map((first) => row.slice(first, first + 3).join(inside)).join(between));
const framed = (rows, left, right) => rows.map((row) => left + row + right);
const dotted = (grid) => grid.replaceAll("0", ".");

export const layouts = {
  "81 digits": (grid) => grid,
  "81 dots and digits, indented": (grid) => `  ${dotted(grid)} `,
  "81 with stars": (grid) => grid.replaceAll("0", "*"),
  "a name before": (grid) => `puzzle-12: ${grid}`,
  "a number and a rating in CSV": (grid) => `id,grid,rating\n7,"${dotted(grid)}",4.2`,
  "a long hash before": (grid) => `${"3fa9c0de".repeat(8)}\t${grid}`,
  "a comment stuck to the end": (grid) => `${grid}#mine`,
  "a link": (grid) => `https://example.org/sudoku?givens=${grid}&edition=1`,
  "81 numbers with commas": (grid) => [...grid].join(", "),
  "rows with slashes between": (grid) => lines(grid, ".").join("/"),
  "nine rows": (grid) => table(grid),
  "spaces and dashes": (grid) => table(grid, "-", " "),
  "dashes alone": (grid) => table(grid, "-"),
  "en dashes": (grid) => table(grid, "–", " "),
  underscores: (grid) => table(grid, "_"),
  crosses: (grid) => table(grid, "x", " "),
  "question marks": (grid) => table(grid, "?"),
  "three dots turned into an ellipsis": (grid) => table(grid, ".").replaceAll("...", "…"),
  "a Chinese keyboard": (grid) =>
    `数独\n${table(grid, "。", "，").replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)))}`,
  "empty fields": (grid) => table(grid, "", ","),
  "empty fields between tabs": (grid) => table(grid, "", "\t"),
  "quoted fields": (grid) => framed(lines(grid, "", '";"'), '"', '"').join("\n"),
  "a comma after each row": (grid) => framed(lines(grid, "0", ","), "", ",").join("\n"),
  "a spreadsheet with a title and an empty row": (grid) => `Monday,,,,,,,,\n,,,,,,,,\n${table(grid, "0", ",")}`,
  "letters over the columns": (grid) => `A B C D E F G H I\n${table(grid, ".", " ")}`,
  "a number as title": (grid) => `12.\n${table(grid)}`,
  "a title with nine digits": (grid) => `Puzzle 000000123\n${table(grid)}`,
  "a date as title": (grid) => `2026-03-14\n${table(grid)}`,
  "comments between the rows": (grid) => inBands(framed(lines(grid), "", " // row"), "# band"),
  "gaps between boxes": (grid) => inBands(inBoxes(grid, ".", "", " "), ""),
  "rules of nine dashes": (grid) => inBands(inBoxes(grid, ".", "", "|"), "---|---|---", ["---------"]),
  "a ruled frame": (grid) =>
    inBands(framed(inBoxes(grid, "-", " ", " | "), "| ", " |"), "|-------+-------+-------|", [
      "*-----------------------*",
    ]),
  "a frame of dots and colons": (grid) =>
    inBands(framed(inBoxes(grid, ".", " ", " | "), "| ", " |"), ":-------+-------+-------:", [
      ".-------.-------.-------.",
    ]),
  "a box for each cell": (grid) => framed(lines(grid, " ", " │ "), "║ ", " ║").join(`\n╟${"───┼".repeat(8)}───╢\n`),
  Markdown: (grid) => `\`\`\`\n${table(grid, ".", " ")}\n\`\`\``,
  "a nested list on one line": (grid) => JSON.stringify(rowsOf(grid, "0").map((row) => row.map(Number))),
  "a variable in a program": (grid) => `board = [${framed(lines(grid, ".", '", "'), '["', '"]').join(",\n")}];`,
  "floating-point numbers and empty fields": (grid) => table(grid, "", ",").replace(/\d/g, "$&.0"),
  "a title with a number in a spreadsheet": (grid) => `Puzzle 12,,,,,,,,\n${table(grid, "", ",")}`,
  "HoDoKu's library": (grid) => `:0100:4:${dotted(grid).replace(/\.(?=\d)/g, "+5")}:312 415::`,
  "a name before 81 numbers": (grid) => `Monday: ${[...grid].join(" ")}`,
  "letters and numbers around a frame": (grid) =>
    `    1 2 3   4 5 6   7 8 9\n${inBands(
      inBoxes(grid, ".", " ", " | ").map((row, at) => `${"ABCDEFGHJ"[at]} | ${row} | ${"ABCDEFGHJ"[at]}`),
      "  +-------+-------+-------+",
    )}`,
  "a data frame with its index": (grid) =>
    [",0,1,2,3,4,5,6,7,8", ...lines(grid, "0", ",").map((row, at) => `${at},${row}`)].join("\n"),
  "numbered rows": (grid) =>
    lines(grid, ".")
      .map((row, at) => `Row ${at + 1}: ${row}`)
      .join("\n"),
  "NumPy, with None": (grid) => `np.array([${framed(lines(grid, "None", ", "), "[", "]").join(",\n")}], dtype=object)`,
  "an array in C": (grid) => `int grid[9][9] = {${framed(lines(grid, "0", ","), "{", "}").join(",")}};`,
  "indented JSON": (grid) => JSON.stringify({ board: rowsOf(grid, null) }, null, 1),
  "floating-point numbers": (grid) => table(grid, "0", " ").replace(/\d/g, "$&.0"),
};

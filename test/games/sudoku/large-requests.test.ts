// The requests that cost most. Their speed is the benchmark's matter; here each must get its right answer.

import { expect, test } from "vitest";
import { app } from "../../../package/app.ts";

const GRID = "003020600900305001001806400008102900700000008006708200002609500800203009005010300";
const SOLVED = "483921657967345821251876493548132976729564138136798245372689514814253769695417382";
const LOG = "Saved 2026-01-02T03:04:05.678Z\nby player number 12345";
/** A title with room for a grid, which therefore has to be read. */
const ROOMY = `row ${"0 ".repeat(62)}end`;

async function post(path, body) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const response = await app.request(`/v1/sudoku/${path}`, { method: "POST", body: text });
  return { ...(await response.json()), http: response.status };
}

const repeated = (unit) => unit.repeat(Math.floor(65_000 / new TextEncoder().encode(unit).length));
const keyed = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`k${index}`, value]));
const fullWidth = (text) => text.replace(/[!-~]/g, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0));

const ODD_TEXTS = [
  ["one line of full-width digits", repeated("１"), "cell_count"],
  ["one line of emoji", repeated("😀"), "cell_count"],
  ["lines of emoji", repeated("😀😀\n"), "stray_character"],
  ["lines of box drawing", repeated("┼─┼\n"), "too_many_lines"],
  ["empty lines", repeated("\n"), "too_many_lines"],
  ["empty lines in a list", `[${repeated("\n")}1]`, "too_many_lines"],
  ["long titles in full width", repeated(`${"ａｂ１ ".repeat(240)}\n`), "no_grid"],
  ["long titles full of blanks", repeated(`a ${"a… ".repeat(320)} bc 1\n`), "no_grid"],
  ["deep lists", repeated("["), "json_too_deep"],
  ["deep objects", `${'{"a":'.repeat(10_000)}1${"}".repeat(10_000)}`, "json_too_deep"],
  ["a wide object", JSON.stringify(keyed(6000, 1)), "no_grid"],
  ["1,100 strings of digits", JSON.stringify({ list: Array(1100).fill("1".repeat(56)) }), "json_grid"],
  [
    "too many strings with room for a grid",
    JSON.stringify({ list: [...Array(201).fill(ROOMY), GRID] }),
    "too_many_lines",
  ],
];

test.each(ODD_TEXTS)("solve and explain refuse %s", async (_, text, cause) => {
  expect(await post("solve", text)).toMatchObject({ http: 400, code: "bad_grid", args: { cause } });
  expect(await post("explain", text)).toMatchObject({ http: 400, code: "bad_body" });
});

test("solve reads JSON of 10,000 lines, and no more", async () => {
  const spread = (lines) => `{${"\n".repeat(lines - 1)}"puzzle": "${GRID}"}`;
  expect(await post("solve", spread(10_000))).toMatchObject({ http: 200, givens: GRID });
  expect(await post("solve", spread(10_001))).toMatchObject({ args: { cause: "too_many_lines", max: 10_000 } });
});

test.each([
  ["1,000 strings of digits", { ...keyed(1000, "1".repeat(54)), puzzle: GRID }],
  ["a log in the same list", { list: [...Array(900).fill({ log: LOG }), { puzzle: GRID }] }],
  ["200 strings with room for a grid, in the same list", { list: [...Array(200).fill(ROOMY), GRID] }],
  ["400 of them in the same record", { ...keyed(400, ROOMY), puzzle: GRID }],
])("solve finds a puzzle beside %s", async (_, body) => {
  expect(await post("solve", body)).toMatchObject({ http: 200, givens: GRID, solution: SOLVED });
});

test.each([
  ["2,000 moves in full width", 2000, (digit) => `r1c1=${digit}`, (move) => fullWidth(move.toUpperCase())],
  ["779 whole grids", 779, (digit) => digit + GRID.slice(1), (move) => move.replaceAll("0", ".")],
  ["266 whole grids in full width", 266, (digit) => digit + GRID.slice(1), fullWidth],
])("play takes %s", async (_, count, move, typed) => {
  const moves = Array.from({ length: count }, (_, index) => move(index % 10));
  const answer = await post(`play?givens=${GRID}`, { moves: moves.map(typed) });
  expect(answer).toMatchObject({ http: 200, moves, view: { grid: ((count - 1) % 10) + GRID.slice(1) } });
});

test("2,000 whole grids are more than a body holds", async () => {
  const answer = await post(`play?givens=${GRID}`, { moves: Array(2000).fill(GRID) });
  expect(answer).toMatchObject({ http: 413, code: "too_large" });
});

test("a sparse grid in which 1, 5 and 6 have two cells of a box has no solution", async () => {
  const grid = "000005000000601003980000000040500000000106007002000005501000060000000000000000000";
  expect(await post("solve", grid)).toMatchObject({ http: 200, solutions: "none", conflicts: [] });
  expect(await post("explain", { grid })).toMatchObject({ http: 422, code: "no_solution" });
  expect(await post(`play?givens=${grid}`, { moves: [] })).toMatchObject({ http: 422, code: "no_solution" });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sudoku } from "../../../worker/games/sudoku/game.ts";
import { isSolved, play as playOnView } from "../../../worker/games/sudoku/rules/moves.ts";
import { ask, attempt, detailOf, unwrap } from "../../support.ts";
import { table } from "./layouts.ts";
import { clashes, digitsOf, isSolutionOf } from "./plain.ts";

const { position, play, solution, solve, svg, text } = sudoku.operations;
const seed = "banana";
const givens = "009000003000710020020803900008200150001000400076004800002508090040027000700000200";
const SOLVED = "869452713354719628127863945438276159291385476576194832612548397943627581785931264";
const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

describe("moves", () => {
  test("a digit is written, replaced and cleared, in any spelling", () => {
    const after = (...moves) => ask(play, { givens, moves });
    expect(after("R1 C2 = ５", "r01c1=4")).toMatchObject({ moves: ["r1c2=5", "r1c1=4"], status: "playing" });
    expect(after("r1c2=5", "r1c1=4", "r1c2=8").view.grid).toBe(`48${givens.slice(2)}`);
    expect(after("r1c2=5", "r1c2=0").view).toEqual(after().view);
  });

  test.each([
    ["r1c3=9", "given_cell", { cell: "r1c3", digit: 9 }],
    ["r1c3=0", "given_cell", { cell: "r1c3", digit: 9 }],
    ["r0c1=1", "off_board", { cell: "r0c1" }],
    ["r1c10=1", "off_board", { cell: "r1c10" }],
    ["r1c1=10", "bad_move", { cause: "not_a_move", move: "r1c1=10" }],
    ["r1c1", "bad_move", { cause: "not_a_move", move: "r1c1" }],
  ])("%s is refused with %s", (move, code, args) => {
    expect(attempt(play, { givens, moves: ["r1c1=1", move] })).toMatchObject({
      kind: "forbidden",
      code,
      args,
      moveIndex: 1,
    });
  });

  test("any text is a move or a refusal", () => {
    const texts = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^r\d{0,30}c?\d{0,3}=?\d{0,2}$/));
    fc.assert(
      fc.property(texts, (move) => {
        const result = attempt(play, { givens, moves: [move] });
        expect(result.ok ? result.value.moves[0] : result.code).toMatch(
          /^(r[1-9]c[1-9]=\d|bad_move|off_board|given_cell)$/,
        );
      }),
      { numRuns: 1000 },
    );
  });

  test("the board's own rules agree with the server, and conflicts with a plain search", () => {
    const anyMove = fc.tuple(fc.nat(80), fc.nat(9)).map(([cell, digit]) => `${nameOf(cell)}=${digit}`);
    fc.assert(
      fc.property(fc.array(anyMove, { maxLength: 40, size: "max" }), (tried) => {
        let { view } = ask(position, { givens });
        const moves = [];
        for (const move of tried) {
          const next = playOnView(view, move);
          if (next.ok) [view] = [next.value, moves.push(move)];
          else expect(attempt(play, { givens, moves: [move] })).toMatchObject(next);
        }
        expect(ask(play, { givens, moves }).view).toEqual(view);
        expect(view.conflicts).toEqual(clashes(digitsOf(view.grid)).map(nameOf));
        expect(view.blanks).toBe(digitsOf(view.grid).filter((digit) => digit === 0).length);
      }),
      { numRuns: 30 },
    );
  });

  test("only the right grid wins", () => {
    const { moves, grid } = ask(solution, { seed });
    const won = ask(play, { seed, moves });
    expect([won.status, won.view.grid, isSolved(won.view)]).toEqual(["won", grid, true]);
    const slip = moves[0].replace(/\d$/, (digit) => (digit % 9) + 1);
    const full = ask(play, { seed, moves: [slip, ...moves.slice(1)] });
    expect([full.status, full.view.blanks, isSolved(full.view)]).toEqual(["playing", 0, false]);
  });

  test("the example moves are right", () => {
    expect(ask(solution, { seed }).moves).toEqual(expect.arrayContaining(sudoku.exampleMoves));
  });
});

describe("a puzzle of one's own", () => {
  test("has no seed and one spelling", () => {
    const own = ask(position, { givens: givens.replaceAll("0", ".") });
    expect([own.seed, own.options, own.link]).toEqual([null, { givens }, `/sudoku?edition=1&givens=${givens}`]);
    expect(ask(solution, { givens }).grid).toBe(SOLVED);
  });

  test.each([
    [{ givens: givens.slice(1) }, "bad_parameter", { cause: "givens_length", length: 80 }],
    [{ givens: givens.replace("0", "x") }, "bad_parameter", { cause: "givens_character", character: "x" }],
    [{ givens, level: "medium" }, "bad_parameter", { cause: "cannot_go_together", other: "level" }],
    [{ givens: `9${givens.slice(1)}` }, "no_solution", { conflicts: ["r1c1", "r1c3"] }],
    [{ givens: `1${givens.slice(1)}` }, "no_solution", { conflicts: [] }],
    [{ givens: SOLVED.replace(/[12]/g, "0") }, "many_solutions", {}],
  ])("%j is refused", (input, code, args) => {
    expect(attempt(position, input)).toMatchObject({ code, args });
  });
});

describe("solve", () => {
  test("takes text, a list or rows", () => {
    const rows = givens.match(/.{9}/g).map(digitsOf);
    for (const grid of [table(givens, ".", " "), rows.flat(), rows]) {
      expect(ask(solve, { grid })).toMatchObject({
        givens,
        solutions: "one",
        solution: SOLVED,
        second: null,
        level: "hard",
      });
    }
    for (const grid of [rows.slice(1), rows.flat().with(0, 10), 5]) {
      expect(attempt(solve, { grid })).toMatchObject({ code: "bad_body" });
      expect(detailOf(attempt(solve, { grid }))).toMatch(/^In grid/);
    }
    expect(attempt(solve, { grid: "123" })).toMatchObject({ kind: "malformed", code: "bad_grid" });
  });

  test("rates only a grid with one solution", () => {
    const unrated = { level: null, rating: null };
    expect(ask(solve, { grid: SOLVED })).toMatchObject({ solutions: "one", level: "easy", rating: 0 });
    expect(ask(solve, { grid: `9${givens.slice(1)}` })).toMatchObject({
      solutions: "none",
      solution: null,
      conflicts: ["r1c1", "r1c3"],
      ...unrated,
    });
    const open = SOLVED.replace(/[12]/g, "0");
    const many = ask(solve, { grid: open });
    expect(many).toMatchObject({ solutions: "many", ...unrated });
    expect(many.second).not.toBe(many.solution);
    for (const grid of [many.solution, many.second]) expect(isSolutionOf(digitsOf(open), digitsOf(grid))).toBe(true);
  });
});

describe("pictures", () => {
  const moves = ["r1c1=9"];

  test("the text names conflicts, and can be pasted back", () => {
    const drawn = unwrap(attempt(text, { givens, moves }));
    expect(drawn).toContain("Conflicts: r1c1 r1c3");
    expect(ask(solve, { grid: drawn }).givens).toBe(`9${givens.slice(1)}`);
  });

  test("the drawing shows the grid's digits and no others", () => {
    const digits = [...unwrap(attempt(svg, { givens, moves })).matchAll(/>(\d)<\/text>/g)].map(([, digit]) => digit);
    expect(digits.join("")).toBe(`9${givens.replaceAll("0", "")}`);
  });
});

test("with rate=false a grid is solved, and not rated", () => {
  const rated = ask(solve, { grid: givens });
  expect(rated.rating).toBeGreaterThan(0);
  expect(ask(solve, { grid: givens, rate: false })).toEqual({ ...rated, level: null, rating: null });
});

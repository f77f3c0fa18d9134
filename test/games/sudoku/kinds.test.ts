import { describe, expect, test } from "vitest";
import { sudoku } from "../../../worker/games/sudoku/game.ts";
import { generateKind } from "../../../worker/games/sudoku/generate/kinds.ts";
import { ALL_RULES, BASICS, deduce, PATTERNS } from "../../../worker/games/sudoku/logic/deduce.ts";
import { Notes } from "../../../worker/games/sudoku/logic/notes.ts";
import { gridOf } from "../../../worker/games/sudoku/rules/grid.ts";
import { shapeOf } from "../../../worker/games/sudoku/rules/shape.ts";
import { solveShaped } from "../../../worker/games/sudoku/solver/any-shape.ts";
import { Random } from "../../../worker/kit/random.ts";
import { ask, attempt } from "../../support.ts";
import { checkKind, KINDS, kindSets } from "./kind-guarantees.ts";
import { boardOf, marksOf, narrowed, solutionsOf, TIERS, upTo } from "./plain-kinds.ts";

const { position, play, solution, solve, explain, svg, text } = sudoku.operations;

test.each(kindSets)("%j keeps its promises, and has a puzzle to fall back on", (options) => {
  checkKind("promise", options);
  expect(generateKind({ size: 9, ...options }, Random.from).givens).toContain(0);
});

test.each(KINDS)("%j has fewer givens and cages at each level", (kind) => {
  const [easy, medium, hard] = ["easy", "medium", "hard"].map((level) =>
    upTo(10)
      .map((seed) => ask(position, { seed: String(seed), level, ...kind }).view)
      .reduce((clues, { givens, cages }) => clues + givens.replaceAll("0", "").length + cages.length, 0),
  );
  expect([easy > medium, medium > hard]).toEqual([true, true]);
});

test("an easy 4 × 4 shows every digit, and needs only the last cell of a house", () => {
  for (const seed of upTo(30).map(String)) {
    const { givens } = ask(position, { seed, size: 4, level: "easy" }).view;
    const { hints } = ask(explain, { grid: givens, puzzle: { size: 4 } });
    expect([new Set(givens).size, hints.map(({ reason }) => reason.code)]).toEqual([5, Array(7).fill("last_cell")]);
  }
});

// The generators rest on where the rules get stuck, so that must not depend on their order or their shortcuts.
test.each(KINDS.slice(1))("on %j the rules get stuck where the slow ones do", (kind) => {
  for (const seed of upTo(2).map(String)) {
    const { view } = ask(position, { seed, level: "hard", ...kind });
    // With a given or two fewer, or two cages as one, even all of the rules mostly get stuck.
    const givens = view.givens.replace(/[1-9]/, "0");
    const { grid } = ask(solution, { seed, level: "hard", ...kind });
    const digitsIn = ({ cells }) => cells.map((name) => grid[boardOf(view).cellAt(name)]);
    const [first, ...rest] = view.cages;
    const other = rest.find((cage) => digitsIn(cage).every((digit) => !digitsIn(first).includes(digit)));
    const joined = other && { sum: first.sum + other.sum, cells: [...first.cells, ...other.cells] };
    const layout = { ...view, cages: joined ? [joined, ...rest.filter((cage) => cage !== other)] : view.cages };
    const [board, notes] = [boardOf(layout), new Notes(shapeOf(layout))];
    for (const [name, tier] of Object.entries({ basics: BASICS, patterns: PATTERNS, all: ALL_RULES })) {
      notes.load([...givens].map(Number));
      deduce(notes, tier);
      const left = [...notes.masks].map((mask, cell) =>
        board.digits.filter((digit) => notes.grid[cell] === digit || mask & (1 << (digit - 1))),
      );
      expect(left, `${seed} ${name}`).toEqual(narrowed(board, marksOf(board, givens), TIERS[name]));
    }
  }
});

describe("options", () => {
  test("size=9 is the same as none, and conflicts with nothing", () => {
    for (const options of [{ symmetry: "none" }, { technique: "kite" }, { variant: "jigsaw" }]) {
      expect(ask(position, { seed: "a", size: 9, ...options })).toEqual(ask(position, { seed: "a", ...options }));
    }
  });

  test("they come last in a link, and leave symmetry out", () => {
    const { options, link } = ask(position, { seed: "a", variant: "killer", size: 6, level: "hard" });
    expect(options).toStrictEqual({ level: "hard", size: 6, variant: "killer" });
    expect(link).toBe("/sudoku?seed=a&edition=1&level=hard&size=6&variant=killer");
  });

  test.each([
    [{ seed: "a", size: 4, variant: "killer" }, "variant_size"],
    [{ seed: "a", size: 6, level: "diabolical" }, "classic_level"],
    [{ seed: "a", variant: "jigsaw", symmetry: "rotational" }, "cannot_go_together"],
    [{ seed: "a", size: 6, technique: "kite" }, "cannot_go_together"],
    [{ givens: "0".repeat(81), variant: "killer" }, "givens_variant"],
    [{ givens: "0".repeat(16) }, "givens_length"],
    [{ givens: "5".padEnd(16, "0"), size: 4 }, "unknown_digit"],
  ])("%j is refused as %s", (options, cause) => {
    expect(attempt(position, options)).toMatchObject({ code: "bad_parameter", args: { cause } });
  });
});

describe("a grid of one's own", () => {
  test("has as many solutions as the slow solver finds", () => {
    const random = Random.from("own grids");
    const codes = new Set();
    for (const kind of [{ size: 4 }, { size: 6 }, { size: 6, variant: "diagonal" }, { variant: "diagonal" }]) {
      for (const seed of upTo(8).map(String)) {
        const { view } = ask(position, { seed, ...kind });
        const givens = [...view.givens].with(random.below(view.givens.length), random.below(view.size + 1)).join("");
        const found = solutionsOf(boardOf(view), givens);
        const answer = attempt(solution, { givens, ...kind });
        expect(answer.value?.grid ?? answer.code, givens).toBe(
          ["no_solution", found[0], "many_solutions"][found.length],
        );
        codes.add(answer.code);
      }
    }
    expect(codes.size).toBe(3);
  });

  test("solve heeds the diagonals, and then gives no rating", () => {
    const puzzle = { seed: "a", variant: "diagonal" };
    const grid = ask(position, puzzle).view.givens;
    expect(ask(solve, { grid }).solutions).toBe("many");
    const answer = ask(solve, { grid, variant: "diagonal" });
    expect(answer).toMatchObject({ solutions: "one", solution: ask(solution, puzzle).grid, level: null, rating: null });
    const twice = ask(solve, { grid: `1${"0".repeat(79)}1`, variant: "diagonal" });
    expect(twice).toMatchObject({ solutions: "none", conflicts: ["r1c1", "r9c9"] });
  });

  test("explain refuses a grid that is not its puzzle's", () => {
    const puzzle = { seed: "a", size: 6, variant: "killer" };
    const codeOf = (body) => attempt(explain, { puzzle, ...body }).code;
    expect(codeOf({ grid: "11".padEnd(36, "0") })).toBe("no_solution");
    expect(codeOf({ grid: "0".repeat(81) })).toBe("bad_body");
    expect(codeOf({ grid: "0".repeat(36), puzzle: { ...puzzle, seed: null } })).toBe("bad_body");
    expect(codeOf({ grid: "0".repeat(16), puzzle: { ...puzzle, size: 4 } })).toBe("bad_body");
  });

  test("explain takes a position's options, names any other field, and tells the size from the grid", () => {
    const { seed, edition, options, view } = ask(position, { seed: "a", size: 6 });
    const { hints } = ask(explain, { grid: view.grid, puzzle: { seed, edition, ...options } });
    expect(ask(explain, { grid: view.grid }).hints).toEqual(hints);
    const nested = attempt(explain, { grid: view.grid, puzzle: { seed, options } });
    expect(nested).toMatchObject({ code: "bad_body", args: { field: "puzzle", unknown: "options" } });
    const classic = ask(position, { seed: "a", level: "easy" });
    expect(attempt(explain, { grid: classic.view.grid, puzzle: classic.options }).ok).toBe(true);
  });

  test.each([
    "670000000000000047000000000000000300000080000000000000700600100000000008000000670",
    "000002400000000000500000000000030000000000000000000000000060004000000000004050000",
  ])("the search of a sparse diagonal grid does not get lost in %s", (grid) => {
    expect(solveShaped(gridOf(grid), shapeOf({ diagonals: true }), 20_000)).not.toBeNull();
  });
});

describe("boards", () => {
  test.each(KINDS)("%j is won by its solution, and its picture has its digits and sums", (kind) => {
    const puzzle = { seed: "a", ...kind };
    const { moves, grid } = ask(solution, puzzle);
    const { status, view } = ask(play, { ...puzzle, moves });
    const numbers = Array.from(ask(svg, { ...puzzle, moves }).matchAll(/>(\d+)<\/text>/g), ([, number]) => number);
    expect([status, numbers]).toEqual(["won", [...view.cages.map(({ sum }) => String(sum)), ...grid]]);
  });

  test.each(["jigsaw", "killer"])("the walls of a %s's text are where its regions or cages end", (variant) => {
    const { view } = ask(position, { seed: "a", variant, level: "easy" });
    const lines = ask(text, { seed: "a", variant, level: "easy" }).split("\n");
    const { cages } = boardOf(view);
    const partOf = (cell) => cages.find(({ cells }) => cells.includes(cell)) ?? view.regions[cell];
    for (const cell of upTo(81)) {
      const [line, at] = [2 * Math.floor(cell / 9) + 1, 4 * (cell % 9)];
      const top = lines[line - 1].slice(at + 1, at + 4);
      expect([lines[line][at + 2], /[|#]/.test(lines[line][at]), /[-=]/.test(top), top.replace(/\D/g, "")]).toEqual([
        view.givens[cell].replace("0", "."),
        cell % 9 === 0 || partOf(cell) !== partOf(cell - 1),
        partOf(cell) !== partOf(cell - 9),
        partOf(cell).cells?.[0] === cell ? String(partOf(cell).sum) : "",
      ]);
    }
  });
});

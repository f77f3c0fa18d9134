import { expect, test, vi } from "vitest";
import { sudoku } from "../../../../package/index.ts";
import { fetchPuzzles, linkOf, readLayout } from "../../../../web/games/sudoku/screens/booklet.ts";

// The engine answers in the API's place, but gives the first puzzle again for two of the seeds.
vi.mock("../../../../web/games/sudoku/locales/index.ts", () => ({}));
vi.mock("../../../../web/shell/api.ts", async () => {
  const { sudoku } = await import("../../../../package/index.ts");
  const repeating = (query) => (["fig-3", "fig-3-2", "fig-9"].includes(query.seed) ? { ...query, seed: "fig" } : query);
  const answer = (operation) => async (query) => sudoku[operation]({ ...repeating(query), size: Number(query.size) });
  return { api: { sudoku: { position: answer("position"), solution: answer("solution") } } };
});

const planOf = (parameters, query = {}) => ({ ...readLayout(new URLSearchParams(parameters)).value, query });
const seedsOf = (puzzles) => puzzles.map(({ seed }) => seed);

test("a book of 500 has no puzzle twice, and the others keep their seeds", async () => {
  const puzzles = await fetchPuzzles(planOf("count=500", { seed: "fig", size: "4", level: "hard" }), () => true);
  expect(new Set(puzzles.map(({ view }) => view.givens)).size).toBe(500);
  expect(seedsOf(puzzles.slice(0, 4))).toEqual(["fig", "fig-2", "fig-3-3", "fig-4"]);
  expect(puzzles[2].solution).toBe(sudoku.solution({ seed: "fig-3-3", size: 4, level: "hard" }).grid);
});

test("killers with no givens are told apart by their cages, and a variant rises through its three levels", async () => {
  const query = { seed: "plum", size: "6", variant: "killer", level: "rising" };
  const puzzles = await fetchPuzzles(planOf("count=6&solutions=false", query), () => true);
  expect(puzzles.map(({ options }) => options.level).join()).toBe("easy,easy,medium,medium,hard,hard");
  expect(seedsOf(puzzles).slice(3)).toEqual(["plum-4", "plum-5", "plum-6"]);
  expect(puzzles.filter(({ solution }) => solution)).toEqual([]);
});

test("a booklet's link holds all of its layout, and a wrong value is refused by name", () => {
  const plan = planOf({ count: "7", first: "101", per: "6", title: "A & B <i>", qr: "False", pupil: "true" });
  expect(plan).toMatchObject({ first: 101, title: "A & B <i>", parts: { qr: false, pupil: true } });
  expect(planOf(linkOf(plan).split("?")[1])).toEqual(plan);
  const wrong = ["count=501", "count=0", "first=0", "first=1e3", "per=3", "credit=no", "seeds="];
  expect(wrong.map((text) => readLayout(new URLSearchParams(text)).args.parameter)).toEqual(
    wrong.map((text) => text.split("=")[0]),
  );
});

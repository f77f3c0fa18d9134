import { expect, test } from "vitest";
import { checkParameters } from "../../worker/kit/parameters.ts";
import { lacksSeed, namePuzzle, puzzleParameters } from "../../worker/kit/puzzle.ts";
import { puzzleSchema } from "../../worker/kit/reference.ts";
import * as z from "../../worker/kit/zod.ts";

const nim = {
  id: "nim",
  editions: [1],
  options: {
    size: z.withDefault(z.int(), 5),
    take: z.withDefault(z.int(), 3),
    shape: z.optional(z.string()),
    heaps: z.optional(z.string()),
  },
  excludes: { shape: ["size"], heaps: ["seed", "size", "shape"] },
};
const name = (given) => namePuzzle(nim, checkParameters(puzzleParameters(nim), given).value, given);

test.each([
  [{ seed: "fig" }, { size: 5, take: 3 }, "/nim?seed=fig&edition=1"],
  [{ seed: "fig", shape: "ring" }, { take: 3, shape: "ring" }, "/nim?seed=fig&edition=1&shape=ring"],
  [{ heaps: "1-2", take: 2 }, { take: 2, heaps: "1-2" }, "/nim?edition=1&take=2&heaps=1-2"],
])("what %j excludes is missing from its options and link", (given, options, link) => {
  const puzzle = name(given).value;
  expect(puzzle).toEqual({ game: "nim", edition: 1, seed: given.seed ?? null, options, link });
  expect(puzzleSchema(nim).parse(puzzle)).toEqual(puzzle);
});

test.each([
  [{ seed: "fig", shape: "ring", size: 5 }, "shape", "size"],
  [{ seed: "fig", heaps: "1-2" }, "heaps", "seed"],
  [{ shape: "ring", heaps: "1-2" }, "heaps", "shape"],
])("%j is refused, with both names", (given, parameter, other) => {
  expect(name(given)).toMatchObject({ code: "bad_parameter", parameter, args: { cause: "cannot_go_together", other } });
});

test("only an option that excludes the seed stands in for it", () => {
  expect([{}, { shape: "ring" }, { heaps: "1" }].map((given) => lacksSeed(nim, given))).toEqual([true, true, false]);
});

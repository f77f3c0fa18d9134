import { expect, test } from "vitest";
import { setDaily } from "../../worker/kit/site.ts";

const site = { series: "bugle", daily: { sudoku: [null, null, null, null, null, { variant: "killer" }, null] } };
const game = { id: "sudoku", options: ["level", "variant"] };

// 2027-01-09 is a Saturday.
test.each([
  ["2027-01-09", "", "seed=bugle-2027-01-09&edition=1&variant=killer"],
  ["2027-01-10", "", "seed=bugle-2027-01-10&edition=1"],
  ["2027-01-09", "level=hard", "level=hard&seed=bugle-2027-01-09&edition=1"],
  ["2027-01-09", "seed=club&lang=zh", "seed=club-2027-01-09&lang=zh&edition=1&variant=killer"],
])("on %s the daily with %j is %s", (date, given, expected) => {
  const query = new URLSearchParams(given);
  setDaily(query, site, game, date);
  expect(String(query)).toBe(expected);
});

import { expect, test } from "vitest";
import { comboAfter, LEVELS, NO_COMBO, nextLevel, totalOf } from "../../../../web/games/tilelink/run/levels.ts";
import { canvasOf, layoutOf } from "../../../../web/games/tilelink/screens/canvas.ts";
import { LAYOUTS } from "../../../../worker/games/tilelink/rules/layouts.ts";

const cleared = (shufflesLeft) => ({ cleared: true, pairs: 18, bonus: 5, shufflesLeft });

test("edition 1 keeps its levels", () => {
  expect(LEVELS.map(({ rows, cols, kinds, gravity }) => `${rows}x${cols}/${kinds} ${gravity}`).join(", ")).toBe(
    "6x6/8 none, 6x6/8 down, 8x6/10 left, 8x8/18 split_vertical, 10x8/26 split_horizontal, 8x8/15 meet_vertical, " +
      "10x8/18 meet_horizontal, 10x8/24 shear_horizontal, 10x8/26 shear_vertical, 10x8/30 outward, 10x8/12 inward",
  );
});

test("shuffles carry over, with one more for each level, up to five", () => {
  const lives = [[], [cleared(0)], [cleared(0), cleared(3)], [cleared(5)]].map(
    (all) => nextLevel(all).options.shuffles,
  );
  expect(lives).toEqual([2, 1, 4, 5]);
});

test("a run ends at a level that is not cleared, whose pairs still count, or after the eleventh", () => {
  const lost = [cleared(1), cleared(0), { cleared: false, pairs: 7, bonus: 15, shufflesLeft: 0 }];
  expect([nextLevel(lost), totalOf(lost)]).toEqual(["lost", 285 + 385 + 85]);
  expect(nextLevel(Array(11).fill(cleared(1)))).toBe("won");
});

test.each([
  ["quick pairs add 5, 10 and so on, up to 25", [0, 1, 2, 3, 4, 5, 6], 100],
  ["a pause of over three seconds ends it", [0, 3, 6.1, 7], 10],
  ["a hint ends it", [0, 1, "hint", 2, 3], 10],
  ["a shuffle ends it", [0, 1, "shuffle", 2, 3], 10],
])("a combo: %s", (_, events, bonus) => {
  let [combo, hints] = [NO_COMBO, 0];
  for (const event of events) {
    if (event === "hint") hints++;
    else if (event === "shuffle") combo = comboAfter(combo, event, combo.at, hints);
    else combo = comboAfter(combo, "r1c1-r1c2", 1e12 + 1000 * event, hints);
  }
  expect(combo.bonus).toBe(bonus);
});

test.each([...Object.values(LAYOUTS), "11-00", "10-10", "101-000-101", `${"1".repeat(30)}-${"01".repeat(15)}`])(
  "the editor gives back the shape %s",
  (layout) => expect(layoutOf(canvasOf(layout.split("-")))).toBe(layout),
);

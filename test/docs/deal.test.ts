import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { doudizhu } from "../../package/index.ts";

const SEEDS = ["斗地主", "f".repeat(64), ...Array.from({ length: 30 }, (_, i) => `table-${i}`)];

test.each([0, 1, 2, 5, 12])("Python deals the same cards by the manual's steps, with %i bombs", (bombs) => {
  const printed = execFileSync("python3", ["test/docs/deal.py", String(bombs), ...SEEDS], { encoding: "utf8" });
  const dealt = SEEDS.map((seed) => doudizhu.deal({ seed, bombs })).map(({ hands, kitty }) => ({ hands, kitty }));
  expect(printed.trim().split("\n").map(JSON.parse)).toEqual(dealt);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shelvedSaves } from "../../web/shell/saves/saves.ts";
import { rivalsIn } from "../../web/shell/sharing/challenge.ts";
import { writeItem } from "../../web/shell/store/storage.ts";

const items = JSON.parse(readFileSync("test/golden/items-format-1.json", "utf8"));
for (const [key, value] of Object.entries(items)) writeItem(key, JSON.stringify(value));

test("the shelf's rows of format 1 are read whole", () => {
  const [begun, ...finished] = shelvedSaves().values();
  expect(begun).toMatchObject({
    startedOn: "2026-01-01",
    changedAt: 1767225600000,
    seconds: 40,
    hints: 1,
    begun: true,
  });
  expect(finished.map(({ outcome }) => outcome)).toEqual([
    { status: "won", seconds: 75, hints: 0, score: 4 },
    { status: "won", seconds: 90, hints: 2, score: 90, firstTry: false },
    { status: "lost", seconds: 30, hints: 0, score: 30, firstTry: true, gaveUp: true },
  ]);
});

test("a stored challenge of format 1 tells the friends' results from the player's own", () => {
  expect(rivalsIn({ link: "/bulls?seed=banana&edition=1" })).toMatchObject([{ name: "小明", score: 4 }]);
});

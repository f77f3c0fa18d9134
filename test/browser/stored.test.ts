// The fixture is all that a browser stored while it played release 1.1.0. Every later release must open it.

import { expect, test } from "vitest";
import { bulls } from "../../package/index.ts";
import { fingerprint } from "../../web/shell/fingerprint.ts";
import { currentAt } from "../../web/shell/history/attempt.ts";
import storage from "../golden/storage-1.1.0.json";
import { awaitTurn } from "./doudizhu-table.ts";
import { label } from "./sudoku-support.ts";
import { button, giveUp, open, savedGame, storedHistory, visit } from "./support.ts";

const GAME = "sameseed:game:";
const links = Object.keys(storage)
  .filter((key) => key.startsWith(GAME) && !key.includes("/stage/"))
  .map((key) => key.slice(GAME.length));

async function withStorage() {
  const page = await open("/archive");
  await page.evaluate((items) => Object.assign(localStorage, items), storage);
  return page;
}

async function afterBackup() {
  const old = await visit(await withStorage(), "/archive");
  await button(old, "Move to another device").click();
  const [download] = await Promise.all([old.waitForEvent("download"), button(old, "Save a file").click()]);
  const page = await open("/archive");
  await button(page, "Bring records here").click();
  await page.getByLabel("Choose the file").setInputFiles(await download.path());
  await button(page, "Merge").click();
  await page.getByText("Your records are here").waitFor();
  return page;
}

test.each([
  ["as it is", withStorage],
  ["through a backup", afterBackup],
])("what release 1.1.0 stored opens whole, %s", async (_, prepare) => {
  const page = await prepare();
  expect(links).toHaveLength(7);
  for (const link of links) {
    const { moves, notes } = JSON.parse(storage[GAME + link]);
    expect(await savedGame(await visit(page, link))).toMatchObject({ moves, notes });
    expect(await page.getByText("A copy of it has been kept").count()).toBe(0);
  }

  await visit(page, "/sudoku?seed=kept&technique=x_wing");
  expect(await label(page, "r1c3")).toBe("Notes 3 7, row 1, column 3");
  await visit(page, "/tilelink/run?seed=kept&timer=on");
  expect(await page.locator(".points").textContent()).toBe("45 points");
  await awaitTurn(await visit(page, "/doudizhu/match?seed=evening&bot=easy"));
  expect(await page.locator(".seat .total").allTextContents()).toEqual(["+24", "+24", "−48"]);
  expect(await page.locator("[data-card]").count()).toBe(19);
  await button(page, "Menu").click();
  const switches = [/Quick bots/, /Pass for me/, /Sound/].map((name) =>
    button(page, name).getAttribute("aria-pressed"),
  );
  expect(await Promise.all(switches)).toEqual(["true", "false", "false"]);
  expect(await (await visit(page, "/sudoku/school")).locator(".solved").count()).toBe(1);

  // A changed identity would make the old map of tries miss its puzzle.
  for (const link of links.filter((link) => !/match|run/.test(link))) {
    await giveUp(await visit(page, link));
    const { puzzle } = currentAt(await storedHistory(page), link);
    const owner = JSON.parse(storage["sameseed:tries"])[puzzle.slice(0, 8)];
    // The school had shown the Sudoku.
    const expected = link.startsWith("/sudoku") ? ["", false] : [fingerprint(link), true];
    expect([owner, (await savedGame(page)).outcome.firstTry]).toEqual(expected);
  }
});

test("a game or a match that an old release saw played to its end a second time is not listed as unfinished", async () => {
  const outcome = { status: "won", seconds: 90, hints: 0, score: 5, firstTry: true };
  const again = (moves, notes = null) =>
    JSON.stringify({
      ...JSON.parse(storage[GAME + links[0]]),
      moves,
      undone: [],
      notes,
      seconds: 7,
      hints: 0,
      outcome,
    });
  const played = ["1.0", "2.0", "3.0"].map((label) => ({ label, seconds: 2, hints: 0, result: [2, -1, -1] }));
  const page = await open("/archive");
  await page.evaluate((items) => Object.assign(localStorage, items), {
    [`${GAME}/bulls?seed=fig&edition=1`]: again(bulls.solution({ seed: "fig" }).moves),
    [`${GAME}/bulls?seed=banana&edition=1`]: again(["0123"]),
    [`${GAME}/doudizhu/match?seed=fig&edition=1&bot=easy`]: again(["1.0"], { run: 1, tries: 2, at: 2, played }),
  });
  await visit(page, "/");
  const listed = () => page.locator(".unfinished li small").allTextContents();
  await expect.poll(listed).toEqual([expect.stringContaining("banana")]);
  const ends = [...(await storedHistory(page)).values()].flatMap(({ device, end }) => (device && end?.how) || []);
  expect(ends).toEqual(["won", "won"]);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addDays } from "../../web/shell/calendar.ts";
import { pack } from "../../web/shell/packing.ts";
import { withFragment } from "../../web/shell/sharing/fragment.ts";
import { api, button, expectAccessible, newPhone, open, outcomeOf, visit } from "./support.ts";

const today = new Date().toISOString().slice(0, 10);
const [secret] = (await api.bulls.solution({ seed: `daily-${addDays(today, -364)}` })).moves;
const dailyOn = (date) => `/bulls?seed=daily-${date}&edition=1`;

const won = (startedOn, score, moves) => ({
  ...{ format: 1, moves, undone: [], notes: {}, seconds: 60, hints: 0, startedOn, changedAt: Date.parse(startedOn) },
  outcome: { status: "won", seconds: 60, hints: 0, score },
});

/** A win on each of 365 days. The oldest took one guess, and the others from three to seven. */
const YEAR = Object.fromEntries(
  Array.from({ length: 365 }, (_, ago) => {
    const date = addDays(today, -ago);
    return [dailyOn(date), ago === 364 ? won(date, 1, [secret]) : won(date, 3 + (ago % 5), ["0123"])];
  }),
);

async function archiveWith(saves, options = {}) {
  const page = await open("/archive", {
    timezoneId: "UTC",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  await page.evaluate((all) => {
    for (const [link, save] of Object.entries(all)) localStorage.setItem(`sameseed:game:${link}`, JSON.stringify(save));
  }, saves);
  return visit(page, "/archive");
}

const streaks = (page) => page.getByRole("row", { name: "Bulls and Cows" }).getByRole("cell").allTextContents();
const stored = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
const asFile = (text) => ({ name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

const version1 = async (saves) =>
  `sameseed-backup-v1-${await pack({ madeOn: today, saves, tries: {}, items: {} }, "backup")}`;

async function merge(page) {
  await button(page, "Merge").click();
  await page.getByText("Your records are here").waitFor({ timeout: 60_000 });
  await page.keyboard.press("Escape");
}

test("the records call a hint what its game does", async () => {
  const save = won(today, 2, ["0:bid3"]);
  const hinted = { ...save, outcome: { ...save.outcome, hints: 1 } };
  const saves = { "/doudizhu?seed=fig&edition=1&bot=expert": hinted, "/bulls?seed=fig&edition=1": hinted };
  const page = await archiveWith(saves, { locale: "zh-CN" });
  await button(page, "斗地主").click();
  await page.getByText("支招 1 次").waitFor();
  await button(page, "几A几B").click();
  await page.getByText("提示 1 次").waitFor();
});

test("a year of records shows progress, and moves to a new browser by file and by code", async () => {
  const old = await archiveWith(YEAR);
  await button(old, "Bulls and Cows").click();
  expect(await old.locator(".figures dd").allTextContents()).toEqual(["365", "365", "5 guesses"]);
  expect(await old.locator(".chart td").allTextContents()).toEqual(["1", "0", "73", "73", "73", "73", "72"]);
  await expectAccessible(old);
  await button(old, "Move to another device").click();
  const [download] = await Promise.all([old.waitForEvent("download"), button(old, "Save a file").click()]);
  const file = readFileSync(await download.path(), "utf8");
  await old.getByText(`Look for sameseed-${today}.txt`).waitFor();
  await button(old, "Copy the code").click();
  await old.getByText("Copied").waitFor();
  const code = await old.evaluate(() => navigator.clipboard.readText());

  const byFile = await archiveWith({});
  await button(byFile, "Bring records here").click();
  await byFile.getByLabel("Choose the file").setInputFiles(asFile(file));
  await byFile.getByText("365 finished").waitFor();
  await expectAccessible(byFile);
  await merge(byFile);
  expect(await streaks(byFile)).toEqual(["365", "365", "365"]);
  await byFile.getByRole("link", { name: /Bulls and Cows.*1 guess/ }).click();
  expect(await outcomeOf(byFile)).toBe("You won!");

  const byCode = await archiveWith({
    [dailyOn(today)]: { ...won(today, 2, ["4567"]), changedAt: Date.parse(today) - 1 },
  });
  const before = await stored(byCode);
  await button(byCode, "Bring records here").click();
  for (const [text, why] of [
    [code.slice(0, -100), "cut short or altered"],
    [code.replace("-v2-", "-v3-"), "from a newer Sameseed"],
    ["Hello", "not a Sameseed backup"],
    [
      code.replace(/.{70}/g, "$&\n"),
      "It adds 364 results. It changes 1 personal best. Your streak goes from 1 to 365 days.",
    ],
  ]) {
    await byCode.getByLabel("Or paste the code").fill(text);
    await expect.poll(() => byCode.locator(".move-in").textContent()).toContain(why);
    expect(await stored(byCode)).toBe(before);
  }
  await merge(byCode);
  await button(byCode, "Bulls and Cows").click();
  expect(await streaks(byCode)).toEqual(["365", "365", "365"]);
  expect(await byCode.locator(".chart td").allTextContents()).toEqual(["1", "1", "72", "73", "73", "73", "72"]);

  const friend = { id: "a", name: "Mei", status: "won", score: 2, seconds: 30, hints: 0 };
  await visit(byCode, await withFragment(dailyOn(addDays(today, -364)), { results: [friend] }));
  await byCode.getByText("You come first!").waitFor();
  await expectAccessible(byCode);
  await button(byCode, "Start again").click();
  await byCode.getByText("You come first!").waitFor();
  await button(byCode, "Continue").click();
  await byCode.locator(".keypad").waitFor();
});

test("ten thousand games leave localStorage almost empty, and the oldest still opens whole", async () => {
  const { moves } = await api.sudoku.solution({ seed: "bakemo-tisora-0" });
  const saves = Object.fromEntries(
    Array.from({ length: 10_000 }, (_, i) => [
      `/sudoku?seed=bakemo-tisora-${i}&edition=1`,
      won(addDays("2000-01-01", i), 60, moves),
    ]),
  );
  const page = await archiveWith({});
  await button(page, "Bring records here").click();
  const file = await version1(saves);
  await page.getByLabel("Choose the file").setInputFiles(asFile(file));
  await merge(page);
  expect(await page.locator(".figures dd").first().textContent()).toBe("10000");
  expect((await stored(page)).length).toBeLessThan(1000);
  expect(await outcomeOf(await visit(page, "/sudoku?seed=bakemo-tisora-0"))).toBe("You won!");
});

test("a backup for which the storage has no room says so, and takes none of the records that are here", async () => {
  const page = await archiveWith(YEAR);
  await page.evaluate(() => {
    const fail = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    Object.assign(Storage.prototype, { setItem: fail });
    Object.assign(IDBObjectStore.prototype, { put: fail });
  });
  await button(page, "Bring records here").click();
  await page.getByLabel("Or paste the code").fill(await version1({ "/bulls?seed=fig&edition=1": won(today, 6, []) }));
  await button(page, "Merge").click();
  await page.getByText("could not store all of it").waitFor();
  expect(await streaks(await visit(page, "/archive"))).toEqual(["365", "365", "365"]);
});

test("the first result asks for persistent storage, and iOS hears that an installed page starts empty", async () => {
  const phone = await newPhone();
  await phone.addInitScript(
    "navigator.standalone = false; (navigator.storage ?? {}).persist = async () => (window.asked = true)",
  );
  const page = await visit(await phone.newPage(), dailyOn(addDays(today, -364)));
  await page.keyboard.type(`${secret}\n`);
  await expect.poll(() => page.evaluate("window.asked")).toBe(true);
  await (await visit(page, "/archive")).getByText("The installed page starts empty").waitFor();
});

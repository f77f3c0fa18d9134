import fc from "fast-check";
import { createStore, setMany } from "idb-keyval";
import { expect, test } from "vitest";
import { bulls } from "../../../package/index.ts";
import { currentAt } from "../../../web/shell/history/attempt.ts";
import { merge } from "../../../web/shell/history/merge.ts";
import { changesBetween, unfinishedIn } from "../../../web/shell/history/records.ts";
import { resultAt } from "../../../web/shell/history/results.ts";
import { streakOf } from "../../../web/shell/history/streaks.ts";
import { pack } from "../../../web/shell/packing.ts";
import { readBackup, writeBackup } from "../../../web/shell/store/backup.ts";
import first from "../../golden/backup-version-1.json";
import second from "../../golden/backup-version-2.json";
import storage from "../../golden/history-format-1.json";
import items from "../../golden/items-format-1.json";
import { newProfile, newTab } from "../browser.ts";

const { text, backup } = second;

test("a backup of version 1 comes in whole, and a second time adds nothing", async () => {
  const read = await readBackup(first.text);
  const history = merge(new Map(), read.history);
  for (const [link, { moves, undone, notes, seconds, hints, outcome }] of Object.entries(first.backup.saves)) {
    expect(currentAt(history, link)).toMatchObject({ board: { moves, undone, notes }, seconds, hints });
    expect(resultAt(history, link)?.outcome ?? null).toEqual(outcome && { firstTry: true, ...outcome });
  }
  expect([read.items, history.size]).toEqual([first.backup.items, 7]);
  expect(merge(history, (await readBackup(first.text)).history)).toEqual(history);
});

test.each([
  ["as it is", text],
  ["in a mail", `Here it is: ${text.replace(/.{60}/g, "$&\r\n")}\n\nSent from my phone`],
  ["with a signature on the next line", `${text}\nbad cafe 2027`],
  ["quoted", `> > ${text.replace(/.{60}/g, "$&\n> > ")}`],
])("a backup of version 2 is read whole, %s", async (_, sent) => {
  expect(await readBackup(sent)).toEqual(backup);
});

test("history format 1 opens whole, and gives the pinned backup", async () => {
  newProfile(storage.localStorage);
  await setMany(Object.entries(storage.database), createStore("sameseed:history-1", "values"));
  const tab = await newTab();
  expect((await tab.open({ seed: "fig" })).session.moves).toEqual(["0123", "4567"]);
  const gathered = await tab.gatherBackup();
  const byId = ({ history }) => merge(new Map(), history);
  expect([byId(gathered), gathered.items]).toEqual([byId(backup), backup.items]);
  expect(streakOf([{ id: "bulls" }], byId(backup), "2027-05-01").current).toBe(1);
  expect(resultAt(byId(backup), "/bulls?seed=plum&edition=1").outcome).toMatchObject({
    status: "won",
    firstTry: false,
  });
});

test("a cut, altered, newer or foreign backup is refused with its cause", async () => {
  for (let at = "sameseed-backup-v2-".length; at < text.length; at += text.length - at > 20 ? 13 : 1) {
    expect(await readBackup(text.slice(0, at))).toBe("damaged");
    expect(await readBackup(text.slice(0, at) + (text[at] === "0" ? "1" : "0") + text.slice(at + 1))).toBe("damaged");
  }
  expect(await readBackup(text.replace("-v2-", "-v3-"))).toBe("newer");
  expect(await readBackup("{}")).toBe("foreign");
  expect(await readBackup(text.padEnd(20_000_001))).toBe("tooLarge");
  const attempt = backup.history.find(({ kind }) => kind === "attempt");
  for (const change of [
    { link: "//example.com/?a" },
    { link: "javascript:alert(1)" },
    { link: "/\\example.com" },
    { id: "page:00" },
  ])
    expect(await readBackup(await writeBackup({ ...backup, history: [{ ...attempt, ...change }] }))).toBe("damaged");
});

test("a short code that unpacks to megabytes is refused without being parsed", async () => {
  const padded = (count) => pack({ ...backup, padding: Array(count).fill({}) }, "backup");
  expect(await readBackup(`sameseed-backup-v2-${await padded(1000)}`)).toMatchObject(backup);
  expect(await readBackup(`sameseed-backup-v2-${await padded(1_000_000)}`)).toBe("damaged");
});

test("whatever stands behind a valid checksum is refused, or can be merged and shown", async () => {
  const altered = (value) =>
    fc.tuple(fc.constantFrom(...Object.keys(value)), fc.jsonValue()).map(([key, part]) => ({ ...value, [key]: part }));
  const withItem = fc.oneof(...backup.history.map(altered)).map((item) => ({ ...backup, history: [item] }));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.jsonValue(), altered(backup), withItem, withItem), async (value) => {
      const read = await readBackup(await writeBackup(value));
      if (read === "damaged") return;
      const changes = changesBetween([{ id: "bulls" }], new Map(), merge(new Map(), read.history));
      expect(Object.values(changes).every(Number.isInteger)).toBe(true);
      for (const item of Object.values(read.items)) expect(typeof item).toBe("string");
      expect(Date.parse(read.madeOn)).not.toBeNaN();
    }),
    { numRuns: 300 },
  );
});

test("the code keeps results and unfinished moves, takes no moves away, and brings the player's id", async () => {
  const link = "/bulls?seed=fig&edition=1";
  newProfile();
  const phone = await newTab();
  for (const [seed, guess] of [
    ["fig", bulls.solution({ seed: "fig" }).moves[0]],
    ["plum", "0123"],
  ]) {
    const { show, play } = await phone.open({ seed });
    show();
    await play(guess);
  }
  const sent = phone.ownResult({ link, own: resultAt(await phone.history(), link).outcome }, "Ann");
  const code = await readBackup(await writeBackup(phone.abridge(await phone.gatherBackup())));
  await phone.mergeBackup(code);
  expect(currentAt(await (await newTab()).history(), link).board.moves).toHaveLength(1);

  newProfile({ "sameseed:player": "another" });
  await (await newTab()).mergeBackup(code);
  const laptop = await newTab();
  const history = await laptop.history();
  expect([currentAt(history, link).board, resultAt(history, link).outcome.status]).toEqual([undefined, "won"]);
  expect(unfinishedIn(history)).toMatchObject([{ board: { moves: ["0123"] } }]);
  laptop.receiveResults({ link }, [sent]);
  expect([laptop.rivalsIn({ link }), laptop.ownResult({ link, own: sent }, "").id]).toEqual([[], sent.id]);
});

test("what is done after a merge comes after it, even if the other clock was ahead", async () => {
  newProfile();
  const tab = await newTab();
  const at = Date.now() + 3_600_000;
  await tab.mergeBackup({ history: [{ kind: "reveal", id: "a", puzzle: "0".repeat(16), at }], items: {} });
  expect(tab.now().at).toBeGreaterThan(at);
  await tab.mergeBackup({ history: [{ kind: "reveal", id: "b", puzzle: "0".repeat(16), at: 2 ** 53 - 1 }], items: {} });
  expect(tab.now().at).toBeLessThan(2 * at);
});

test("a stored challenge of format 1 tells the friends' results from the player's own", async () => {
  const link = "/bulls?seed=banana&edition=1";
  newProfile({ [`sameseed:challenge:${link}`]: JSON.stringify(items[`challenge:${link}`]) });
  expect((await newTab()).rivalsIn({ link })).toMatchObject([{ name: "小明", score: 4 }]);
});

test("a daily keeps the streak when its site changes series, but not on a site with another series", async () => {
  const streakIn = async (tab) => streakOf([{ id: "bulls" }], await tab.history(), tab.today.value).current;
  const onSite = async (profile, series, brought) => {
    profile.site = { path: "", series };
    const tab = await newTab();
    await tab.history();
    if (brought) await tab.mergeBackup(await tab.prepareBackup(await readBackup(await writeBackup(brought))));
    return { tab, streak: await streakIn(tab), backup: await tab.gatherBackup() };
  };
  const home = newProfile();
  const { tab } = await onSite(home, "daily");
  const seed = `daily-${tab.today.value}`;
  const { show, play } = await tab.open({ seed });
  show();
  await play(bulls.solution({ seed }).moves[0]);
  const [usual, changed] = [await onSite(home, "daily"), await onSite(home, "club")];
  const ordinary = (item) => ({ ...item, day: undefined, isDaily: undefined, revision: item.revision + 1 });
  const back = await onSite(home, "daily", { ...changed.backup, history: changed.backup.history.map(ordinary) });
  const [moved, foreign] = [
    await onSite(newProfile(), "club", changed.backup),
    await onSite(newProfile(), "club", usual.backup),
  ];
  expect([usual.backup.series, changed.backup.series]).toEqual(["daily", "club"]);
  expect([usual, changed, back, moved, foreign].map(({ streak }) => streak)).toEqual([1, 1, 1, 1, 0]);
  expect(resultAt(await foreign.tab.history(), `/bulls?seed=${seed}&edition=1`).outcome.status).toBe("won");
});

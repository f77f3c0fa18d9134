// What release 1.2.0 writes into links and storage, beside the puzzles themselves. Every later release must agree.

import { expect, test, vi } from "vitest";
import pinned from "../golden/names-1.2.0.json";
import { newProfile, newTab } from "./browser.ts";

const from = (path) => vi.importActual(`../../web/${path}`);
const queryOf = (link) => new URL(link, "https://example.com").searchParams;

/** A new tab that has the real games. `site` is what an owner's site file puts into the document. */
async function withGames(items, site) {
  newProfile(items);
  document.getElementById = () => site && { textContent: JSON.stringify(site) };
  const tab = await newTab();
  const { entries } = await from("games/index.ts");
  const entryAt = (link) => entries.find(({ id }) => link.startsWith(`/${id}`));
  const sessionAt = async (link) => (await tab.openPuzzle(entryAt(link), queryOf(link)))[0];
  return { ...tab, entries, entryAt, sessionAt };
}

test("a puzzle keeps the link and the keys under which its games and records are stored", async () => {
  const { sessionAt } = await withGames();
  const subjects = {};
  for (const link of Object.keys(pinned.subjects)) subjects[link] = (await sessionAt(link)).subject;
  expect(subjects).toEqual(pinned.subjects);
});

test("a match keeps its link, and its deals their seeds and rules", async () => {
  const { entryAt } = await withGames();
  const [{ nameRun, stageSeed }, { CHOICES, nextDeal }] = [
    await from("shell/runs/link.ts"),
    await from("games/doudizhu/match/deals.ts"),
  ];
  const { opened, link, firstDeal } = pinned.match;
  const name = nameRun(entryAt(opened), { name: "match", choices: CHOICES }, queryOf(opened));
  const { label, options } = nextDeal({ results: [], choices: name.choices });
  expect([name.link, { seed: stageSeed(name, label), ...options }]).toEqual([link, firstDeal]);
});

test.each(Object.entries(pinned.advice))("the advice at %s opens whole", async (link, study) => {
  await withGames();
  const { readStudy } = await from("games/doudizhu/advice/study.ts");
  expect(readStudy(queryOf(link))).toEqual({ study });
});

test("a book's link gives the same puzzles and layout", async () => {
  await withGames();
  const { canonicalQuery, fetchPuzzles, readLayout } = await from("games/sudoku/screens/booklet.ts");
  const parameters = queryOf(pinned.book.link);
  const query = await canonicalQuery(
    Object.fromEntries(["seed", "level", "size"].map((name) => [name, parameters.get(name)])),
  );
  const layout = readLayout(parameters).value;
  const links = (await fetchPuzzles({ ...layout, query }, () => true)).map(({ link }) => link);
  expect(layout).toEqual(pinned.book.layout);
  expect(links).toEqual(pinned.book.puzzles);
});

test("a frame's game arrives whole in a new tab", async () => {
  const { sessionAt } = await withGames();
  const [{ readFragment }, { isAbout }, { isItem }] = [
    await from("shell/sharing/fragment.ts"),
    await from("shell/sharing/own-tab.tsx"),
    await from("shell/store/backup.ts"),
  ];
  const [link, hash] = pinned.frame.link.split(/(?=#)/);
  const session = await sessionAt(link);
  const { history } = await readFragment(link, hash);
  expect(history.filter((item) => isItem(item) && isAbout(session, item))).toEqual(pinned.frame.history);
});

test("a site under a path finds its own items, and they keep their meaning", async () => {
  const { entryAt, gatherBackup } = await withGames(pinned.localStorage, pinned.site.site);
  const { kindsAmong, lastKind } = await from("shell/dialogs/kinds.tsx");
  const { fields } = await (await from("shell/load.ts")).load(from("games/doudizhu/screens/menu.tsx"));
  expect(lastKind(entryAt("/doudizhu"), kindsAmong(fields).kinds, {})).toEqual({ bidding: "rob", doubling: "true" });
  expect((await from("games/sudoku/board/shapes.tsx")).showsColours.value).toBe(true);
  const { openUnclear } = await from("shell/screens/unclear-link.tsx");
  const odd = new URL("https://example.com/games/sudoku?seed=a%26level%3Dhard");
  expect(await openUnclear(entryAt("/sudoku"), odd, [], async (url) => url.searchParams.get("seed"))).toBe(
    "a&level=hard",
  );
  const { items } = await gatherBackup();
  expect(Object.keys(items)).toEqual(["kind:doudizhu", "preference:sudoku/colours", "seed:a&level=hard"]);
});

test("a site under a path keeps its history in a database of its own", async () => {
  const { changeValues } = await withGames({}, pinned.site.site);
  const open = vi.spyOn(indexedDB, "open");
  await changeValues([], () => []);
  expect(open.mock.calls.map(([name]) => name)).toEqual(["sameseed/games:history-1"]);
});

test("Sudoku's notes say what removed a candidate", async () => {
  const { areNotes, marksOf, removalsIn } = await from("games/sudoku/board/notes.ts");
  const [{ board }] = pinned.frame.history;
  expect([areNotes(board.notes), marksOf(board.notes).length]).toEqual([true, 2]);
  expect(removalsIn(board.notes)).toEqual([
    { cell: "r1c2", digit: 4, by: "pointing" },
    { cell: "r1c2", digit: 2, by: "hand" },
  ]);
});

test("a site file keeps its meaning, and its site the same dailies", async () => {
  const { entries, dailyLinks } = await withGames({}, pinned.site.site);
  const { readSiteFile } = await import("../../cli/site/description.ts");
  expect(readSiteFile("test/golden/site-file-1.2.0.json")).toMatchObject(pinned.site);
  const dates = Object.keys(pinned.dailies);
  const linksOn = (date) => [date, entries.flatMap((entry) => dailyLinks(entry, date))];
  expect(Object.fromEntries(dates.map(linksOn))).toEqual(pinned.dailies);
});

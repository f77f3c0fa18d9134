import fc from "fast-check";
import { createStore, keys, setMany } from "idb-keyval";
import { expect, test } from "vitest";
import { bulls } from "../../../package/index.ts";
import { fingerprint } from "../../../web/shell/fingerprint.ts";
import { advance, currentAt } from "../../../web/shell/history/attempt.ts";
import { merge } from "../../../web/shell/history/merge.ts";
import { bestsOf, resultsOf, unfinishedIn } from "../../../web/shell/history/records.ts";
import { resultAt } from "../../../web/shell/history/results.ts";
import { streakOf } from "../../../web/shell/history/streaks.ts";
import { itemsOfOld } from "../../../web/shell/store/old-saves.ts";
import items from "../../golden/items-format-1.json";
import saves from "../../golden/saves-format-1.json";
import storage from "../../golden/storage-1.1.0.json";
import { newProfile, newTab } from "../browser.ts";

const GAME = "sameseed:game:";
const link = "/bulls?seed=fig&edition=1";
const [secret] = bulls.solution({ seed: "fig" }).moves;
const wrong = [1, 2, 3].map((turn) => secret.slice(turn) + secret.slice(0, turn));
const blank = {
  format: 1,
  moves: [],
  undone: [],
  notes: null,
  seconds: 9,
  hints: 0,
  startedOn: "2026-03-01",
  changedAt: 1772400000000,
  outcome: null,
};
const won = (score, rest = {}) => ({
  ...blank,
  moves: [secret],
  outcome: { status: "won", seconds: 9, hints: 0, score, firstTry: true },
  ...rest,
});
const stored = (save, at = link) => ({ [GAME + at]: JSON.stringify(save) });
const oldKeys = (profile) => Object.keys(profile.items).filter((key) => /:(game:|shelf:|tries)/.test(key));
const opened = async () => (await newTab()).history();

test("any old saves show the streak and the bests that they showed", () => {
  const outcomes = fc.record({
    status: fc.constantFrom("won", "won", "lost", "drawn"),
    score: fc.nat(9),
    hints: fc.nat(1),
    firstTry: fc.constantFrom(true, true, false, undefined),
    gaveUp: fc.constantFrom(undefined, undefined, true),
  });
  const entries = fc.record({
    day: fc.integer({ min: 1, max: 4 }),
    rest: fc.constantFrom("&edition=1&bot=expert", "&edition=1&bot=easy", "%2B&edition=1&bot=expert"),
    late: fc.constantFrom(0, 0, 1),
    seconds: fc.constantFrom(9, 9, 4),
    outcome: fc.option(outcomes),
  });
  fc.assert(
    fc.property(
      fc.uniqueArray(entries, { selector: ({ day, rest }) => day + rest, size: "max", maxLength: 10 }),
      (all) => {
        const old = all.map(({ day, rest, late, seconds, outcome }) => [
          `/doudizhu?seed=daily-2026-03-0${day}${rest}`,
          {
            ...blank,
            moves: ["0:bid3"],
            seconds,
            hints: outcome?.hints ?? 0,
            startedOn: `2026-03-0${day + late}`,
            outcome: outcome && { ...outcome, seconds: 9, gaveUp: outcome.status === "lost" && outcome.gaveUp },
          },
        ]);
        const history = merge(new Map(), itemsOfOld(old, {}));
        // The rules of release 1.1.
        const isFinished = ({ late, outcome }) =>
          !late &&
          outcome &&
          !(outcome.status === "lost" && outcome.gaveUp) &&
          (outcome.status !== "drawn" || outcome.firstTry === undefined);
        const marks = [1, 2, 3, 4].map((day) => {
          const games = all.filter((one) => one.day === day);
          const daily = games.filter(({ rest }) => rest === "&edition=1&bot=expert");
          return (daily[0]?.outcome?.status === "drawn" ? games : daily).some(isFinished) ? "x" : " ";
        });
        const bests = ["expert", "easy"].map((bot) =>
          Math.min(
            ...all.flatMap(({ rest, outcome }) =>
              rest.endsWith(bot) && outcome?.status === "won" && outcome.hints === 0 && outcome.firstTry !== false
                ? outcome.score
                : [],
            ),
          ),
        );
        expect(streakOf([{ id: "doudizhu" }], history, "2026-03-04")).toEqual({
          current: marks.join("").replace(/ $/, "").match(/x*$/)[0].length,
          longest: Math.max(
            ...marks
              .join("")
              .split(" ")
              .map((run) => run.length),
          ),
        });
        expect(bestsOf({ id: "doudizhu" }, history).map(({ outcome }) => outcome.score)).toEqual(
          bests.filter(Number.isFinite).sort(),
        );
      },
    ),
    { numRuns: 1000 },
  );
});

test("the pinned saves come in whole, and leave the old storage", async () => {
  const texts = {
    ...storage,
    ...Object.fromEntries(Object.entries(saves).map(([key, save]) => [key, JSON.stringify(save)])),
  };
  const profile = newProfile(texts);
  await opened();
  expect(oldKeys(profile)).toEqual([]);
  const history = await opened();
  const games = Object.entries(texts).filter(([key]) => key.startsWith(GAME));
  expect(games).toHaveLength(15);
  for (const [key, text] of games) {
    const { moves, undone, notes, seconds, hints, startedOn } = JSON.parse(text);
    const attempts = [...history.values()].filter(
      ({ migrated }) => migrated?.key === fingerprint(key.slice(GAME.length)),
    );
    expect(attempts).toMatchObject([{ board: { moves, undone, notes }, seconds, hints, began: { on: startedOn } }]);
  }
  const match = currentAt(history, "/doudizhu/match?seed=evening&edition=1&bot=easy");
  const stage = currentAt(history, "/doudizhu?seed=81404f39ed17108d&edition=1&seat=1&bot=easy", [
    match.migrated.stages,
  ]);
  expect(stage.board.moves).toHaveLength(5);
  expect(unfinishedIn(history)).toHaveLength(11);
});

test("the shelf comes in with the moves from its database, and stays until those can be read", async () => {
  const profile = newProfile({ "sameseed:shelf:1": JSON.stringify(items["shelf:1"]) });
  const database = createStore("sameseed", "saves");
  const [[begun, startedOn, changedAt]] = items["shelf:1"];
  await setMany(
    [[begun, JSON.stringify({ ...blank, moves: ["r1c1=1"], seconds: 40, hints: 1, startedOn, changedAt })]],
    database,
  );
  profile.hasDatabase = false;
  const outcomes = (history) => ["bulls", "tilelink", "endgame"].map((id) => resultsOf({ id }, history)[0].outcome);
  const expected = [
    { status: "won", seconds: 75, hints: 0, score: 4, firstTry: true },
    { status: "won", seconds: 90, hints: 2, score: 90, firstTry: false },
    { status: "lost", seconds: 30, hints: 0, score: 30, firstTry: true, gaveUp: true },
  ];
  expect([outcomes(await opened()), oldKeys(profile)]).toEqual([expected, ["sameseed:shelf:1"]]);
  profile.hasDatabase = true;
  const history = await opened();
  expect([outcomes(history), oldKeys(profile), await keys(database)]).toEqual([expected, [], []]);
  expect(unfinishedIn(history)).toMatchObject([{ link: begun, seconds: 40, board: { moves: ["r1c1=1"] } }]);
});

test("a migration that cannot write keeps the old items, and a second one adds nothing", async () => {
  const profile = Object.assign(newProfile(stored(won(4))), { isFull: true, hasDatabase: false });
  expect([resultAt(await opened(), link).outcome.score, oldKeys(profile)]).toEqual([4, [GAME + link]]);
  Object.assign(profile, { isFull: false, hasDatabase: true });
  const once = await opened();
  Object.assign(profile.items, stored(won(4)));
  expect([await opened(), oldKeys(profile)]).toEqual([once, []]);
});

test("a save with a result and a new board is two attempts", async () => {
  newProfile(stored(won(4, { moves: [wrong[0]], seconds: 2 })));
  const history = await opened();
  expect([resultAt(history, link).outcome.score, currentAt(history, link).board.moves]).toEqual([4, [wrong[0]]]);
  expect(unfinishedIn(history)).toHaveLength(1);
});

test("an old tab that saves later loses nothing and doubles nothing", async () => {
  const profile = newProfile(stored({ ...blank, moves: wrong.slice(0, 1) }));
  await opened();
  const later = { ...blank, moves: wrong.slice(0, 2), changedAt: blank.changedAt + 1 };
  Object.assign(profile.items, stored(later));
  const boards = async () => unfinishedIn(await opened()).map(({ board }) => board.moves);
  expect(await boards()).toEqual([wrong.slice(0, 2)]);
  const { show, play } = await (await newTab()).open({ seed: "fig" });
  show();
  await play(wrong[2]);
  // The old tab closes, and writes its clock.
  Object.assign(profile.items, stored({ ...later, seconds: 99, changedAt: Date.now() + 1000 }));
  expect(await boards()).toEqual([wrong]);
});

test("an old tab's game with other moves leaves the earlier one unfinished too", async () => {
  const profile = newProfile(stored({ ...blank, moves: [wrong[0]] }));
  await opened();
  Object.assign(profile.items, stored({ ...blank, moves: wrong.slice(1), changedAt: blank.changedAt + 1 }));
  expect(unfinishedIn(await opened())).toHaveLength(2);
});

test("of two devices' old results, the earlier is the record, and different moves both stay", () => {
  const historyOf = (...all) =>
    merge(
      new Map(),
      all.flatMap((save) => itemsOfOld([[link, save]], {})),
    );
  const next = { startedOn: "2026-03-02", changedAt: blank.changedAt - 5 };
  expect(bestsOf({ id: "bulls" }, historyOf(won(1, next), won(5))).map(({ outcome }) => outcome.score)).toEqual([5]);
  expect(unfinishedIn(historyOf({ ...blank, moves: wrong }, { ...blank, moves: [wrong[1]] }))).toHaveLength(2);
});

const identity = fingerprint(JSON.stringify(["bulls", "fig"]));
const tries = (map) => ({ "sameseed:tries": JSON.stringify(map) });
const begun = stored({ ...blank, moves: [wrong[0]] });

test.each([
  ["an unfinished game", { ...begun, ...tries({ [identity]: fingerprint(link) }) }, true],
  ["a look", stored(blank), true],
  ["a look at the same seat", tries({ [fingerprint('["bulls","fig"] exposes')]: fingerprint("0") }), true],
  ["a look at another seat", tries({ [fingerprint('["bulls","fig"] exposes')]: fingerprint("1") }), false],
  ["an unfinished game whose answer was seen", { ...begun, ...tries({ [identity]: "" }) }, false],
  ["a game that was removed and begun again", { ...begun, ...tries({ [fingerprint(link)]: "" }) }, false],
  ["a game under another link", tries({ [identity]: fingerprint(`${link}&guesses=9`) }), false],
  ["release 1.0's game under another link", stored({ ...blank, moves: [wrong[0]] }, `${link}&guesses=9`), false],
])("after %s in an old release, a win's first try is as it would have been", async (_, old, firstTry) => {
  newProfile(old);
  await opened();
  const { show, play } = await (await newTab()).open({ seed: "fig" }, { exposes: () => 0 });
  show();
  await play(secret);
  expect(resultAt(await opened(), link).outcome).toMatchObject({ status: "won", firstTry });
});

const seat = tries({ [fingerprint('["bulls","fig"] exposes')]: fingerprint("0") });
const lookFrom = (part) => async (tab) => (await tab.open({ seed: "fig" }, { exposes: () => part })).show();
const winWith = (options) => async (tab) => {
  const { show, play } = await tab.open({ seed: "fig", ...options });
  show();
  await play(secret);
};

test.each([
  ["nothing", begun, () => {}, [true]],
  ["a look at its own seat", seat, lookFrom(0), [true]],
  ["a look at another seat", seat, lookFrom(1), [false]],
  ["a reveal in the old release", tries({ [identity]: "" }), () => {}, [false]],
  ["a game removed in the old release", tries({ [fingerprint(link)]: "" }), () => {}, [false]],
  ["a reveal", {}, (tab) => tab.markRevealed([{ identity: '["bulls","fig"]', seed: "fig" }]), [false]],
  ["a win, which stays the first try", {}, winWith({}), [true, false]],
  ["a win under another link", {}, winWith({ guesses: "9" }), [true, false]],
])("an old tab claims a first try after the migration and %s", async (_, old, meanwhile, firstTries) => {
  const profile = newProfile(old);
  const tab = await newTab();
  await tab.history();
  await meanwhile(tab);
  const claimed = won(1, { startedOn: tab.today.value, changedAt: Date.now() + 60_000 });
  Object.assign(profile.items, stored(claimed), tries({ [identity]: fingerprint(link) }));
  const verdicts = async () => resultsOf({ id: "bulls" }, await opened()).map(({ outcome }) => outcome.firstTry);
  expect(await verdicts()).toEqual(firstTries);
  // The old tab closes, and saves again.
  Object.assign(profile.items, stored({ ...claimed, changedAt: claimed.changedAt + 1 }));
  expect(await verdicts()).toEqual(firstTries);
});

test.each([JSON.stringify(blank).slice(0, 30), JSON.stringify({ ...blank, format: 2 })])(
  "the unreadable save %s is kept aside",
  async (text) => {
    const profile = newProfile({ [GAME + link]: text, [`sameseed:unreadable:1:${link}`]: "an earlier one" });
    const { session } = await (await newTab()).open({ seed: "fig" });
    expect([profile.items[`sameseed:unreadable:2:${link}`], oldKeys(profile)]).toEqual([text, []]);
    expect(session.notice.value).not.toBeNull();
  },
);

test("an old loss that was undone is one game, which a win can still replace", () => {
  const at = "/tilelink?seed=fig&edition=1";
  const outcome = { status: "lost", seconds: 9, hints: 0, score: 9, firstTry: true };
  const [attempt, ...others] = itemsOfOld([[at, { ...blank, moves: ["a"], seconds: 20, outcome }]], {});
  const after = advance(attempt, { end: { how: "won", score: 30 } }, { device: "d", at: Date.now(), id: "b" });
  expect([others, attempt.seconds, attempt.board.moves]).toEqual([[], 20, ["a"]]);
  expect(resultAt(merge(new Map(), [attempt, after]), at).outcome).toMatchObject({ status: "won", firstTry: true });
});

test("a seed that only looks like a daily's leaves later backups readable", async () => {
  newProfile(stored(won(4), "/bulls?seed=daily-2026-02-30&edition=1"));
  const tab = await newTab();
  expect((await tab.readBackup(await tab.writeBackup(await tab.gatherBackup()))).history).toHaveLength(1);
});

test("without IndexedDB, a shelf that has to stay is not stored again at each visit", async () => {
  const profile = Object.assign(newProfile({ "sameseed:shelf:1": JSON.stringify(items["shelf:1"]) }), {
    hasDatabase: false,
  });
  await opened();
  const once = Object.keys(profile.items);
  await opened();
  expect(Object.keys(profile.items)).toEqual(once);
});

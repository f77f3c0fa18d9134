import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../../web/shell/calendar.ts";
import { parseSave } from "../../web/shell/saves/format.ts";
import {
  bestsOf,
  dailyLink,
  dailyLinks,
  dailyOf,
  isPersonalBest,
  overallStreak,
  streakOf,
  usualOf,
} from "../../web/shell/saves/records.ts";

const blank = {
  format: 1,
  moves: [],
  undone: [],
  notes: null,
  seconds: 0,
  hints: 0,
  startedOn: "2026-03-01",
  changedAt: 0,
  outcome: null,
};
const won = (score, hints = 0) => ({ ...blank, outcome: { status: "won", seconds: 9, hints, score } });
const entry = { id: "game" };

test("any text is a whole save or none", () => {
  const damaged = fc
    .tuple(fc.constantFrom(...Object.keys(blank)), fc.jsonValue())
    .map(([key, value]) => JSON.stringify({ ...won(1), [key]: value }));
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), damaged), (text) => {
      const save = parseSave(text);
      if (save === null) return;
      expect([save.format, typeof save.seconds, typeof save.hints]).toEqual([1, "number", "number"]);
      for (const move of [...save.moves, ...save.undone]) expect(typeof move).toBe("string");
      expect(addDays(save.startedOn, 0)).toBe(save.startedOn);
      expect(typeof (save.outcome?.score ?? 0)).toBe("number");
    }),
    { numRuns: 2000 },
  );
  expect(parseSave(JSON.stringify(won(1)))).toEqual(won(1));
  expect(parseSave(JSON.stringify({ ...blank, format: 2 }))).toBeNull();
});

test("a streak is the run of finished days, as counting back from today finds it", () => {
  // Sixty days over a leap day and the spring change of the clocks.
  const dateOf = (day) => new Date(Date.UTC(2028, 1, 15 + day)).toISOString().slice(0, 10);
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom("done", "done", "done", "late", "unfinished"), {
        minLength: 1,
        maxLength: 60,
        size: "max",
      }),
      (days) => {
        const saves = new Map(
          days.map((kind, day) => [
            dailyLink(entry, dateOf(day)),
            { ...(kind === "unfinished" ? blank : won(1)), startedOn: dateOf(kind === "late" ? day + 1 : day) },
          ]),
        );
        const marks = days.map((kind) => (kind === "done" ? "x" : " ")).join("");
        expect(streakOf(entry, saves, dateOf(days.length - 1))).toEqual({
          current: marks.replace(/ $/, "").match(/x*$/)[0].length,
          longest: Math.max(...marks.split(" ").map((run) => run.length)),
        });
      },
    ),
  );
});

test("a personal best is the best win without hints, for each set of options", () => {
  const saves = new Map([
    ["/game?seed=a&edition=1", won(50)],
    ["/game?seed=b&edition=1", won(40)],
    ["/game?seed=c&edition=1", won(10, 1)],
    ["/game?seed=d&edition=1", { ...blank, outcome: { ...won(5).outcome, status: "lost" } }],
    ["/game?seed=a&edition=1&level=hard", won(90)],
    ["/gamer?seed=a&edition=1", won(1)],
  ]);
  const scores = (of) => bestsOf(of, saves).map(({ outcome }) => outcome.score);
  expect(scores(entry)).toEqual([40, 90]);
  expect(scores({ ...entry, highScoreWins: true })).toEqual([90, 50]);
});

const ended = (outcome, startedOn = "2026-03-01") => ({
  ...blank,
  startedOn,
  outcome: { ...won(5).outcome, firstTry: true, ...outcome },
});

test("a later try sets no record, and the usual score is the median of the others with the same options", () => {
  const saves = new Map([
    ["/game?seed=a&edition=1", ended({ score: 1, firstTry: false })],
    ...[7, 3, 5, 4].map((score) => [`/game?seed=${score}&edition=1`, ended({ score })]),
    ["/game?seed=a&edition=1&bot=easy", ended({ score: 2 })],
  ]);
  expect([...saves.keys()].filter((link) => isPersonalBest(entry, saves, link))).toEqual([
    "/game?seed=3&edition=1",
    "/game?seed=a&edition=1&bot=easy",
  ]);
  expect(usualOf(entry, saves, "/game?seed=3&edition=1")).toBe(5);
  expect(usualOf(entry, saves, "/game?seed=a&edition=1&bot=easy")).toBeNull();
});

test("any offered level keeps the streak, and giving up or a thrown-in deal does not", () => {
  const levels = { id: "game", dailies: [{ level: "easy" }, {}] };
  const day = "2026-03-01";
  const [easy, usual] = dailyLinks(levels, day);
  const other = dailyLink(levels, day, { level: "tiny" });
  const stateOf = (...pairs) => [
    overallStreak([{ id: "another" }, levels], new Map(pairs), day).current,
    dailyOf(levels, new Map(pairs), day).progress,
  ];
  expect(stateOf([easy, ended({})])).toEqual([1, "won"]);
  expect(stateOf([other, ended({})])).toEqual([0, "fresh"]);
  expect(stateOf([usual, ended({ status: "lost", gaveUp: true })])).toEqual([0, "lost"]);
  expect(stateOf([usual, ended({ status: "drawn" })])).toEqual([0, "playing"]);
  expect(stateOf([usual, ended({ status: "drawn" })], [other, ended({ status: "lost" })])).toEqual([1, "lost"]);
  // A streak of release 1 stays as long as it was.
  expect(stateOf([usual, ended({ status: "drawn", firstTry: undefined })])[0]).toBe(1);
});

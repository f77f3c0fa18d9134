// Random play on three devices, held against a slow model that knows only a log of what happened.

import fc from "fast-check";
import { expect, test } from "vitest";
import { abandon, advance, currentAt, draftOf, restart, revealOf } from "../../../web/shell/history/attempt.ts";
import { merge } from "../../../web/shell/history/merge.ts";
import { bestsOf, changesBetween, resultsOf, unfinishedIn, usualOf } from "../../../web/shell/history/records.ts";
import { resultAt } from "../../../web/shell/history/results.ts";
import { dailyAttempts, stateOf, streakOf } from "../../../web/shell/history/streaks.ts";

const HOUR = 3_600_000;
const START = Date.parse("2027-03-01T20:00Z");
const DAYS = ["2027-03-01", "2027-03-02", "2027-03-03"];
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** Each day has a daily and another link to it. The first day's puzzle comes round on the third. */
const SUBJECTS = DAYS.flatMap((day, place) => {
  const common = { day, puzzle: String(place % 2).repeat(16) };
  return [
    { ...common, link: `/game?seed=daily-${day}&edition=1`, isDaily: true },
    { ...common, link: `/game?seed=daily-${day}&edition=1&other=1`, isDaily: false },
  ];
});

const steps = fc.array(
  fc.record({
    device: fc.nat(2),
    subject: fc.constantFrom(...SUBJECTS, SUBJECTS[0], SUBJECTS[2], SUBJECTS[2]),
    action: fc.constantFrom(..."look move move won won lost drawn gaveUp restart remove reveal send send".split(" ")),
    hours: fc.constantFrom(0, 0, 0, 1, 5, 14),
    score: fc.integer({ min: 1, max: 9 }),
  }),
  { maxLength: 24, size: "max" },
);

/** Plays the steps as the page would. The devices' clocks are three hours apart. */
function play(script) {
  const histories = [new Map(), new Map(), new Map()];
  const [games, reveals] = [new Map(), []];
  let [time, count] = [START, 0];
  for (const { device, subject, action, hours, score } of script) {
    time += hours * HOUR;
    const now = () => {
      count++;
      return { device: `d${device}`, at: time + count, on: dateAt(time + (device - 1) * 3 * HOUR), id: `a${count}` };
    };
    const add = (...items) => {
      histories[device] = merge(histories[device], items);
    };
    /** The model's log: when each game began, and each of its ends. */
    const log = (attempt, how) => {
      const { origin, changedAt: at } = attempt;
      if (!games.has(origin))
        games.set(origin, { ...subject, origin, at, on: dateAt(time + (device - 1) * 3 * HOUR), ends: [] });
      if (how) games.get(origin).ends.push({ how, at, score });
      add(attempt);
    };
    const attempt = currentAt(histories[device], subject.link) ?? draftOf(subject, now());
    if (action === "send") {
      const other = (device + 1 + (score % 2)) % 3;
      histories[other] = merge(
        histories[other],
        [...histories[device].values()].filter((item) => item.kind === "reveal" || item.began),
      );
    } else if (action === "reveal") {
      const { at } = now();
      reveals.push({ ...subject, at });
      add(revealOf(subject, at));
    } else if (action === "restart") {
      const added = restart(attempt, subject, now);
      if (attempt.began && !attempt.end) log(added[0], "restarted");
      add(...added);
    } else if (action === "look") add(attempt);
    else if (attempt.end) continue;
    else if (action === "remove") log(abandon(attempt, "removed", now()), "removed");
    else if (action === "move") {
      const board = { moves: [...(attempt.board?.moves ?? []), `m${count}`], undone: [], notes: null };
      log(advance(attempt, { board, isBegun: true }, now()));
    } else log(advance(attempt, { end: { how: action, score, showsAnswer: action === "won" } }, now()), action);
  }
  return { histories, games: [...games.values()], reveals };
}

function model({ games, reveals }, comesRound) {
  const seenBefore = (game, end) =>
    [
      ...reveals,
      ...games
        .filter((other) => other !== game)
        .flatMap((other) => other.ends.filter(({ how }) => how === "won").map(({ at }) => ({ ...other, at }))),
    ].filter(({ puzzle, at }) => puzzle === game.puzzle && at < end.at);
  const results = games.flatMap((game) => {
    const end = game.ends.find(({ how }) => how !== "restarted" && how !== "removed");
    const isEarliest = games.every((other) => other.puzzle !== game.puzzle || other.at >= game.at);
    return end ? { ...game, ...end, firstTry: isEarliest && seenBefore(game, end).length === 0 } : [];
  });
  const keeps = (game, end) =>
    game.on === game.day &&
    ["won", "lost"].includes(end.how) &&
    seenBefore(game, end).every(({ day }) => comesRound && day !== game.day) &&
    (game.isDaily ||
      games.some(
        (daily) =>
          daily.isDaily && daily.day === game.day && daily.ends.some(({ how, at }) => how === "drawn" && at < end.at),
      ));
  const kept = DAYS.map((day) => games.some((game) => game.day === day && game.ends.some((end) => keeps(game, end))));
  return { results: results.sort((a, b) => a.at - b.at), marks: kept.map((isKept) => (isKept ? "x" : " ")).join("") };
}

const union = (...histories) => histories.reduce((all, history) => merge(all, history.values()));

test("results, first tries, bests and streaks are those of the model", () => {
  fc.assert(
    fc.property(steps, fc.boolean(), (script, comesRound) => {
      const played = play(script);
      const [history, game] = [union(...played.histories), { id: "game", comesRound }];
      const { results, marks } = model(played, comesRound);
      expect(
        resultsOf(game, history).map(({ attempt, outcome }) => [
          attempt.origin,
          outcome.gaveUp ? "gaveUp" : outcome.status,
          outcome.score,
          outcome.firstTry,
        ]),
      ).toEqual(results.map(({ origin, how, score, firstTry }) => [origin, how, score, firstTry]));
      expect(streakOf([game], history, DAYS[2])).toEqual({
        current: marks.replace(/ $/, "").match(/x*$/)[0].length,
        longest: Math.max(...marks.split(" ").map((run) => run.length)),
      });
      const wins = results.filter(({ how, firstTry }) => how === "won" && firstTry);
      const bests = [true, false].map((kind) =>
        Math.min(...wins.filter(({ isDaily }) => isDaily === kind).map(({ score }) => score)),
      );
      expect(bestsOf(game, history).map(({ outcome }) => outcome.score)).toEqual(bests.filter(Number.isFinite).sort());
    }),
    { numRuns: 2000 },
  );
});

test("a game without an end is unfinished, once for each line of play, and one that ended everywhere is not", () => {
  fc.assert(
    fc.property(steps, (script) => {
      const { histories, games } = play(script);
      const history = union(...histories);
      const unfinished = unfinishedIn(history);
      const startsWith = (a, b) => (b.board?.moves ?? []).every((move, i) => a.board?.moves[i] === move);
      for (const { origin, ends } of games) {
        const branches = [...history.values()].filter((item) => item.origin === origin);
        const listed = unfinished.filter((attempt) => attempt.origin === origin);
        if (branches.length === 1) expect(listed).toHaveLength(ends.length === 0 ? 1 : 0);
        if (ends.length > 0) continue;
        expect(listed).toEqual(
          expect.arrayContaining(
            branches.filter((one) => branches.every((other) => other === one || !startsWith(other, one))),
          ),
        );
        expect(listed.filter((one) => listed.some((other) => other !== one && startsWith(other, one)))).toEqual([]);
      }
    }),
    { numRuns: 1000 },
  );
});

test("merging is commutative, associative and idempotent, with and without moves", () => {
  const abridged = (history) =>
    new Map([...history].map(([id, item]) => [id, item.end ? { ...item, board: undefined } : item]));
  fc.assert(
    fc.property(steps, steps, (script, other) => {
      // A second script makes copies with one id and revision that differ, as two tabs can.
      const [[a, b], [c]] = [play(script).histories, play(other).histories];
      expect(union(a, b, c)).toEqual(union(c, b, a));
      expect(union(union(a, b), c)).toEqual(union(a, union(b, c)));
      expect(union(a, b, a, b)).toEqual(union(a, b));
      expect([union(a, abridged(a)), union(abridged(a), a)]).toEqual([a, a]);
    }),
    { numRuns: 300 },
  );
});

let clock = 0;
const at = (on = DAYS[0], device = "one") => ({ device, at: ++clock, on, id: `a${clock}` });
const [daily, other] = SUBJECTS;
const game = { id: "game" };
const end = (attempt, how, score = 5, moment = at()) => advance(attempt, { end: { how, score } }, moment);
const ended = (subject, how, score, moment) => end(draftOf(subject, at()), how, score, moment);
const historyOf = (...items) => merge(new Map(), items);

test("a win replaces an undone loss, unless the answer was shown between them", () => {
  const lost = ended(daily, "lost");
  const reveal = revealOf(daily, at().at);
  const won = end(lost, "won", 3);
  expect(resultAt(historyOf(won), daily.link).outcome).toMatchObject({ status: "won", score: 3, firstTry: true });
  expect(resultAt(historyOf(won, reveal), daily.link).outcome).toMatchObject({ status: "lost", firstTry: true });
  expect(streakOf([game], historyOf(won, reveal), DAYS[0]).current).toBe(1);
  expect(end(ended(daily, "gaveUp"), "won").comeback).toBeUndefined();
});

test("another seat's cards count against a first try and a daily, but not against a stand-in", () => {
  const seen = ["north", "south"].map((part) => revealOf({ ...daily, part }, at().at));
  const won = ended({ ...daily, part: "north" }, "won");
  const verdicts = (history) => [
    resultAt(history, daily.link).outcome.firstTry,
    streakOf([game], history, DAYS[0]).current,
  ];
  expect([verdicts(historyOf(seen[0], won)), verdicts(historyOf(...seen, won))]).toEqual([
    [true, 1],
    [false, 0],
  ]);
  const history = historyOf(
    ...seen,
    ended({ ...daily, part: "north" }, "drawn"),
    ended({ ...other, part: "south" }, "lost"),
  );
  expect(streakOf([game], history, DAYS[0]).current).toBe(1);
});

test("a day shows its best result, or else the game being played; a challenge takes the first", () => {
  const statusOf = (...items) =>
    stateOf(historyOf(...items), dailyAttempts(game, historyOf(...items), DAYS[0]), daily.link).status;
  const [thrownIn, gaveUp, won] = [ended(daily, "drawn"), ended(daily, "gaveUp"), ended(daily, "won")];
  expect(
    [[draftOf(daily, at())], [ended(other, "won")], [thrownIn], [gaveUp], [gaveUp, won]].map((items) =>
      statusOf(...items),
    ),
  ).toEqual(["fresh", "fresh", "playing", "lost", "won"]);
  expect(resultAt(historyOf(thrownIn, gaveUp, won), daily.link).attempt).toBe(gaveUp);
});

test("a later look does not hide a finished game, and Start again does", () => {
  const won = ended(daily, "won");
  expect(currentAt(historyOf(won, draftOf(daily, at(DAYS[0], "two"))), daily.link)).toBe(won);
  const [draft] = restart(won, daily, at);
  expect(currentAt(historyOf(won, draft), daily.link)).toBe(draft);
});

test("a run is a first try only if each of its stages is, and a stage is no game of its own", () => {
  const link = "/game/run?seed=a&edition=1";
  const run = advance(draftOf({ link, puzzle: "f".repeat(16) }, at()), { isBegun: true }, at());
  const earlier = ended(other, "lost");
  const stage = ended({ ...other, run: run.origin }, "won");
  const over = end(run, "won");
  expect(
    [historyOf(over, stage), historyOf(over, stage, earlier)].map(
      (history) => resultAt(history, link).outcome.firstTry,
    ),
  ).toEqual([true, false]);
  expect([resultsOf(game, historyOf(over, stage)), currentAt(historyOf(stage), other.link)]).toEqual([[], undefined]);
});

test("a best is a win without hints, and the usual score is the median of the others with the same options", () => {
  const seeded = (seed, rest = "") => ({
    link: `/game?seed=${seed}&edition=1${rest}`,
    puzzle: `${seed}${rest}`.padEnd(16, "0"),
  });
  const hinted = end(advance(draftOf(seeded("h"), at()), { hints: 1 }, at()), "won", 1);
  const history = historyOf(
    ...[7, 3, 5, 4].map((score) => ended(seeded(score), "won", score)),
    ended(seeded("a", "&bot=easy"), "won", 2),
    ended({ link: "/game?edition=1&givens=1", puzzle: "c".repeat(16) }, "won", 1),
    hinted,
  );
  const scores = (of) => bestsOf(of, history).map(({ outcome }) => outcome.score);
  expect([scores(game), scores({ ...game, highScoreWins: true })]).toEqual([
    [2, 3],
    [7, 2],
  ]);
  expect([usualOf(game, history, seeded("h").link), usualOf(game, history, seeded("a", "&bot=easy").link)]).toEqual([
    4,
    null,
  ]);
});

test("the preview of a merge counts what changes", () => {
  const slow = ended(daily, "won", 5, at(DAYS[0], "two"));
  const quick = ended(daily, "won", 1);
  const begun = advance(draftOf(SUBJECTS[2], at()), { isBegun: true }, at());
  const brought = [
    slow,
    end(begun, "lost", 9, at(DAYS[0], "two")),
    advance(draftOf(other, at()), { isBegun: true }, at()),
  ];
  const here = historyOf(quick, begun);
  expect(changesBetween([game], here, merge(here, brought))).toEqual({
    results: 2,
    corrected: 1,
    unfinished: 1,
    ended: 1,
    bests: 1,
  });
  expect(Object.values(changesBetween([game], here, here))).toEqual([0, 0, 0, 0, 0]);
  expect(Object.values(changesBetween([{ id: "other" }], here, merge(here, brought)))).toEqual([0, 0, 0, 0, 0]);
});

test("a game that went on after another device took it up is unfinished on both", () => {
  const move = (attempt, device) => advance(attempt, { isBegun: true }, at(DAYS[0], device));
  const begun = move(draftOf(daily, at()), "one");
  const [there, here] = [move(begun, "two"), move(begun, "one")];
  expect(unfinishedIn(historyOf(begun, there))).toEqual([there]);
  expect(unfinishedIn(historyOf(here, there))).toEqual([here, there]);
});

test("of two copies with one revision, the one with moves stays, even if the other is later", () => {
  const whole = { ...ended(daily, "won"), board: { moves: ["a"], undone: [], notes: null } };
  const bare = { ...whole, board: undefined, changedAt: whole.changedAt + 1 };
  expect([historyOf(whole, bare), historyOf(bare, whole)]).toEqual([historyOf(whole), historyOf(whole)]);
});

test("Start again before any move keeps the first try and the clock", () => {
  const [draft, ...others] = restart({ ...draftOf(daily, at()), seconds: 30 }, daily, at);
  const { outcome } = resultAt(historyOf(end(draft, "won"), ...others), daily.link);
  expect(outcome).toMatchObject({ firstTry: true, seconds: 30 });
});

test("a stage that another device plays again later leaves the run its first try", () => {
  const link = "/game/run?seed=a&edition=1";
  const run = advance(draftOf({ link, puzzle: "f".repeat(16) }, at()), { isBegun: true }, at());
  const stages = ["one", "two"].map((device) => ended({ ...other, run: run.origin }, "won", 5, at(DAYS[0], device)));
  const over = end(run, "won");
  expect(resultAt(historyOf(over, ...stages), link).outcome.firstTry).toBe(true);
  // No real stage is its own run, but a backup can say so.
  expect(resultAt(historyOf(over, { ...over, id: "odd", run: run.origin }), link).outcome.status).toBe("won");
});

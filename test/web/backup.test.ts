import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readBackup, writeBackup } from "../../web/shell/records/backup.ts";
import { histogramOf } from "../../web/shell/records/histogram.ts";
import { mergeSaves } from "../../web/shell/records/merge.ts";
import { parseSave } from "../../web/shell/saves/format.ts";

const { text, backup } = JSON.parse(readFileSync("test/golden/backup-version-1.json", "utf8"));
const [[link, save]] = Object.entries(backup.saves);

test("a backup of version 1 is read whole, even out of a mail", async () => {
  expect(await readBackup(text)).toEqual(backup);
  expect(await readBackup(`Here it is: ${text.replace(/.{60}/g, "$&\r\n")}\n`)).toEqual(backup);
  expect(await readBackup(`${text}\n\nSent from my phone`)).toEqual(backup);
  expect(await readBackup(await writeBackup(backup))).toEqual(backup);
});

test("a cut, altered, newer or foreign backup is refused with its cause", async () => {
  for (let at = "sameseed-backup-v1-".length; at < text.length; at++) {
    expect(await readBackup(text.slice(0, at))).toBe("damaged");
    expect(await readBackup(text.slice(0, at) + (text[at] === "0" ? "1" : "0") + text.slice(at + 1))).toBe("damaged");
  }
  expect(await readBackup(text.replace("-v1-", "-v2-"))).toBe("newer");
  expect(await readBackup("{}")).toBe("foreign");
  expect(await readBackup(text.padEnd(20_000_001))).toBe("tooLarge");
  for (const away of ["//example.com/?a", "javascript:alert(1)", "/\\example.com"])
    expect(await readBackup(await writeBackup({ ...backup, saves: { [away]: save } }))).toBe("damaged");
});

test("whatever stands behind a valid checksum is a whole backup or none", async () => {
  const altered = (value) =>
    fc.tuple(fc.constantFrom(...Object.keys(value)), fc.jsonValue()).map(([key, part]) => ({ ...value, [key]: part }));
  const withSave = altered(save).map((other) => ({ ...backup, saves: { [link]: other } }));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.jsonValue(), altered(backup), withSave), async (value) => {
      const read = await readBackup(await writeBackup(value));
      if (read === "damaged") return;
      for (const one of Object.values(read.saves)) expect(parseSave(JSON.stringify(one))).toEqual(one);
      for (const item of [...Object.values(read.items), ...Object.values(read.tries)])
        expect(typeof item).toBe("string");
      expect(Date.parse(read.madeOn)).not.toBeNaN();
    }),
    { numRuns: 200 },
  );
});

const saves = fc
  .record({
    day: fc.integer({ min: 1, max: 3 }),
    score: fc.option(fc.integer({ min: 1, max: 3 }), { freq: 3 }),
    moves: fc.array(fc.constantFrom("a", "b"), { maxLength: 3 }),
  })
  .map(({ day, score, moves }) => ({
    ...{ ...save, notes: null, moves, startedOn: `2026-01-0${day}`, changedAt: day },
    outcome: score && { status: "won", seconds: 9, hints: 0, score },
  }));

test("merging overwrites no better or earlier result, loses no move in progress, and twice is as once", () => {
  fc.assert(
    fc.property(saves, saves, (here, brought) => {
      const merged = mergeSaves(here, brought);
      const givesWay =
        !here.outcome || (brought.startedOn < here.startedOn && brought.outcome?.score < here.outcome.score);
      expect(merged.outcome).toEqual(givesWay ? brought.outcome : here.outcome);
      if (!here.outcome) expect(merged.moves.slice(0, here.moves.length)).toEqual(here.moves);
      expect(mergeSaves(merged, brought)).toEqual(merged);
    }),
    { numRuns: 1000 },
  );
});

test("a daily that was played on its day keeps that date, though the other device played it a day early", () => {
  const outcome = { status: "won", seconds: 9, hints: 0, score: 3 };
  const [early, onTime] = ["2026-01-01", "2026-01-02"].map((startedOn) => ({ ...save, outcome, startedOn }));
  expect(mergeSaves(onTime, early, undefined, "2026-01-02").startedOn).toBe("2026-01-02");
  expect(mergeSaves(early, onTime, undefined, "2026-01-02").startedOn).toBe("2026-01-02");
});

test("a chart has at most eight bars, and every score is in the one that names it", () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.integer({ min: -50, max: 900 }), fc.nat()), { minLength: 1, size: "medium" }),
      (scores) => {
        const bars = histogramOf(scores);
        expect(bars.length).toBeLessThanOrEqual(8);
        expect(bars.reduce((sum, { count }) => sum + count, 0)).toBe(scores.length);
        for (const { from, to, count } of bars)
          expect(scores.filter((score) => score >= from && score <= (to ?? score))).toHaveLength(count);
      },
    ),
  );
});

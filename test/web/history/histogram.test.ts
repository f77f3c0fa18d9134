import fc from "fast-check";
import { expect, test } from "vitest";
import { histogramOf } from "../../../web/shell/history/histogram.ts";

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

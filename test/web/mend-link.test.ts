import fc from "fast-check";
import { expect, test } from "vitest";
import { mendNames, mendValues, withSeedUnescaped } from "../../web/shell/mend-link.ts";

const at = (query) => new URL(`https://example.com/game?${query}`);

test("any seed is left as it is, and is found again after a second escape", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (seed) => {
      const query = `seed=${encodeURIComponent(seed)}&level=hard`;
      const pairs = (url) => Object.fromEntries(url.searchParams);
      expect(pairs(mendValues(mendNames(at(`${query}。&utm_source=a`), ["seed", "level"])))).toEqual({
        seed,
        level: "hard",
      });
      expect(pairs(withSeedUnescaped(at(`seed=${encodeURIComponent(query.slice(5))}`)))).toEqual({
        seed,
        level: "hard",
      });
    }),
  );
});

// A search that is quadratic would not get through these before the test's time is up.
test.each(["!", "a.b!"])("a value with a million marks after %s is mended", (start) => {
  const value = `${start}${"!".repeat(1_000_000)}a`;
  expect(mendValues(mendNames(at(`level=${value}!&${value}`), [])).searchParams.get("level")).toBe(value);
});

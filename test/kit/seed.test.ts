import fc from "fast-check";
import { expect, test } from "vitest";
import { isDate } from "../../worker/kit/daily.ts";
import { canonicalSeed, drawSeed } from "../../worker/kit/seed.ts";

test.each([
  ["  Apple ", "apple"],
  ["４２", "42"],
  ["E\u0301te\u0301", "été"],
  ["Dad’s ☀\ufe0f", "dad's ☀"],
  ["J\u030c", "\u01f0"],
  ["\ufe0f a", "a"],
  ["连连看\u3000", "连连看"],
  ["🀄".repeat(64), "🀄".repeat(64)],
  ["\u1f82".normalize("NFD").repeat(64), "\u1f82".repeat(64)],
])("%j is the seed %j", (typed, seed) => {
  expect(canonicalSeed(typed)).toEqual({ ok: true, value: seed });
});

test.each([
  ["", "seed_length"],
  [" \ufe0f", "seed_length"],
  ["x".repeat(65), "seed_length"],
  ["a\tb", "seed_character"],
  ["\ud800", "seed_character"],
  ["\uffff", "seed_character"],
])("%j is refused with %s", (typed, cause) => {
  expect(canonicalSeed(typed)).toMatchObject({ code: "bad_parameter", parameter: "seed", args: { cause } });
});

test("no amount of padding spoils a seed", () => {
  expect(canonicalSeed(`${" \u3000".repeat(600)}a${"\ufe0f".repeat(600)}`).value).toBe("a");
});

test("text too long for any seed is refused as typed, without the cost of normalising it", () => {
  expect(canonicalSeed("e\u0301".repeat(1000)).args).toMatchObject({ cause: "seed_length", length: 2000 });
});

test("any text is refused or gives a seed that is canonical and fits in a link", () => {
  const text = fc.string({
    unit: fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.constantFrom(..."İΣJ’ ǅ\u030c\ufe0f")),
  });
  fc.assert(
    fc.property(text, (typed) => {
      const seed = canonicalSeed(typed);
      if (!seed.ok) expect(seed.code).toBe("bad_parameter");
      else expect(canonicalSeed(decodeURIComponent(encodeURIComponent(seed.value)))).toEqual(seed);
    }),
    { numRuns: 3000 },
  );
});

test("a drawn seed is canonical, and each of its nine bytes has 64 outcomes", () => {
  for (let place = 0; place < 9; place++) {
    const drawn = Array.from({ length: 256 }, (_, byte) =>
      drawSeed({ getRandomValues: (bytes) => bytes.fill(byte, place, place + 1) }),
    );
    expect(new Set(drawn).size).toBe(64);
    for (const seed of drawn) expect(canonicalSeed(seed).value).toBe(seed);
  }
});

test("dates agree with the platform's calendar", () => {
  const two = (n) => String(n).padStart(2, "0");
  for (const year of [1900, 2000, 2024, 2026]) {
    for (let month = 0; month <= 13; month++) {
      for (let day = 0; day <= 32; day++) {
        const text = `${year}-${two(month)}-${two(day)}`;
        expect(isDate(text), text).toBe(new Date(Date.UTC(year, month - 1, day)).toISOString().startsWith(text));
      }
    }
  }
});

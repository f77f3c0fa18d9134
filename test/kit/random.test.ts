import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Random, streamsOf } from "../../worker/kit/random.ts";
import { sha256 } from "../../worker/kit/sha256.ts";

const hex = (words) => Array.from(words, (word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
const draws = (random, count) => Array.from({ length: count }, () => random.next());

function chiSquare(values, classes) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(classes);
  const expected = values.length / classes;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test("SHA-256 gives the digest that FIPS 180 publishes", () => {
  expect(hex(sha256("abc"))).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
});

test("SHA-256 agrees with Node's at every length around the padding, and on any text", () => {
  const agrees = (text) => {
    expect(hex(sha256(text))).toBe(createHash("sha256").update(text).digest("hex"));
  };
  for (let length = 0; length < 200; length++) agrees("a".repeat(length));
  fc.assert(fc.property(fc.string({ unit: "grapheme", maxLength: 100 }), agrees));
});

test("xoshiro128** gives the reference implementation's numbers", () => {
  expect(draws(new Random(Int32Array.of(1, 2, 3, 4)), 10)).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597, 4258142804,
  ]);
});

test("a range has no bias, even where a remainder would have much", () => {
  const random = Random.from("ranges");
  const thirds = Array.from({ length: 9000 }, () => Math.floor(random.below(3 * 2 ** 29) / 2 ** 29));
  expect(chiSquare(thirds, 3)).toBeLessThan(13.8);
});

test("every order is equally likely after a shuffle", () => {
  const random = Random.from("orders");
  const orders = Array.from({ length: 12_000 }, () => random.shuffle([1, 2, 3, 4]).join(""));
  expect(chiSquare(orders, 24)).toBeLessThan(49.7);
});

test("a stream depends on game, edition, seed and label, and on nothing else", () => {
  const puzzle = { game: "bulls", edition: 1, seed: "banana" };
  const first = (changes, label = "secret") => String(draws(streamsOf({ ...puzzle, ...changes })(label), 4));
  expect(first({})).toBe(first({}));
  const all = [first({}), first({ game: "x" }), first({ edition: 2 }), first({ seed: "banan" }), first({}, "other")];
  expect(new Set(all).size).toBe(5);
});

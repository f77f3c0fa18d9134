import { expect, test } from "vitest";
import { filterCandidates } from "../../../worker/games/bulls/hints/candidates.ts";
import { codeAt, countCodes, toCode, toDigits } from "../../../worker/games/bulls/hints/code.ts";
import { Splitter } from "../../../worker/games/bulls/hints/split.ts";
import { Random } from "../../../worker/kit/random.ts";
import { allCodes, clueFor, fitting, LARGEST, partsOf, VARIANTS } from "./reference.ts";

const written = (codes, { length }) => Array.from(codes, (code) => toDigits(code, length));

test.each(VARIANTS)("ranks number each code of %o once", (variant) => {
  const codes = Int32Array.from({ length: countCodes(variant) }, (_, rank) => codeAt(variant, rank));
  expect(written(codes.sort(), variant).join()).toBe(allCodes(variant).join());
});

test.each(VARIANTS)("the candidates in %o are the codes that fit", (variant) => {
  const random = Random.from(JSON.stringify(variant));
  const codes = allCodes(variant);
  for (const turns of [0, 1, 3, 20]) {
    const secret = random.pick(codes);
    const clues = Array.from({ length: turns }, () => clueFor(secret, random.pick(codes)));
    expect(written(filterCandidates(variant, clues).candidates, variant).join()).toBe(fitting(codes, clues).join());
  }
});

test("the first of twenty clues still counts when the others have the highest score", () => {
  const wins = Array(19).fill(clueFor("99999", "99999"));
  expect(
    written(filterCandidates(LARGEST, [{ guess: "90000", bulls: 1, cows: 0 }, ...wins]).candidates, LARGEST),
  ).toEqual(["99999"]);
  expect(filterCandidates(LARGEST, [{ guess: "90000", bulls: 0, cows: 1 }, ...wins]).candidates).toHaveLength(0);
});

test.each([3, 4, 5])("a guess of %i digits splits secrets by their scores, however digits repeat", (length) => {
  const patterns = allCodes({ length, symbols: 3, repeats: true }).map((code) => code.replaceAll("2", "9"));
  const random = Random.from("split");
  const codes = [...patterns, ...Array.from({ length: 100 }, () => random.pick(allCodes({ ...LARGEST, length })))];
  const splitter = new Splitter(Int32Array.from(codes, toCode), length);
  const ascending = (sizes) => sizes.filter((size) => size > 0).sort((a, b) => a - b);
  for (const guess of codes) {
    const expected = partsOf(codes, guess).map(({ secrets }) => secrets.length);
    expect(ascending([...splitter.split(toCode(guess))]), guess).toEqual(ascending(expected));
  }
});

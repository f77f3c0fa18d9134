import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fingerprint } from "../../web/shell/fingerprint.ts";
import { readFragment, withFragment } from "../../web/shell/sharing/fragment.ts";

const VERSION_1 = JSON.parse(readFileSync("test/golden/fragments-version-1.json", "utf8"));
const [, challenge] = Object.keys(VERSION_1);
const [link, text] = challenge.split("#");
const read = (address) => readFragment(address.split("#")[0], address.slice(address.indexOf("#")));

/** The format as the manual gives it, written with Node's own zlib. */
function byHand(json) {
  const body = deflateSync(json).toString("base64url");
  return `${link}#v1-${body}${fingerprint(link + body)}`;
}

test("the checksum is FNV-1a, by its published vectors", () => {
  expect(["", "a", "foobar"].map((text) => fingerprint(text))).toEqual(["811c9dc5", "e40c292c", "bf9cf968"]);
});

test.each(Object.keys(VERSION_1))("a fragment of version 1 is read whole: %s", async (address) => {
  expect(await read(address)).toEqual(VERSION_1[address]);
  for (const added of [".", "。", ")", "_", "?from=singlemessage", "#wechat_redirect", "%20"])
    expect(await read(address + added)).toEqual(VERSION_1[address]);
});

test("any moves come back, and zlib reads them too", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit: "grapheme" })), async (moves) => {
      const address = await withFragment(link, { moves });
      expect(await read(address)).toEqual({ moves });
      const [, body] = address.match(/#v1-([\w-]+)[0-9a-f]{8}$/);
      expect(JSON.parse(String(inflateSync(Buffer.from(body, "base64url"))))).toEqual({ moves });
    }),
  );
});

test("every cut, every altered character and another puzzle are noticed", async () => {
  for (let at = 1; at < text.length; at++) {
    expect(await read(`${link}#${text.slice(0, at)}`)).toBe("damaged");
    const other = text[at] === "0" ? "1" : "0";
    expect(await read(`${link}#${text.slice(0, at)}${other}${text.slice(at + 1)}`)).toBe("damaged");
  }
  expect(await read(challenge.replace("12-25", "12-26"))).toBe("damaged");
  expect(await read(challenge.replace("#v1", "#v2"))).toBe("newer");
});

test("reading is bounded, and nothing is written that would not be read", async () => {
  const moves = Array(100_000).fill("0123");
  expect(byHand(JSON.stringify({ moves })).length).toBeLessThan(2000);
  expect(await read(byHand(JSON.stringify({ moves })))).toBe("damaged");
  expect(await withFragment(link, { moves })).toBeNull();
  const results = Array(9).fill(VERSION_1[challenge].results[0]);
  expect(await read(byHand(JSON.stringify({ results })))).toBe("damaged");
});

test("whatever stands behind a valid checksum is a whole fragment or none", async () => {
  const [result] = VERSION_1[challenge].results;
  const altered = fc
    .tuple(fc.constantFrom(...Object.keys(result)), fc.jsonValue())
    .map(([key, value]) => JSON.stringify({ results: [{ ...result, [key]: value }] }));
  const loose = fc.record({ moves: fc.jsonValue(), results: fc.jsonValue() }, { requiredKeys: [] }).map(JSON.stringify);
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string(), fc.json(), altered, loose), async (json) => {
      const fragment = await read(byHand(json));
      if (fragment === "damaged") return;
      for (const move of fragment.moves ?? []) expect(typeof move).toBe("string");
      for (const { id, name, status, score, seconds, hints, moves = [] } of fragment.results ?? []) {
        expect([id, name, ...moves].every((part) => typeof part === "string")).toBe(true);
        expect([score, seconds, hints].every(Number.isFinite)).toBe(true);
        expect(["won", "lost", "drawn"]).toContain(status);
      }
    }),
    { numRuns: 500 },
  );
});

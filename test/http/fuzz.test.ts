import fc from "fast-check";
import { expect, test } from "vitest";
import { app } from "../../worker/http/app.ts";
import { routes } from "../../worker/http/routes.ts";

const anyText = fc.string({ unit: "binary", maxLength: 12 });
const word = fc.oneof(
  fc.integer({ min: -2, max: 32 }).map(String),
  fc.constantFrom(
    "",
    "true",
    "none",
    "down",
    "hard",
    "1e1",
    "%",
    "%E4",
    "%00",
    "__proto__",
    "2026-12-25",
    "0".repeat(81),
  ),
  fc.string({ unit: "grapheme", maxLength: 6 }).map(encodeURIComponent),
);
const move = fc.oneof(
  anyText,
  fc.stringMatching(/^(r\d{1,2}c\d{1,2}[-=]?){1,4}\d?$|^\d{3,5}$|^(\d:)?(bid\d|pass|shuffle|[2-9tjqkabrdchs]{1,8})$/),
);

const request = fc.constantFrom(...routes).chain((route) => {
  const name = fc.constantFrom(...Object.keys(route.operation.parameters), "constructor");
  const fields = Object.keys(route.operation.body?.shape ?? {});
  const body = fc.oneof(
    { weight: 4, arbitrary: fc.record({ moves: fc.array(move, { maxLength: 4 }) }).map(JSON.stringify) },
    fc.dictionary(fc.constantFrom(...fields, "x"), fc.jsonValue()).map(JSON.stringify),
    anyText,
  );
  return fc.record({ route: fc.constant(route), pairs: fc.array(fc.tuple(name, word), { maxLength: 2 }), body });
});

test("any request gets an answer or a problem that names its cause, and a link leads back to its puzzle", async () => {
  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(request, async ({ route: { path, method, operation }, pairs, body }) => {
      const needsSeed = "seed" in operation.parameters && !pairs.some(([name]) => name === "seed");
      const query = [...pairs, ...(needsSeed ? [["seed", "fig"]] : [])].map((pair) => pair.join("=")).join("&");
      const response = await app.request(`${path}?${query}`, { method, body: method === "POST" ? body : undefined });
      statuses.add(response.status);
      if (operation.mediaType && response.ok) return;
      const answer = await response.json();
      if (!response.ok) expect(answer.detail).toMatch(/^\P{Cc}{10,300}$/u);
      else if (answer.link) {
        const { seed, options, link } = answer;
        expect(await (await app.request(`/v1${link}`)).json()).toMatchObject({ seed, options, link });
      }
    }),
    { numRuns: 3000 },
  );
  expect([...statuses].sort()).toEqual([200, 400, 422]);
});

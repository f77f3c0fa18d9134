import Ajv from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { app } from "../../package/app.ts";
import { routes } from "../../worker/http/routes.ts";
import { splitInput } from "../../worker/kit/operation.ts";
import { referenceTo } from "../support.ts";
import { damaged, withMutatedField, withMutatedMove } from "./mutations.ts";
import { fieldsOf, realRequestsTo, valuesOf } from "./real-requests.ts";

const RUNS = 150;

const { paths, components } = await (await app.request("/v1/openapi.json")).json();
const ajv = new Ajv({ strict: false });

function encode({ operation }, request) {
  const { parameters, body } = splitInput(operation, request);
  const textOf = (value) => [value].flat().map((item) => (typeof item === "string" ? item : JSON.stringify(item)));
  const query = new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, textOf(value).join()]));
  return { query: String(query), body: JSON.stringify(body) };
}

/** Sends an encoded request, and holds the response against what OpenAPI declares for this route. */
async function exchange({ path, method }, { query, body }) {
  const response = await app.request(`${path}?${query}`, { method, body });
  const { ok, status } = response;
  const [type] = response.headers.get("content-type").split(";");
  const answer = type.endsWith("json") ? await response.json() : {};
  const context = `${status} ${answer.code ?? type} for ${method} ${path}?${query} ${body ?? ""}`.slice(0, 500);

  const schema = paths[path][method.toLowerCase()].responses[status]?.content[type]?.schema;
  expect(schema, `Not declared: ${context}`).toBeDefined();
  // A refusal's schema lists the codes that go with its status. Ajv compiles each schema object once.
  if (type.endsWith("json")) {
    expect(ajv.validate(Object.assign(schema, { components }), answer) || ajv.errorsText(), context).toBe(true);
  }
  if (!ok) {
    expect(answer.status, context).toBe(status);
    expect(answer.detail, context).toMatch(/^\P{Cc}{1,300}$/u);
    // In bytes, since Chinese says as much in fewer characters.
    expect(Buffer.byteLength(answer.detail), context).toBeGreaterThanOrEqual(10);
  } else if (answer.link) {
    const { seed, options, link } = answer;
    expect(await (await app.request(`/v1${link}`)).json(), context).toMatchObject({ seed, options, link });
  }
  return { ok, answer };
}

/** Unbiased, because fast-check would otherwise favour the first few requests and the first few moves. */
const forAll = (arbitrary, check) => fc.assert(fc.asyncProperty(arbitrary, check), { numRuns: RUNS, unbiased: true });

const stringsIn = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn));

const cases = routes.map((route) => ({ route, fields: fieldsOf(route.operation), real: realRequestsTo(route) }));

test.for(cases)("$route.path accepts a value in each of its fields", async ({ route, fields, real }) => {
  const { example } = referenceTo(route.operation);
  const unreached = new Set(Object.keys(fields));
  const variants = Object.entries(fields).flatMap(([name, schema]) => {
    const values = valuesOf(schema);
    return (values.length > 0 ? values : stringsIn(example)).map((value) => ({ ...example, [name]: value }));
  });
  for (const request of [...real, ...variants]) {
    const names = Object.keys(request).filter((name) => request[name] !== null && unreached.has(name));
    if (names.length === 0 || !(await exchange(route, encode(route, request))).ok) continue;
    for (const name of names) unreached.delete(name);
  }
  expect(
    [...unreached],
    "Give these an example in reference.ts, or `examples` in their description, for the fuzz test to use",
  ).toEqual([]);
});

test.for(cases)("$route.path answers and refuses mutated requests as declared", async ({ route, fields, real }) => {
  const mutate = (request) => withMutatedField(request, fields, real);
  const original = fc.constantFrom(...real);
  const encoded = (requests) => requests.map((request) => encode(route, request));
  const requests = fc.oneof(
    { weight: 4, arbitrary: encoded(original.chain(mutate)) },
    encoded(original.chain(mutate).chain(mutate)),
    encoded(original).chain(damaged),
  );
  const outcomes = new Set();
  await forAll(requests, async (request) => {
    outcomes.add((await exchange(route, request)).ok ? "answered" : "refused");
  });
  expect([...outcomes].sort()).toEqual(["answered", "refused"]);
});

test.for(cases.filter(({ fields }) => fields.moves))(
  "$route.path accepts some mutated moves, and refuses others as declared",
  async ({ route, real }) => {
    const realMoves = [...new Set(real.flatMap(({ moves }) => moves))];
    const requests = fc
      .constantFrom(...real.filter(({ moves }) => moves.length > 0))
      .chain((original) =>
        withMutatedMove(original, realMoves).filter(
          ({ moves }) => moves.at(-1).toLowerCase() !== original.moves[moves.length - 1].toLowerCase(),
        ),
      );
    const outcomes = new Set();
    await forAll(requests, async (request) => {
      const { ok, answer } = await exchange(route, encode(route, request));
      if (ok) outcomes.add("accepted");
      else if (answer.moveIndex === request.moves.length - 1) outcomes.add("refused");
    });
    expect([...outcomes].sort()).toEqual(["accepted", "refused"]);
  },
);

const WORDS = ["detail", "text", "title", "summary"];
const withoutWords = (answer) => JSON.stringify(answer, (key, value) => (WORDS.includes(key) ? undefined : value));
const textsIn = (value) =>
  Object.entries(value ?? {}).flatMap(([key, part]) => {
    if (key === "args" || typeof part !== "object") return key === "detail" || key === "text" ? [part] : [];
    return textsIn(part);
  });

test.for(cases)("$route.path in Chinese differs only in its words", async ({ route, fields, real }) => {
  const original = fc.constantFrom(...real);
  const mutated = original.chain((request) => withMutatedField(request, fields, real));
  // A drawn seed would differ between the two.
  const requests = fc.oneof(original, mutated).filter(({ seed }) => !route.operation.wantsSeed || seed);
  const check = async (request) => {
    const en = await exchange(route, encode(route, { ...request, lang: "en" }));
    const zh = await exchange(route, encode(route, { ...request, lang: "zh" }));
    expect(withoutWords(zh.answer)).toBe(withoutWords(en.answer));
    expect(zh.answer.title).toBe(en.answer.title);
    for (const text of textsIn(zh.answer)) expect(text).toMatch(/^(?!.*(undefined|NaN| the )).*\p{Script=Han}/su);
  };
  await fc.assert(fc.asyncProperty(requests, check), { numRuns: RUNS / 5, unbiased: true });
});

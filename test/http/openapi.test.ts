import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { app } from "../../package/app.ts";
import { games } from "../../worker/games/index.ts";

const document = await (await app.request("/v1/openapi.json")).json();
const ajv = new Ajv({ strict: false });
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, operation })),
);

/** Sends a request, and holds the response against what the document says of that status and type. */
async function exchange({ path, method, operation }, query, body) {
  const response = await app.request(`${path}?${new URLSearchParams(query)}`, {
    method,
    body: body && JSON.stringify(body),
  });
  const type = response.headers.get("content-type").split(";")[0];
  const value = type.endsWith("json") ? await response.json() : await response.text();
  const { schema, example } = operation.responses[response.status].content[type];
  expect(ajv.validate({ ...schema, components: document.components }, value) || ajv.errors).toBe(true);
  return { status: response.status, value, example };
}

const exampleOf = ({ parameters, requestBody }) => [
  Object.fromEntries(
    parameters.filter(({ example }) => example !== undefined).map(({ name, example }) => [name, example]),
  ),
  requestBody?.content["application/json"].example,
];

test("the document is valid OpenAPI 3.1, with every route and a distinct id for each", async () => {
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  const served = app.routes.map(({ path }) => path).filter((path) => !/\*|openapi/.test(path));
  expect(Object.keys(document.paths)).toEqual(served);
  expect(new Set(operations.map(({ operation }) => operation.operationId)).size).toBe(operations.length);
});

test.each(operations)("$method $path answers and refuses as it is described", async (route) => {
  const [query, body] = exampleOf(route.operation);
  for (const { name, description } of route.operation.parameters) expect(description, name).toMatch(/\w+ \w+/);
  const { status, value, example } = await exchange(route, query, body);
  expect(status).toBe(200);
  if (!/\.(svg|png)$/.test(route.path)) expect(value).toEqual(example);

  expect((await exchange(route, { ...query, nonsense: 1 }, body)).status).toBe(400);
  // A route that takes plain text looks for a grid in any JSON.
  const takesText = route.operation.requestBody?.content["text/plain"];
  if (body)
    expect((await exchange(route, query, { nonsense: 1 })).value.code).toBe(takesText ? "bad_grid" : "bad_body");
  if (body?.moves) {
    const refused = await exchange(route, query, { moves: ["?"] });
    expect([refused.value.code, refused.value]).toEqual(["bad_move", refused.example]);
  }
});

test("the seed is marked as required where nothing can stand in for it", () => {
  const isRequired = (path) => document.paths[path].get.parameters.find(({ name }) => name === "seed").required;
  const paths = ["/v1/bulls/solution", "/v1/bulls", "/v1/doudizhu/deal", "/v1/sudoku/solution"];
  expect(paths.filter(isRequired)).toEqual(["/v1/bulls/solution"]);
});

test.each(Object.keys(games))("a whole game of %s by hints fits the document", async (game) => {
  const [play, hint] = ["play", "hint"].map((name) => operations.find(({ path }) => path === `/v1/${game}/${name}`));
  const query = { seed: "quince", ...(game === "sudoku" && { level: "diabolical" }) };
  const bot = games[game].operations.play.bodyFields.includes("bot") ? "easy" : undefined;
  let position = (await exchange(play, query, { moves: [], bot })).value;
  while (position.status === "playing") {
    const { move } = (await exchange(hint, query, { moves: position.moves })).value;
    position = (await exchange(play, query, { moves: [...position.moves, move], bot })).value;
  }
  expect(position.moves.length).toBeGreaterThan(2);
});

import { Hono } from "hono";
import { expect, test } from "vitest";
import { app, createApp } from "../../package/app.ts";

const json = async (server, path) => (await server.request(path)).json();

test("createApp serves, lists and documents the chosen games alone", async () => {
  const some = createApp({ games: ["sudoku", "bulls", "sudoku"] });
  expect(await json(some, "/v1/sudoku?seed=fig")).toEqual(await json(app, "/v1/sudoku?seed=fig"));
  expect((await json(some, "/v1/games")).games.map(({ id }) => id)).toEqual(["bulls", "sudoku"]);
  expect((await json(some, "/v1/daily")).puzzles.map(({ game }) => game)).toEqual(["bulls", "sudoku"]);
  expect(await (await some.request("/v1/openapi.json")).text()).not.toMatch(/tilelink|Lianliankan/i);
  expect(await json(some, "/v1/tilelink")).toMatchObject({ code: "not_found", args: { games: ["bulls", "sudoku"] } });
  expect(await json(createApp(), "/v1/games")).toEqual(await json(app, "/v1/games"));
});

test("the list of games says which options exclude which", async () => {
  const { games } = await json(createApp({ games: ["bulls", "tilelink"] }), "/v1/games");
  expect(games.map(({ excludes }) => excludes)).toEqual([{}, { layout: ["rows", "cols"] }]);
});

test.each([
  [{ games: ["sudoko"] }, /games must be .*sudoku.*, not "sudoko"/],
  [{ games: [] }, /games must be bulls/],
  [{ games: [undefined] }, /games must be .*, not "undefined"/],
  [{ games: ["bulls", null] }, /games must be .*, not "null"/],
  [{ games: Array(1) }, /games must be .*, not "undefined"/],
  [{ games: [["bulls"]] }, /games must be .*, not "object"/],
  [{ games: [Object.create(null)] }, /games must be .*, not "object"/],
  [{ games: "sudoku" }, /games must be of type array/],
  [{ games: new Set(["sudoku"]) }, /games must be of type array/],
  [{ game: ["sudoku"] }, /no parameter "game".*"games"/],
  [["sudoku"], /options must be of type object/],
  ["sudoku", /options must be of type object/],
  [null, /options must be of type object/],
])("createApp refuses %j, and says why", (options, message) => {
  expect(() => createApp(options)).toThrow(
    expect.objectContaining({ name: "SameseedError", message: expect.stringMatching(message) }),
  );
});

test("a mounted app leaves the host its routes, preflights and unknown paths", async () => {
  const host = new Hono().route("/", app).post("/v1/orders", async (c) => c.text(await c.req.text()));
  host.notFound((c) => c.text("the host's", 404));
  const large = "x".repeat(100_000);
  expect(await (await host.request("/v1/orders", { method: "POST", body: large })).text()).toBe(large);
  expect(await (await host.request("/v1/chess")).text()).toBe("the host's");
  const allowed = async (path) =>
    (await host.request(path, { method: "OPTIONS" })).headers.get("access-control-allow-origin");
  expect([await allowed("/v1/orders"), await allowed("/v1/bulls/play")]).toEqual([null, "*"]);
});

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

test("createApp refuses a game that does not exist, and none at all", () => {
  expect(() => createApp({ games: ["sudoko"] })).toThrow(/games must be .*sudoku.*, not "sudoko"/);
  expect(() => createApp({ games: [] })).toThrow(/games must be/);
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

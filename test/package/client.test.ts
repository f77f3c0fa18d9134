import { decode } from "fast-png";
import { Hono } from "hono";
import { expect, test, vi } from "vitest";
import { app } from "../../package/app.ts";
import { createClient, SameseedError } from "../../package/client.ts";
import { games } from "../../package/index.ts";
import { routes } from "../../worker/http/routes.ts";
import { referenceTo } from "../support.ts";

const host = new Hono().route("/puzzles", app).get("/puzzles/mine", (context) => context.text("mine"));
const client = createClient("https://host.example/puzzles/", { fetch: host.request });
const gameRoutes = routes.filter(({ game }) => game);

test.each(gameRoutes)("the client and the library agree on $path, under another app's prefix", async (route) => {
  const { game, name, operation } = route;
  const { example } = referenceTo(operation);
  const read = name === "png" ? (file) => Buffer.from(decode(file).data).toString("hex") : (answer) => answer;
  expect(read(await client[game.id][name](example))).toEqual(read(games[game.id][name](example)));
});

test.each(gameRoutes.filter(({ method }) => method === "POST"))(
  "every field of $path's body is sent in the body",
  async (route) => {
    const fields = Object.fromEntries(Object.keys(route.operation.body.shape).map((field) => [field, "value"]));
    const echo = createClient("https://host.example", {
      fetch: (url, { body }) => Response.json([url, JSON.parse(body)]),
    });
    expect(await echo[route.game.id][route.name](fields)).toEqual([`https://host.example${route.path}`, fields]);
  },
);

test("the catalogue, a drawn seed and moves in a query work", async () => {
  expect((await client.games()).games.map(({ id }) => id)).toEqual(Object.keys(games));
  expect((await client.daily({ date: "2027-01-01" })).puzzles[0].seed).toBe("daily-2027-01-01");
  const { seed, options } = await client.bulls.position();
  expect((await client.bulls.position({ seed, ...options, moves: ["0123"] })).moves).toEqual(["0123"]);
  expect(await client).toBe(client);
});

test("a move with a comma stays one move in a query", async () => {
  const input = { hands: "5TTJJQQ-22", moves: ["T,T"] };
  expect((await client.bulls.position({ seed: "banana", moves: ["0,1,2,3", "4567"] })).moves).toEqual(["0123", "4567"]);
  expect(await client.endgame.text(input)).toBe(games.endgame.text(input));
});

test("printing a client sends no request, and a test can put a function of its own in it", () => {
  const fetch = vi.fn();
  const idle = createClient("https://host.example", { fetch });
  expect([JSON.stringify(idle.bulls), String(idle.bulls)]).toEqual(["{}", "[object Object]"]);
  expect(fetch).not.toHaveBeenCalled();
  idle.bulls.hint = () => "mine";
  expect(idle.bulls.hint()).toBe("mine");
});

test("a refusal is the same typed error from the client and from the library", async () => {
  const input = { seed: "fig", moves: ["0123", "1123"] };
  const error = await client.bulls.play(input).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SameseedError);
  expect(error).toMatchObject({ code: "repeated_digit", status: 422, moveIndex: 1, args: { digit: 1 } });
  expect(() => games.bulls.play(input)).toThrow(error);
});

test("an answer that is not Sameseed's is an error too", async () => {
  const limited = createClient("https://host.example", { fetch: () => new Response("Slow down", { status: 429 }) });
  await expect(limited.games()).rejects.toMatchObject({ code: "unexpected_response", status: 429 });
});

test("a mounted app keeps its problems and its OpenAPI server, and leaves the host's routes alone", async () => {
  expect((await (await host.request("/puzzles/v1/bulls/play")).json()).code).toBe("method_not_allowed");
  const { servers } = await (await host.request("/puzzles/v1/openapi.json")).json();
  expect(new URL(servers[0].url, "https://host.example/puzzles/v1/openapi.json").pathname).toBe("/puzzles/");
  const mine = await host.request("/puzzles/mine");
  expect([await mine.text(), mine.headers.has("access-control-allow-origin")]).toEqual(["mine", false]);
});

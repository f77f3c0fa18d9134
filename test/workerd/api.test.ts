import { exports } from "cloudflare:workers";
import { describe, expect, test } from "vitest";

const send = (path, init) => exports.default.fetch(`https://sameseed.example${path}`, init);
const post = (path, body) =>
  send(path, { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) });
const read = async (pending) => {
  const response = await pending;
  expect(response.status).toBe(200);
  return response.json();
};

async function expectProblem(pending, status, fields) {
  const response = await pending;
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/problem+json",
    "cache-control": "no-store",
    "access-control-allow-origin": "*",
  });
  expect([response.status, await response.json()]).toMatchObject([status, { status, args: {}, ...fields }]);
}

const { games } = await read(send("/v1/games"));

describe.each(games.map(({ id }) => id))("%s", (game) => {
  test("a drawn seed, the link and the echoed options name one puzzle", async () => {
    const first = await read(send(`/v1/${game}`));
    expect((await read(send(`/v1/${game}`))).seed).not.toBe(first.seed);
    expect(first.link).toBe(`/${game}?seed=${first.seed}&edition=1`);
    expect(await read(send(`/v1${first.link}`))).toEqual(first);
    expect(await read(send(`/v1${first.link}&${new URLSearchParams(first.options)}&moves=`))).toEqual(first);
  });

  test("a hint is legal, and POST and GET reach the same position and pictures", async () => {
    const { move } = await read(post(`/v1/${game}/hint?seed=fig`, { moves: [] }));
    const position = await read(post(`/v1/${game}/play?seed=fig`, { moves: [` ${move.toUpperCase()} `] }));
    expect(position.moves).toEqual([move]);
    expect(await read(send(`/v1/${game}?seed=fig&moves=${move}`))).toEqual(position);
    for (const [file, type] of [
      ["board.svg", "image/svg+xml"],
      ["board.txt", "text/plain"],
    ]) {
      const [before, after] = [
        await send(`/v1/${game}/${file}?seed=fig`),
        await send(`/v1/${game}/${file}?seed=fig&moves=${move}`),
      ];
      expect(after.headers.get("content-type")).toBe(`${type}; charset=utf-8`);
      expect(await after.text()).not.toBe(await before.text());
    }
  });
});

const { paths } = await read(send("/v1/openapi.json"));
const solvable = games.map(({ id }) => id).filter((id) => `/v1/${id}/solution` in paths);

test.each(solvable)("the solution of %s wins, and nothing follows the end", async (game) => {
  const { moves } = await read(send(`/v1/${game}/solution?seed=fig`));
  expect((await read(post(`/v1/${game}/play?seed=fig`, { moves }))).status).toBe("won");
  const tooMany = post(`/v1/${game}/play?seed=fig`, { moves: [...moves, moves[0]] });
  await expectProblem(tooMany, 422, { code: "game_over", moveIndex: moves.length });
  await expectProblem(post(`/v1/${game}/hint?seed=fig`, { moves }), 422, { code: "game_over" });
});

test.each([
  ["/v1/bulls?length=6", "length", 'length must be a whole number from 3 to 5, not "6".'],
  ["/v1/bulls?length=", "length", 'length must be a whole number from 3 to 5, not "".'],
  ["/v1/bulls?length=0x4", "length", 'length must be a whole number from 3 to 5, not "0x4".'],
  ["/v1/bulls?repeats=1", "repeats", 'repeats must be true or false, not "1".'],
  ["/v1/bulls?edition=2", "edition", 'edition must be 1, not "2".'],
  ["/v1/sudoku?symmetry=%1B[2J", "symmetry", 'symmetry must be rotational or none, not "\\u{1b}[2J".'],
  ["/v1/bulls?length=4&length=4", "length", "length is given more than once. Keep one."],
  ["/v1/bulls?moves=0123", "seed", "Name the puzzle with a seed, such as seed=banana."],
  ["/v1/bulls/solution", "seed", "Name the puzzle with a seed, such as seed=banana."],
  ["/v1/bulls?seed=%E6%95", "seed", expect.stringContaining("cut short")],
  ["/v1/daily?date=2026-02-29", "date", expect.stringContaining("real day")],
])("%s is refused", (path, parameter, detail) =>
  expectProblem(send(path), 400, { code: "bad_parameter", parameter, detail }),
);

test("an unknown parameter gets the nearest name", async () => {
  const unknown = (path, nearest) => expectProblem(send(path), 400, { code: "unknown_parameter", args: { nearest } });
  await unknown("/v1/tilelink?gravty=down", "gravity");
  await unknown("/v1/bulls?__proto__=1", expect.any(String));
  await unknown("/v1/openapi.json?seed=1", null);
});

test("a bad body says where it is bad", async () => {
  const bad = (body, detail) =>
    expectProblem(post("/v1/bulls/play?seed=fig", body), 400, {
      code: "bad_body",
      detail: expect.stringContaining(detail),
    });
  await bad("moves=0123", "not JSON");
  await bad({ move: [] }, 'no field "move"');
  await bad({ moves: ["0123", 4567] }, "moves[1]");
  await bad({ moves: [], bot: "easy" }, 'no field "bot"');
});

test("a body may have 64 KiB and no more, with or without its length", async () => {
  const padded = (size) => '{"moves":[]}'.padEnd(size);
  const path = "/v1/bulls/play?seed=fig";
  await read(post(path, padded(65_536)));
  await expectProblem(post(path, padded(65_537)), 413, { code: "too_large" });
  const stream = new Response(padded(200_000)).body.pipeThrough(new TransformStream());
  await expectProblem(send(path, { method: "POST", body: stream }), 413, { code: "too_large" });
  await expectProblem(post(path, { moves: Array(2001).fill("0123") }), 413, { code: "too_large" });
  await expectProblem(post(path, { moves: ["0123".padEnd(201)] }), 422, { code: "bad_move", moveIndex: 0 });
});

test("a body saved as UTF-16 is read", async () => {
  const body = Uint16Array.from('\ufeff{"moves":["0123"]}', (character) => character.charCodeAt(0));
  expect((await read(send("/v1/bulls/play?seed=fig", { method: "POST", body }))).moves).toEqual(["0123"]);
});

test("a route may be percent-encoded", async () => {
  expect((await read(send("/v1/%73%75%64%6F%6B%75?seed=fig"))).game).toBe("sudoku");
});

test("unknown routes and wrong methods are problems too", async () => {
  for (const path of ["/v1", "/v1/go", "/v1/doudizhu/solution", `/v1/${"%80x".repeat(4000)}`])
    await expectProblem(send(path), 404, { code: "not_found" });
  await expectProblem(post("/v1/bulls", {}), 405, { code: "method_not_allowed" });
  expect((await send("/v1/bulls/play")).headers.get("allow")).toBe("POST, OPTIONS");
});

test.each([
  ["/v1/sudoku?seed=fig", "public, max-age=86400"],
  ["/v1/doudizhu/deal?seed=fig", "public, max-age=86400"],
  ["/v1/daily?date=2026-12-25", "public, max-age=86400"],
  ["/v1/sudoku", "no-store"],
  ["/v1/doudizhu/deal", "no-store"],
  ["/v1/daily", "no-store"],
  ["/v1/games", "no-cache"],
  ["/v1/openapi.json", "no-cache"],
])("%s is cached as %s, names no origin, and answers HEAD", async (path, cache) => {
  const [got, head] = [await send(path), await send(path, { method: "HEAD" })];
  expect(got.headers.get("cache-control")).toBe(cache);
  expect(await got.text()).not.toContain("sameseed.example");
  expect([head.status, head.headers.get("cache-control"), await head.text()]).toEqual([200, cache, ""]);
});

test("a preflight allows any origin and header", async () => {
  const response = await send("/v1/bulls/play", {
    method: "OPTIONS",
    headers: { "access-control-request-headers": "x-mine" },
  });
  expect([response.status, Object.fromEntries(response.headers)]).toMatchObject([
    204,
    { "access-control-allow-origin": "*", "access-control-allow-headers": "x-mine" },
  ]);
});

test("a daily is the ordinary puzzle of its date's seed", async () => {
  const { puzzles } = await read(send("/v1/daily?date=2028-02-29"));
  expect(puzzles.map(({ game }) => game)).toEqual(games.map(({ id }) => id));
  for (const puzzle of puzzles)
    expect(await read(send(`/v1/${puzzle.game}?seed=daily-2028-02-29&edition=${puzzle.edition}`))).toMatchObject(
      puzzle,
    );
});

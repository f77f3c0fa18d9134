import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import worker from "../../worker/index.ts";

test("with a rate limiter bound, each address has its own allowance, and pages are not counted", async () => {
  const seen = new Set();
  const RATE_LIMITER = { limit: async ({ key }) => ({ success: !seen.has(key) && seen.add(key).has(key) }) };
  const send = (path, address) =>
    worker.request(path, { headers: { "cf-connecting-ip": address } }, { ...env, RATE_LIMITER });
  expect((await send("/v1/games", "one")).status).toBe(200);
  const refused = await send("/v1/games", "one");
  expect([refused.status, refused.headers.get("access-control-allow-origin"), (await refused.json()).code]).toEqual([
    429,
    "*",
    "rate_limited",
  ]);
  expect((await send("/v1/games", "other")).status).toBe(200);
  expect((await send("/bulls", "one")).status).toBe(200);
});

import { Hono } from "hono";
import { expect, test } from "vitest";
import { app } from "../../package/app.ts";
import { rateLimit } from "../../worker/http/rate-limit.ts";
import { createSite } from "../../worker/http/site.ts";

const PLAY = "/v1/bulls/play?seed=banana";

test.each(["text", "json", "arrayBuffer"])("a host's middleware may read the body first, with %s", async (read) => {
  const host = new Hono().use(({ req }, next) => req[read]().then(next)).route("/", app);
  const post = (moves) => host.request(PLAY, { method: "POST", body: JSON.stringify({ moves }) });
  expect(await (await post(["0123"])).json()).toMatchObject({ moves: ["0123"] });
  expect((await post(["0".repeat(70_000)])).status).toBe(413);
});

test("a body that breaks off is the request's fault, not the server's", async () => {
  const body = new ReadableStream({ pull: (stream) => stream.error(new Error("The connection was reset.")) });
  const response = await app.request(PLAY, { method: "POST", body, duplex: "half" });
  expect(await response.json()).toMatchObject({ status: 400, code: "bad_body", args: { cause: "body_cut_short" } });
});

test.each([
  ["/bulls", true, 405],
  ["/v1/bulls", true, 405],
  ["/v1/nothing", true, 404],
  [PLAY, false, 429],
])("a refused POST to %s is still read, which keeps its connection usable", async (path, success, status) => {
  const worker = new Hono().use("/v1/*", rateLimit).route(
    "/",
    createSite(async () => null),
  );
  const request = new Request(`http://localhost${path}`, { method: "POST", body: "{}" });
  const response = await worker.fetch(request, { RATE_LIMITER: { limit: async () => ({ success }) } });
  expect([response.status, request.bodyUsed]).toEqual([status, true]);
});

import { Hono } from "hono";
import { expect, test } from "vitest";
import { app } from "../../package/app.ts";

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

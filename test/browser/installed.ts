import { once } from "node:events";
import { serve } from "@hono/node-server";
import { expect, onTestFinished } from "vitest";
import { newPhone, origin, visit } from "./support.ts";

/** A phone with the service worker in charge, behind a proxy that the test can make misbehave or unplug. */
export async function openInstalled() {
  const proxy = { interfere: () => undefined };
  const server = serve({
    hostname: "127.0.0.1",
    port: 0,
    overrideGlobalObjects: false,
    async fetch(request) {
      const { pathname, search } = new URL(request.url);
      const body = request.method === "POST" ? await request.text() : undefined;
      const real = await fetch(origin + pathname + search, {
        method: request.method,
        body,
        headers: { "accept-encoding": "identity" },
        redirect: "manual",
      });
      return (await proxy.interfere(pathname, real)) ?? new Response(real.body, real);
    },
  });
  await once(server, "listening");
  proxy.unplug = () => server.close().closeAllConnections();
  onTestFinished(proxy.unplug);
  const phone = await newPhone({ serviceWorkers: "allow", baseURL: `http://127.0.0.1:${server.address().port}` });
  const page = await visit(await phone.newPage(), "/");
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe("activated");
  return { proxy, page };
}

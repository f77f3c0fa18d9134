import { once } from "node:events";
import { serve } from "@hono/node-server";
import { inject, onTestFinished } from "vitest";

const origin = inject("origin");

/** The site at an origin of its own, which the test can make misbehave or unplug. */
export async function openProxy() {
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
  proxy.origin = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}

// Keeps the page for use without a network, and answers /v1 itself, with the server's own app, when the server cannot.

import { registerRoute } from "workbox-routing";
import { appFor } from "../../worker/http/app.ts";
import { gameList, routes } from "../../worker/http/routes.ts";
import { keepPage, type Offline, ROOT } from "./keep-page.ts";

declare const self: ServiceWorkerGlobalScope & { OFFLINE?: Offline };

const app = appFor(routes);

const TIMEOUT_MS = 2500;
/** After a failure no request goes to the server for this long, so that a bad connection does not slow every move. */
const COOLDOWN_MS = 15_000;
let cooldownUntil = 0;

async function fromServer(request: Request): Promise<Response | null> {
  if (!navigator.onLine || Date.now() < cooldownUntil) return null;
  try {
    const response = await fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    // A proxy or a firewall may refuse in the server's place, but not with a problem document.
    const isRefusal = response.status < 429 && response.headers.get("content-type") === "application/problem+json";
    // The body is read here, so that a connection lost halfway is caught too.
    if (response.ok || isRefusal) return new Response(await response.blob(), response);
  } catch {
    // No network, or too slow a one.
  }
  cooldownUntil = Date.now() + COOLDOWN_MS;
  return null;
}

async function fromHere(request: Request, { pathname, search }: URL): Promise<Response> {
  const { method } = request;
  return app.request(pathname.slice(ROOT.length) + search, {
    method,
    body: method === "POST" ? await request.text() : null,
  });
}

// This copy of the app has no stamps and no OpenAPI document, so those files are the server's alone.
for (const method of ["GET", "POST"] as const) {
  registerRoute(
    ({ url, sameOrigin }) =>
      sameOrigin && url.pathname.startsWith(`${ROOT}/v1/`) && !/\.(png|json)$/.test(url.pathname),
    async ({ request, url }) => (await fromServer(request.clone())) ?? fromHere(request, url),
    method,
  );
}

keepPage(self.OFFLINE ?? { games: gameList.map(({ id }) => id), document: "/offline.html", files: self.__WB_MANIFEST });

// Keeps the page for use without a network, and answers /v1 itself, with the server's own app, when the server cannot.
//
// A new release waits until a page is between screens and asks for it, so a game in progress keeps its files.

import { cleanupOutdatedCaches, createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { appFor } from "../../worker/http/app.ts";
import { routes } from "../../worker/http/routes.ts";

declare const self: ServiceWorkerGlobalScope;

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

// This copy of the app has no stamps and no OpenAPI document, so those files are the server's alone.
for (const method of ["GET", "POST"] as const) {
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith("/v1/") && !/\.(png|json)$/.test(url.pathname),
    async ({ request }) => (await fromServer(request.clone())) ?? app.fetch(request),
    method,
  );
}

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();

// Every screen is the same document. The API reference and files are not screens.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && !/^\/docs\b|\./.test(url.pathname),
  createHandlerBoundToURL("/offline.html"),
);

self.addEventListener("message", ({ data }) => data === "take over" && self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

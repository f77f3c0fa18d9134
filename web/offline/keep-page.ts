// The part of the service worker that keeps the page for use without a network. An exported site needs no other.
//
// A new release waits until a page is between screens and asks for it, so a game in progress keeps its files.

import { addPlugins, createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** What to keep. For a site with a file of its own, cli/site/files.ts writes this at the top of the script. */
export interface Offline {
  readonly games: readonly string[];
  /** The one document of every screen. It is among the files. */
  readonly document: string;
  readonly files: Parameters<typeof precacheAndRoute>[0];
}

declare const self: ServiceWorkerGlobalScope;

/** The site's own path, without its last slash. */
export const ROOT = self.location.pathname.replace(/\/[^/]*$/, "");

export function keepPage({ games, document, files }: Offline): void {
  // A host may answer for a missing file with a page. Refusing that fails the update, which is tried again later.
  const isFile = ({ url }: Request, { ok, headers }: Response): boolean =>
    ok && (url.includes(".html") || !headers.get("content-type")?.startsWith("text/html"));
  addPlugins([{ cacheWillUpdate: async ({ request, response }) => (isFile(request, response) ? response : null) }]);
  precacheAndRoute(files);

  // Any other address may be the owner's own page, or another site, so it is left to the network.
  const screens = new RegExp(`^/($|(archive|${games.join("|")})(?![\\w-]))`);
  const page = createHandlerBoundToURL(document);
  registerRoute(
    ({ request, url }) =>
      request.mode === "navigate" && screens.test(url.pathname.slice(ROOT.length)) && !/\.\w+$/.test(url.pathname),
    page,
  );

  self.addEventListener("message", ({ data }) => data === "take over" && self.skipWaiting());
  self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
}

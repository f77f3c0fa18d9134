// The files of a site for a static host: a document for each screen, and engines in place of the API.

import { addToHead, gameAt } from "../../worker/http/document.ts";
import { pageHeaders } from "../../worker/http/page-headers.ts";
import { PRELOADS, type Preloads, preloadTags } from "../../worker/http/preloads.ts";
import { withPreview } from "../../worker/http/preview.ts";
import { gameList } from "../../worker/http/routes.ts";
import { OPENAPI } from "../../worker/http/site.ts";
import { catalogueOf } from "../../worker/kit/catalogue.ts";
import { gamesAt, type Site } from "../../worker/kit/site.ts";
import { orExplain } from "../command.ts";
import type { SiteFile } from "./description.ts";
import {
  addAsset,
  brandPage,
  DOCUMENT,
  type Files,
  HEADERS,
  listForOffline,
  rewrite,
  SERVICE_WORKER,
} from "./files.ts";

/** A static host sends no policy. Boards on the home page are data URLs, and a sandboxed frame's worker is a blob. */
const POLICY = `${pageHeaders("/")["content-security-policy"].replace("img-src", "img-src data:")}; worker-src 'self' blob:`;
const META = `<meta http-equiv="content-security-policy" content="${POLICY}"><meta name="referrer" content="no-referrer">`;

/** Shown only if the style sheet fails to load, as it does when the site is hosted at another path. */
const wrongPathNotice = ({ path }: Site): string =>
  `<div class="visually-hidden" aria-hidden="true" data-nosnippet>This site was exported for ${path}/. ` +
  "For another address, set its url and export it again.</div>";

/** Changes the built page into an exported site. `built` has what only such a site needs. */
export function prepareExport(files: Files, built: Files, siteFile: SiteFile): void {
  const games = gamesAt(siteFile.site, gameList);
  const list = orExplain(catalogueOf(games, () => "").games.call({}));
  const engines = Object.fromEntries([
    ["games", addAsset(files, "json", JSON.stringify(list))],
    ...games.map(({ id }) => [id, addAsset(files, "js", built.get(`/${id}.js`) ?? "")]),
  ]);
  const site = brandPage(files, { ...siteFile, site: { ...siteFile.site, engines } });
  rewrite(files, DOCUMENT, (html) =>
    html.replace(/<meta charset.*?>/, `$&${META}`).replace("<body>", `$&${wrongPathNotice(site)}`),
  );
  files.set(SERVICE_WORKER, built.get(SERVICE_WORKER) ?? "");
  listForOffline(files, site);

  const html = String(files.get(DOCUMENT));
  const preloads: Preloads = JSON.parse(String(files.get(PRELOADS)));
  const documentAt = (link: string): string => {
    const visit = { site, origin: siteFile.origin, url: new URL(link, "https://any.invalid") };
    // The locale loads with the engine in the third round trip, so guessing the language would gain nothing.
    const tags = preloadTags(preloads, link.replace(/\/daily$/, ""), visit, site.lang);
    return addToHead(withPreview(html, visit, gameAt(site, visit.url)), tags);
  };
  const screens = Object.keys(preloads.screens).filter((link) => games.some(({ id }) => id === link.split("/")[1]));
  for (const link of ["/archive", ...screens, ...games.map(({ id }) => `/${id}/daily`)]) {
    files.set(link + DOCUMENT, documentAt(link));
  }
  files.set(DOCUMENT, documentAt("/"));
  // Many hosts show this for an unknown address, which the page can then mend or explain.
  files.set("/404.html", html);
  // GitHub Pages would otherwise drop each file whose hash starts with "_".
  files.set("/.nojekyll", "");
  for (const link of files.keys()) {
    if ([HEADERS, OPENAPI, PRELOADS].includes(link) || link.startsWith("/docs/")) files.delete(link);
  }
}

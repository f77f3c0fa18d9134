// Turns the built page into one site's files. It only rewrites text, so it needs no build tools.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { addToHead, dataTag } from "../../worker/http/document.ts";
import { openApiText } from "../../worker/http/openapi.ts";
import { HASHED } from "../../worker/http/page-headers.ts";
import { PRELOADS } from "../../worker/http/preloads.ts";
import { gameList, routesAt } from "../../worker/http/routes.ts";
import { OPENAPI } from "../../worker/http/site.ts";
import { escapeMarkup } from "../../worker/kit/picture/markup.ts";
import { DEFAULT_SITE, gamesAt, type Site } from "../../worker/kit/site.ts";
import { UsageError } from "../command.ts";
import { t } from "../messages/index.ts";
import { accentStyles } from "./accent.ts";
import type { Icon, SiteFile } from "./description.ts";

/** Each file by its link, such as "/index.html". */
export type Files = Map<string, Buffer | string>;

export const DOCUMENT = "/index.html";
export const SERVICE_WORKER = "/service-worker.js";
/** Settings for Cloudflare, and no part of the page. */
export const HEADERS = "/_headers";
const MANIFEST = "/manifest.webmanifest";
const DOCS_DOCUMENT = "/docs/index.html";

export function readFolder(folder: string): Files {
  if (!existsSync(folder)) throw new UsageError(t.notBuilt);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(files.map((file) => [`/${relative(folder, file).replaceAll(sep, "/")}`, readFileSync(file)]));
}

const hashOf = (content: Buffer | string): string => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** Adds a file that is named by its content, so that no cache can hold an outdated one. Gives its link. */
export function addAsset(files: Files, extension: string, content: Buffer | string): string {
  const link = `${HASHED}${hashOf(content)}.${extension}`;
  files.set(link, content);
  return link;
}

export function rewrite(files: Files, link: string, change: (text: string) => string): void {
  files.set(link, change(String(files.get(link))));
}

/** Safe in HTML, and in a script's string that holds HTML. */
const withName = (text: string, { name }: Site): string =>
  text.replaceAll(DEFAULT_SITE.name, () => escapeMarkup(name).replaceAll("\\", "&#92;"));

const typeOf = ({ type }: Icon): string => (type === "png" ? "image/png" : "image/svg+xml");

function manifestFor(text: string, { site, accent, icon }: SiteFile): string {
  const manifest = JSON.parse(text);
  const sizes = icon?.type === "png" ? `${icon.bytes.readUInt32BE(16)}x${icon.bytes.readUInt32BE(20)}` : "any";
  const icons: { src: string }[] = icon ? [{ src: site.icon, sizes, type: typeOf(icon) }] : manifest.icons;
  return JSON.stringify({
    ...manifest,
    name: site.name,
    short_name: site.name,
    id: `${site.path}/`,
    start_url: `${site.path}/`,
    theme_color: accent ?? manifest.theme_color,
    icons: icons.map((one) => ({ ...one, src: site.path + one.src })),
  });
}

/** Gives the page the site's name, icon, colours and path. Returns the site with the link of its icon. */
export function brandPage(files: Files, siteFile: SiteFile): Site {
  const { accent, icon } = siteFile;
  const site = { ...siteFile.site, icon: icon && addAsset(files, icon.type, icon.bytes) };
  const styles = accent ? `<link rel="stylesheet" href="${addAsset(files, "css", accentStyles(accent))}">` : "";
  const withIcon = (html: string): string =>
    icon ? html.replace(/\/icon(-192\.png|\.svg)/g, `${site.icon}`).replace("image/svg+xml", typeOf(icon)) : html;
  // The path goes in last, since it may hold the default name, as that of a fork on GitHub Pages does.
  const branded = (html: string): string => withName(withIcon(html), site).replaceAll('="/', `="${site.path}/`);

  rewrite(files, DOCUMENT, (html) => addToHead(branded(addToHead(html, styles)), dataTag("site", site)));
  rewrite(files, DOCS_DOCUMENT, branded);
  rewrite(files, MANIFEST, (text) => manifestFor(text, { ...siteFile, site }));
  rewrite(files, "/floor.js", (script) => withName(script, site));
  rewrite(files, PRELOADS, (json) => json.replaceAll(`"${HASHED}`, `"${site.path}${HASHED}`));
  for (const link of files.keys())
    if (link === "/offline.html" || (icon && link.startsWith("/icon"))) files.delete(link);
  return site;
}

/** Tells the service worker what to keep. Any change to the site thus changes its script, which starts an update. */
export function listForOffline(files: Files, site: Site): void {
  const games = gamesAt(site, gameList).map(({ id }) => id);
  const document = addAsset(files, "html", files.get(DOCUMENT) ?? "");
  const kept = [...files]
    .filter(([link]) => link.startsWith(HASHED) || ["/floor.js", "/icon.svg", MANIFEST].includes(link))
    .map(([link, content]) => ({ url: `.${link}`, revision: link.startsWith(HASHED) ? null : hashOf(content) }));
  const offline = { games, document: `.${document}`, files: kept };
  rewrite(files, SERVICE_WORKER, (script) => `self.OFFLINE=${JSON.stringify(offline)};\n${script}`);
}

/** Changes the built page into the files of a site that has its API. */
export function prepareForServer(files: Files, siteFile: SiteFile): Site {
  const site = brandPage(files, siteFile);
  listForOffline(files, site);
  files.set(OPENAPI, openApiText(routesAt(site)));
  rewrite(files, HEADERS, (rules) => rules.replace(/^\//gm, `${site.path}/`));
  return site;
}

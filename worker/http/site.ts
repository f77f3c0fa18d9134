import { Hono } from "hono";
import { DEFAULT_SITE } from "../kit/site.ts";
import { appFor, ROUTING } from "./app.ts";
import { readBody } from "./body.ts";
import { documentFor, gameAt } from "./document.ts";
import { pageHeaders } from "./page-headers.ts";
import { PRELOADS, type Preloads } from "./preloads.ts";
import { withPreview } from "./preview.ts";
import { routesAt } from "./routes.ts";

/** How a host reads the built page: the file for a path, with its content type, or null. "/" is the page's document. */
export type ReadAsset<Bindings> = (path: string, bindings: Bindings) => Promise<Response | null>;

/** Where the build puts the OpenAPI document. */
export const OPENAPI = "/openapi.json";

const DOCUMENT = { ...pageHeaders("/"), "content-type": "text/html; charset=utf-8", vary: "accept-language" };
const TEXT = { "content-type": "text/plain; charset=utf-8" };

function plain(status: number, text: string, headers: Record<string, string> = {}): Response {
  return new Response(text, {
    status,
    headers: { ...pageHeaders("/"), ...TEXT, "cache-control": "no-store", ...headers },
  });
}

/** The API and the page together, under the site's path. `readAsset` is given links, which are without that path. */
export function createSite<Bindings extends object>(
  readAsset: ReadAsset<Bindings>,
  site = DEFAULT_SITE,
): Hono<{ Bindings: Bindings }> {
  async function readBuilt(path: string, bindings: Bindings): Promise<Response> {
    const file = await readAsset(path, bindings);
    if (!file) throw new Error(`The page has no ${path}. Run npm run build.`);
    return file;
  }

  const app = appFor(
    routesAt(site),
    async ({ env }) => new Uint8Array(await (await readBuilt(OPENAPI, env)).arrayBuffer()),
  );
  const depth = site.path.split("/").length;
  const withoutSitePath = (address: string): URL => {
    const url = new URL(address);
    url.pathname = `/${url.pathname.split("/").slice(depth).join("/")}`;
    return url;
  };
  const server = new Hono<{ Bindings: Bindings }>(ROUTING);
  const inside = server.basePath(decodeURI(site.path) || "/").route("/", app);
  // Hono ignores a mounted app's `notFound`, so unknown API paths are passed to the app directly.
  inside.all("/v1/*", ({ req }) => app.fetch(site.path ? new Request(withoutSitePath(req.url), req.raw) : req.raw));
  if (site.path) {
    // Without its last slash, the home page would be outside the service worker's scope.
    server.on("GET", ["/", decodeURI(site.path)], ({ req }) =>
      plain(307, "", { location: `${site.path}/${new URL(req.url).search}` }),
    );
  }

  inside.get("*", async ({ req, env }) => {
    const url = withoutSitePath(req.url);
    // Behind a proxy that ends HTTPS, the request itself comes over plain HTTP.
    if (req.header("x-forwarded-proto") === "https") url.protocol = "https:";
    const { pathname: path } = url;
    const visit = { site, origin: url.origin, url };
    const isScreen = gameAt(site, url) || /^\/(archive\/?)?$/.test(path);
    const file = isScreen ? null : await readAsset(path, env);
    const type = file?.headers.get("content-type") ?? "application/octet-stream";
    if (file) {
      const body = type.startsWith("text/html") ? withPreview(await file.text(), visit) : file.body;
      return new Response(body, { headers: { ...pageHeaders(path), "content-type": type } });
    }

    // Every screen is the same document, which also explains an unknown address. A missing file gets plain text instead.
    if (/\.\w+$/.test(path)) return plain(404, "There is no such file.\n");
    const [html, preloads] = await Promise.all([readBuilt("/", env), readBuilt(PRELOADS, env)]);
    const document = documentFor(
      await html.text(),
      (await preloads.json()) as Preloads,
      visit,
      req.header("accept-language"),
    );
    return new Response(document, { status: isScreen ? 200 : 404, headers: DOCUMENT });
  });

  server.get("*", () => plain(404, `This site is under ${site.path}/.\n`));
  server.all("*", async ({ req }) => {
    await readBody(req);
    return plain(405, `Pages take GET. The API is under ${site.path}/v1.\n`, { allow: "GET, HEAD" });
  });
  return server;
}

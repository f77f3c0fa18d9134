import { Hono } from "hono";
import { appFor } from "./app.ts";
import { readBody } from "./body.ts";
import { documentFor, gameAt } from "./document.ts";
import { pageHeaders } from "./page-headers.ts";
import { PRELOADS, type Preloads } from "./preloads.ts";
import { withPreview } from "./preview.ts";
import { routes } from "./routes.ts";
import { ROUTING } from "./routing.ts";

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

/** The API and the page together. */
export function createSite<Bindings extends object>(readAsset: ReadAsset<Bindings>): Hono<{ Bindings: Bindings }> {
  async function readBuilt(path: string, bindings: Bindings): Promise<Response> {
    const file = await readAsset(path, bindings);
    if (!file) throw new Error(`The page has no ${path}. Run npm run build.`);
    return file;
  }

  const app = appFor(routes, async ({ env }) => new Uint8Array(await (await readBuilt(OPENAPI, env)).arrayBuffer()));
  const site = new Hono<{ Bindings: Bindings }>(ROUTING).route("/", app);
  // A mounted app leaves unknown paths to its host, which here hands them back.
  site.all("/v1/*", ({ req }) => app.fetch(req.raw));

  site.get("*", async ({ req, env }) => {
    const url = new URL(req.url);
    // Behind a proxy that ends HTTPS, the request itself comes over plain HTTP.
    if (req.header("x-forwarded-proto") === "https") url.protocol = "https:";
    const { pathname: path } = url;
    const isScreen = gameAt(url) || /^\/(archive\/?)?$/.test(path);
    const file = isScreen ? null : await readAsset(path, env);
    const type = file?.headers.get("content-type") ?? "application/octet-stream";
    if (file) {
      const body = type.startsWith("text/html") ? withPreview(await file.text(), url) : file.body;
      return new Response(body, { headers: { ...pageHeaders(path), "content-type": type } });
    }

    // Every screen is the same document. It explains an unknown address itself, but must not stand in for a file.
    if (/\.\w+$/.test(path)) return plain(404, "There is no such file.\n");
    const [html, preloads] = await Promise.all([readBuilt("/", env), readBuilt(PRELOADS, env)]);
    const document = documentFor(
      await html.text(),
      (await preloads.json()) as Preloads,
      url,
      req.header("accept-language"),
    );
    return new Response(document, { status: isScreen ? 200 : 404, headers: DOCUMENT });
  });

  site.all("*", async ({ req }) => {
    await readBody(req);
    return plain(405, "Pages take GET. The API is under /v1.\n", { allow: "GET, HEAD" });
  });
  return site;
}

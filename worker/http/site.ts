import { Hono } from "hono";
import { app } from "./app.ts";
import { pageHeaders } from "./page-headers.ts";
import { withPreview } from "./preview.ts";
import { gameList } from "./routes.ts";

/** How a host reads the built page: the file for a path, with its content type, or null. "/" is the page's document. */
export type ReadAsset<Bindings> = (path: string, bindings: Bindings) => Promise<Response | null>;

const HTML = { "content-type": "text/html; charset=utf-8" };
const TEXT = { "content-type": "text/plain; charset=utf-8" };

function plain(status: number, text: string, headers: Record<string, string> = {}): Response {
  return new Response(text, {
    status,
    headers: { ...pageHeaders("/"), ...TEXT, "cache-control": "no-store", ...headers },
  });
}

/** The API and the page together. */
export function createSite<Bindings extends object>(readAsset: ReadAsset<Bindings>): Hono<{ Bindings: Bindings }> {
  const site = new Hono<{ Bindings: Bindings }>().route("/", app);
  // A mounted app leaves unknown paths to its host, which here hands them back.
  site.all("/v1/*", ({ req }) => app.fetch(req.raw));

  site.get("*", async ({ req, env }) => {
    const url = new URL(req.url);
    // Behind a proxy that ends HTTPS, the request itself comes over plain HTTP.
    if (req.header("x-forwarded-proto") === "https") url.protocol = "https:";
    const { pathname: path } = url;
    const game = gameList.find(({ id }) => id === path.split("/")[1]);
    const file = game ? null : await readAsset(path, env);
    const type = file?.headers.get("content-type") ?? "application/octet-stream";
    if (file) {
      const body = type.startsWith("text/html") ? withPreview(await file.text(), url) : file.body;
      return new Response(body, { headers: { ...pageHeaders(path), "content-type": type } });
    }

    // Every screen is the same document. It explains an unknown address itself, but must not stand in for a file.
    const document = /\.\w+$/.test(path) ? null : await readAsset("/", env);
    if (!document) return plain(404, "There is no such file.\n");
    return new Response(withPreview(await document.text(), url, game), {
      status: game || /^\/archive\/?$/.test(path) ? 200 : 404,
      headers: { ...pageHeaders("/"), ...HTML },
    });
  });

  site.all("*", () => plain(405, "Pages take GET. The API is under /v1.\n", { allow: "GET, HEAD" }));
  return site;
}

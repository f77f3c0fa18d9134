import { existsSync, readdirSync, readFileSync } from "node:fs";
import { getRequestListener } from "@hono/node-server";
import type { Plugin } from "vite";
import { DOCS, HASHED, pageHeaders } from "../worker/http/page-headers.ts";

/** Cloudflare joins the values of every rule that matches, so a narrower rule first drops what it changes. */
function headersFile(): string {
  const general = pageHeaders("/");
  const lines = (headers: [string, string][]): string[] => headers.map(([name, value]) => `  ${name}: ${value}`);
  const narrower = [HASHED, DOCS].flatMap((path) => {
    const changed = Object.entries(pageHeaders(path)).filter(([name, value]) => general[name] !== value);
    return [`${path}*`, ...changed.map(([name]) => `  ! ${name}`), ...lines(changed)];
  });
  return ["/*", ...lines(Object.entries(general)), ...narrower, ""].join("\n");
}

/** Adds `_headers`, and each game's link preview from that game's own folder. */
export function staticFiles(): Plugin {
  return {
    name: "sameseed:static-files",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "_headers", source: headersFile() });
      for (const id of readdirSync("web/games")) {
        const preview = `web/games/${id}/preview.png`;
        if (!existsSync(preview)) continue;
        this.emitFile({ type: "asset", fileName: `previews/${id}.png`, source: readFileSync(preview) });
      }
    },
  };
}

/** Serves /v1 inside the development server, from the sources as they are at each request. */
export function liveApi(): Plugin {
  return {
    name: "sameseed:live-api",
    configureServer(server) {
      const listener = getRequestListener(async (request) => {
        const { app } = await server.ssrLoadModule(`${server.config.root}/../worker/http/app.ts`);
        return app.fetch(request);
      });
      server.middlewares.use((request, response, next) => {
        if (request.url === DOCS) request.url += "/";
        return request.url?.startsWith("/v1/") ? listener(request, response) : next();
      });
    },
  };
}

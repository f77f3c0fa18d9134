import { getRequestListener } from "@hono/node-server";
import type { Plugin } from "vite";
import { DOCS, HASHED, pageHeaders } from "../worker/http/page-headers.ts";

/** The oldest browsers that the page supports. web/public/floor.js tells older ones so. */
export const BROWSERS = ["chrome111", "safari16.4", "ios16.4", "firefox121"];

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

export function staticHeaders(): Plugin {
  return {
    name: "sameseed:static-headers",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "_headers", source: headersFile() });
    },
  };
}

/** Keeps the stamps, and the code that copies them, out of the service worker. It leaves board.png to the server. */
export function withoutPng(): Plugin {
  return {
    name: "sameseed:without-png",
    enforce: "pre",
    load(id) {
      if (id.endsWith("/picture/stamps.ts")) return "export const sheets = [];";
      return id.endsWith("/kit/picture/paint.ts") ? "export const paint = null;" : null;
    },
  };
}

/** Puts web/preload.ts in the place of Vite's helper. */
export function smallPreload(): Plugin {
  return {
    name: "sameseed:small-preload",
    apply: "build",
    enforce: "pre",
    load: (id) => (id === "\0vite/preload-helper.js" ? 'export { __vitePreload } from "/preload.ts";' : null),
  };
}

/** Serves /v1 inside the development server, from the sources as they are at each request. */
export function liveApi(): Plugin {
  return {
    name: "sameseed:live-api",
    configureServer(server) {
      const listener = getRequestListener(async (request) => {
        const { app } = await server.ssrLoadModule(`${server.config.root}/../package/app.ts`);
        return app.fetch(request);
      });
      server.middlewares.use((request, response, next) => {
        if (request.url === DOCS) return response.writeHead(307, { location: `${DOCS}/` }).end();
        return request.url?.startsWith("/v1/") ? listener(request, response) : next();
      });
    },
  };
}

import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { wrangler } from "../scripts/wrangler.ts";
import { PRELOADS } from "../worker/http/preloads.ts";
import { OPENAPI } from "../worker/http/site.ts";

const COMPATIBILITY_DATE = readFileSync("wrangler.toml", "utf8").match(/compatibility_date = "(.*)"/)?.[1];

/** A Worker's script, bundled as a deploy would upload it. */
export async function bundle(entry = "worker/index.ts", project = "."): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "sameseed-"));
  try {
    const args = ["deploy", entry, "--cwd", project, "--dry-run", "--outdir", folder];
    const [status] = await once(wrangler(args, "pipe"), "exit");
    if (status !== 0) throw new Error(`wrangler could not bundle ${entry}.`);
    return readFileSync(join(folder, entry.replace(/.*\/(.*)\.ts/, "$1.js")), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The built files that the Worker itself reads. */
const BUILT = { "/": "/index.html", [PRELOADS]: PRELOADS, [OPENAPI]: OPENAPI };
const FILES = Object.fromEntries(
  Object.entries(BUILT).map(([path, file]) => [path, readFileSync(`dist/page${file}`, "utf8")]),
);

export const readBuilt = (path: string): Response | null => (path in FILES ? new Response(FILES[path]) : null);

/** Stands in for the assets binding inside the isolate, so that no time goes on another process. */
const withAssets = (entry: string): string => `
import worker from "./${entry}";
const files = ${JSON.stringify(FILES)};
const read = (path) => new Response(files[path], { status: path in files ? 200 : 404 });
const ASSETS = { fetch: async (url) => read(new URL(url).pathname) };
export default { fetch: (request) => worker.fetch(request, { ASSETS }) };`;

/** Starts a fresh workerd on loopback with these modules, the entry first, and stops it when the work is done. */
export async function inWorkerd<Value>(
  modules: Readonly<Record<string, string>>,
  work: (origin: string, workerd: Miniflare) => Promise<Value>,
  inspectorPort?: number,
): Promise<Value> {
  const all = { "assets.js": withAssets(Object.keys(modules)[0]), ...modules };
  const workerd = new Miniflare({
    modules: Object.entries(all).map(([path, contents]) => ({ type: "ESModule", path, contents })),
    compatibilityDate: COMPATIBILITY_DATE,
    cf: false,
    inspectorPort,
    // Straight to the Worker, past miniflare's own routing Worker.
    unsafeDirectSockets: [{ host: "127.0.0.1" }],
  });
  try {
    return await work((await workerd.unsafeGetDirectURL()).origin, workerd);
  } finally {
    await workerd.dispose();
  }
}

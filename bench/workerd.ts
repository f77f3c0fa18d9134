import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { wrangler } from "../scripts/wrangler.ts";

const COMPATIBILITY_DATE = readFileSync("wrangler.toml", "utf8").match(/compatibility_date = "(.*)"/)?.[1];

/** A Worker's script, bundled as a deploy would upload it. */
export async function bundle(entry = "worker/index.ts"): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "sameseed-"));
  try {
    const [status] = await once(wrangler(["deploy", entry, "--dry-run", "--outdir", folder], "pipe"), "exit");
    if (status !== 0) throw new Error(`wrangler could not bundle ${entry}.`);
    return readFileSync(join(folder, entry.replace(/.*\/(.*)\.ts/, "$1.js")), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Starts a fresh workerd on loopback with these modules, the entry first, and stops it when the work is done. */
export async function inWorkerd<Value>(
  modules: Readonly<Record<string, string>>,
  work: (origin: string, workerd: Miniflare) => Promise<Value>,
  inspectorPort?: number,
): Promise<Value> {
  const workerd = new Miniflare({
    modules: Object.entries(modules).map(([path, contents]) => ({ type: "ESModule", path, contents })),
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

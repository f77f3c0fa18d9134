import { type ChildProcess, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("../node_modules/wrangler/bin/wrangler.js", import.meta.url));

/** With these wrangler needs no network. */
export const OFFLINE = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

export function wrangler(words: readonly string[], stdio: "inherit" | "pipe" = "inherit"): ChildProcess {
  return spawn(process.execPath, [PROGRAM, ...words], { stdio, env: { ...OFFLINE, ...process.env } });
}

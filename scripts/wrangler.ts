import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("../node_modules/wrangler/bin/wrangler.js", import.meta.url));

/** With these wrangler needs no network. */
export const OFFLINE = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

export function wrangler(args: readonly string[], stdio: "inherit" | "pipe" = "inherit"): ChildProcess {
  return spawn(process.execPath, [PROGRAM, ...args], { stdio, env: { ...OFFLINE, ...process.env } });
}

export const devArguments = (port: string): string[] => [
  "dev",
  "--ip",
  "127.0.0.1",
  "--port",
  port,
  "--inspector-port",
  "0",
];

export interface Server {
  readonly origin: string;
  stop(): Promise<void>;
}

/** Serves the built project in workerd, as `npm start` does, on a free port. */
export function serveWithWrangler(args: readonly string[] = []): Promise<Server> {
  const server = wrangler([...devArguments("0"), ...args], "pipe");
  const stop = async (): Promise<void> => {
    if (server.kill()) await once(server, "exit");
  };
  let output = "";
  return new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream?.on("data", (chunk) => {
        output = (output + chunk).slice(-4000);
        const origin = output.match(/Ready on .*?(http:\/\/127\.0\.0\.1:\d+)\D/)?.[1];
        if (origin) resolve({ origin, stop });
      });
    }
    server.on("exit", () => reject(new Error(`wrangler stopped. Has the page been built?\n${output}`)));
  });
}

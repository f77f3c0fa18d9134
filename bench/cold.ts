import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { quantile } from "./table.ts";
import { inWorkerd } from "./workerd.ts";
import type { Call } from "./workloads.ts";

/** Puts off loading the Worker until the first call, so that loading can be timed. */
const LOADER = `
let worker;
export default {
  async fetch(request, env) {
    if (worker) return worker.fetch(request, env);
    if (request.url.endsWith("/load")) worker = (await import("./worker.js")).default;
    return new Response();
  },
};`;

const CHILDREN = `/proc/self/task/${process.pid}/children`;

/**
 * Milliseconds of CPU on workerd's main thread, which is what Cloudflare limits, and which a busy machine hardly changes.
 * Only Linux tells that, so elsewhere it is the time on the clock.
 */
function clockOfWorkerd(): () => Promise<number> {
  if (!existsSync(CHILDREN)) return async () => performance.now();
  const children = readFileSync(CHILDREN, "utf8").trim().split(" ");
  const workerd = children.findLast((id) => readFileSync(`/proc/${id}/comm`, "utf8").startsWith("workerd"));
  return async () => {
    // The kernel adds a thread's time up when the thread goes to sleep.
    await setTimeout(5);
    return Number.parseInt(readFileSync(`/proc/${workerd}/schedstat`, "utf8"), 10) / 1e6;
  };
}

export interface ColdStart {
  /** Compiling the script and running it, which includes the warm-up. Cloudflare counts this apart. */
  readonly load: number;
  readonly answer: number;
  readonly later: readonly number[];
}

/** Milliseconds in a fresh workerd, for its first call and any later ones. */
export const timeCold = (script: string, ...calls: Call[]): Promise<ColdStart> =>
  inWorkerd({ "loader.js": LOADER, "worker.js": script }, async (origin) => {
    const now = clockOfWorkerd();
    const times: number[] = [];
    for (const { url, init, status = 200 } of [{ url: "/" }, { url: "/load" }, ...calls] as Call[]) {
      const start = await now();
      const response = await fetch(origin + url, { ...init, headers: { "accept-encoding": "identity" } });
      await response.arrayBuffer();
      if (response.status !== status) throw new Error(`${url.slice(0, 100)} gave ${response.status}, not ${status}.`);
      times.push((await now()) - start);
    }
    const [, load, answer, ...later] = times;
    return { load, answer, later };
  });

export const medianAndWorst = (times: readonly number[]): string =>
  `${quantile(times, 0.5).toFixed(1)} ms, worst ${quantile(times, 1).toFixed(1)}`;

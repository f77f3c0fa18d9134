import { quantile } from "./table.ts";
import { inWorkerd } from "./workerd.ts";
import type { Call } from "./workloads.ts";

/** Times a Worker from inside, where a local workerd's clock runs. The first call loads it, and the second asks it. */
const STOPWATCH = `
let worker;
export default {
  async fetch(request, env) {
    const body = request.method === "POST" ? await request.arrayBuffer() : undefined;
    const start = performance.now();
    if (!worker) {
      worker = (await import("./worker.js")).default;
      return Response.json({ ms: performance.now() - start, status: 200 });
    }
    const response = await worker.fetch(new Request(request.url, { method: request.method, body }), env);
    await response.arrayBuffer();
    return Response.json({ ms: performance.now() - start, status: response.status });
  },
};`;

async function timeInside(origin: string, { url, init, status = 200 }: Call): Promise<number> {
  const answer = (await (await fetch(origin + url, init)).json()) as { ms: number; status: number };
  if (answer.status !== status) throw new Error(`${url.slice(0, 100)} gave ${answer.status}, not ${status}.`);
  return answer.ms;
}

export interface ColdStart {
  /** Compiling the script and running it, which includes the warm-up. Cloudflare counts this apart. */
  readonly load: number;
  readonly answer: number;
}

/** Whole milliseconds in a fresh workerd. */
export const timeCold = (script: string, call: Call): Promise<ColdStart> =>
  inWorkerd({ "stopwatch.js": STOPWATCH, "worker.js": script }, async (origin) => ({
    load: await timeInside(origin, { url: "/" }),
    answer: await timeInside(origin, call),
  }));

export const medianAndWorst = (times: readonly number[]): string =>
  `${quantile(times, 0.5)} ms, worst ${quantile(times, 1)}`;

import { app } from "../package/app.ts";
import type { Row, Section } from "./table.ts";
import { bundle, inWorkerd } from "./workerd.ts";
import { type Call, WORKLOADS } from "./workloads.ts";

const COLD_STARTS = 7;
const WARM_REQUESTS = 300;
const WARM_RUNS = 3;

/** Times the Worker from inside, where a local workerd's clock runs. Its load is timed apart, as Cloudflare counts it. */
const STOPWATCH = `
let worker;
export default {
  async fetch(request) {
    const body = request.method === "POST" ? await request.arrayBuffer() : undefined;
    const start = performance.now();
    if (!worker) {
      worker = (await import("./worker.js")).default;
      return Response.json(performance.now() - start);
    }
    const response = await worker.fetch(new Request(request.url, { method: request.method, body }), {});
    const bytes = await response.arrayBuffer();
    return response.ok ? Response.json(performance.now() - start) : new Response(bytes, response);
  },
};`;

async function timeInside(origin: string, { url, init }: Call): Promise<number> {
  const response = await fetch(origin + url, init);
  if (!response.ok) throw new Error(`${url} gave ${await response.text()}`);
  return (await response.json()) as number;
}

const quantile = (times: readonly number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];

/** In a fresh workerd: the time to load, and the time of the first request. */
const timeCold = (script: string, call: Call): Promise<number[]> =>
  inWorkerd({ "stopwatch.js": STOPWATCH, "worker.js": script }, async (origin) => [
    await timeInside(origin, { url: "/" }),
    await timeInside(origin, call),
  ]);

/** In this process, whose clock is finer than workerd's whole milliseconds. The least of a few runs drops the machine's noise. */
async function timeWarm(calls: readonly Call[]): Promise<number[]> {
  const times = calls.map(() => Number.POSITIVE_INFINITY);
  for (let run = 0; run < WARM_RUNS; run++) {
    for (const [i, { url, init }] of calls.entries()) {
      const start = performance.now();
      await (await app.request(url, init)).arrayBuffer();
      times[i] = Math.min(times[i], performance.now() - start);
    }
  }
  return times;
}

export const routes: Section = async () => {
  const script = await bundle();
  const rows: Row[] = [];
  const loads: number[] = [];
  for (const [name, prepare] of Object.entries(WORKLOADS)) {
    const calls = Array.from({ length: WARM_REQUESTS }, (_, i) => prepare(`bench-${i}`));
    const warm = await timeWarm(calls);
    const cold: number[] = [];
    for (const call of calls.slice(0, COLD_STARTS)) {
      const [load, first] = await timeCold(script, call);
      loads.push(load);
      cold.push(first);
    }
    rows.push({
      measure: name,
      value: `warm ${quantile(warm, 0.5).toFixed(2)} ms, p99 ${quantile(warm, 0.99).toFixed(2)}`,
      beside: `cold ${quantile(cold, 0.5)} ms, worst ${quantile(cold, 1)}`,
    });
  }
  const load = {
    measure: "Load and warm-up",
    value: `${quantile(loads, 0.5)} ms`,
    beside: `worst ${quantile(loads, 1)}`,
  };
  return [load, ...rows];
};

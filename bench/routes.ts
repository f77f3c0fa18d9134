import { createSite } from "../worker/http/site.ts";
import { medianAndWorst, timeCold } from "./cold.ts";
import { quantile, type Row, type Section } from "./table.ts";
import { bundle, readBuilt } from "./workerd.ts";
import { type Call, EXPENSIVE, PNGS, USUAL } from "./workloads.ts";

const COLD_STARTS = 7;
const WARM_REQUESTS = 200;
const WARM_RUNS = 3;

const site = createSite(async (path) => readBuilt(path));

/** In this process. The least of a few runs drops the machine's noise. */
async function timeWarm(calls: readonly Call[]): Promise<string> {
  const times = calls.map(() => Number.POSITIVE_INFINITY);
  for (let run = 0; run < WARM_RUNS; run++) {
    for (const [i, { url, init }] of calls.entries()) {
      const start = performance.now();
      await (await site.request(url, init)).arrayBuffer();
      times[i] = Math.min(times[i], performance.now() - start);
    }
  }
  return `warm ${quantile(times, 0.5).toFixed(2)} ms, p99 ${quantile(times, 0.99).toFixed(2)}`;
}

/** Every request warm, and the expensive ones cold too. The `start` section has the usual ones and the PNGs cold. */
export const routes: Section = async () => {
  const script = await bundle();
  const rows: Row[] = [];
  for (const [name, prepare] of Object.entries({ ...USUAL, ...PNGS, ...EXPENSIVE })) {
    const calls = Array.from({ length: WARM_REQUESTS }, (_, i) => prepare(`bench-${i}`));
    const value = await timeWarm(calls);
    const cold: number[] = [];
    for (const call of name in EXPENSIVE ? calls.slice(0, COLD_STARTS) : [])
      cold.push((await timeCold(script, call)).answer);
    rows.push({ measure: name, value, beside: cold.length > 0 ? `cold ${medianAndWorst(cold)}` : "" });
  }
  return rows;
};

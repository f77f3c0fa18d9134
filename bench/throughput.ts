import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { games } from "../package/index.ts";
import type { Row, Section } from "./table.ts";
import { bundle, inWorkerd } from "./workerd.ts";

async function requestsPerSecond(url: string): Promise<number> {
  const wrk = (seconds: number): Promise<{ stdout: string }> =>
    promisify(execFile)("wrk", ["--threads", "1", "--connections", "8", "--duration", `${seconds}s`, url]);
  await wrk(1);
  const { stdout } = await wrk(4);
  if (stdout.includes("Non-2xx")) throw new Error(`${url} was refused:\n${stdout}`);
  return Math.round(Number(stdout.match(/Requests\/sec:\s*([\d.]+)/)?.[1]));
}

/** With no seed in the request the server draws one, so every request makes a new puzzle. */
export const throughput: Section = async () => {
  try {
    const idle = await inWorkerd({ "idle.js": await bundle("bench/idle-worker.ts") }, requestsPerSecond);
    return await inWorkerd({ "worker.js": await bundle() }, async (origin) => {
      const rows: Row[] = [];
      for (const id of Object.keys(games)) {
        const rate = await requestsPerSecond(`${origin}/v1/${id}`);
        rows.push({
          measure: `New ${id} puzzles under wrk`,
          value: `${rate} requests/s`,
          beside: `${idle} for a Hono route that does nothing`,
        });
      }
      return rows;
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    return [{ measure: "Requests per second", value: "not measured", beside: "wrk is not installed" }];
  }
};

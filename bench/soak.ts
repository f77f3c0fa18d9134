// npm run soak -- [SECONDS]: mixed good and bad requests to a workerd on loopback. Fails on a 5xx or on growing memory.

import { on, once } from "node:events";
import WebSocket from "ws";
import { Random } from "../worker/kit/random.ts";
import { bundle, inWorkerd } from "./workerd.ts";
import { type Call, EXPENSIVE, USUAL } from "./workloads.ts";

const SECONDS = Number(process.argv[2] ?? 300);
const SAMPLES = 10;
const CLIENTS = 4;
const MEMORY_LIMIT_MB = 64;

const random = Random.from("soak");
const good = Object.values({ ...USUAL, ...EXPENSIVE }).flatMap((prepare) =>
  Array.from({ length: 20 }, (_, i) => prepare(`soak-${i}`)),
);

function corrupt(text: string, from: number): string {
  const at = from + random.below(text.length - from + 1);
  return (
    text.slice(0, at) +
    random.pick(["", "%", "%E4", "&", "=", ",", '"', "]", "-1", "99999999999", "数"]) +
    text.slice(at + random.below(4))
  );
}

function nextCall(): Call {
  const { url, init } = random.pick(good);
  const variant = random.below(8);
  if (variant === 0) return { url: corrupt(url, "/v1/".length), init };
  if (variant === 1) return { url, init: { method: "POST", body: corrupt(init?.body ?? "{}", 0) } };
  if (variant === 2 && random.below(10) === 0) return { url, init: { method: "POST", body: " ".repeat(100_000) } };
  // A seed never seen before, so that anything kept per puzzle would pile up.
  return { url: variant < 6 ? url.replace(/seed=[^&]*/, `seed=${random.next()}`) : url, init };
}

async function inspect(inspector: WebSocket, method: string): Promise<Record<string, number>> {
  inspector.send(JSON.stringify({ id: 1, method }));
  for await (const [message] of on(inspector, "message")) {
    const { id, result, error } = JSON.parse(String(message));
    if (error) throw new Error(`${method}: ${error.message}`);
    if (id === 1) return result;
  }
  throw new Error("The inspector has closed.");
}

/** The isolate's heap and buffers in MB: as reserved, in use with garbage, and without garbage. Only `live` shows a leak. */
type Memory = Record<"reserved" | "used" | "live", number>;

async function measure(inspector: WebSocket): Promise<Memory> {
  const before = await inspect(inspector, "Runtime.getHeapUsage");
  // Taking a snapshot collects all garbage first.
  await inspect(inspector, "HeapProfiler.takeHeapSnapshot");
  const after = await inspect(inspector, "Runtime.getHeapUsage");
  return {
    reserved: (before.totalSize + before.backingStorageSize) / 2 ** 20,
    used: (before.usedSize + before.backingStorageSize) / 2 ** 20,
    live: (after.usedSize + after.backingStorageSize) / 2 ** 20,
  };
}

const statuses: Record<number, number> = {};
const heaps: Memory[] = [];

await inWorkerd(
  { "worker.js": await bundle() },
  async (origin, workerd) => {
    const inspector = new WebSocket(new URL("/core:user:", await workerd.getInspectorURL()), {
      origin: "http://localhost",
    });
    await once(inspector, "open");
    while (heaps.length < SAMPLES) {
      const until = Date.now() + (1000 * SECONDS) / SAMPLES;
      const client = async (): Promise<void> => {
        while (Date.now() < until) {
          const { url, init } = nextCall();
          const response = await fetch(origin + url, init);
          await response.arrayBuffer();
          statuses[response.status] = (statuses[response.status] ?? 0) + 1;
        }
      };
      await Promise.all(Array.from({ length: CLIENTS }, client));
      heaps.push(await measure(inspector));
    }
    inspector.close();
  },
  0,
);

console.log("Answers by status:", statuses);
for (const kind of ["reserved", "used", "live"] as const) {
  console.log(`MB ${kind}, every ${SECONDS / SAMPLES} s:`, heaps.map((heap) => heap[kind].toFixed(1)).join(" "));
}
const failed =
  Object.keys(statuses).some((status) => Number(status) >= 500) || heaps.some(({ live }) => live > MEMORY_LIMIT_MB);
process.exit(failed ? 1 : 0);

// An exported site has no API. This stands in for `fetch`, and hands each request to its game's engine in a web worker.

import { hrefOf } from "../shell/puzzle-ref.ts";
import { site } from "../shell/site.ts";
import type { EngineAnswer, EngineRequest } from "./engine.ts";

interface Engine {
  readonly worker: Worker;
  /** Rejects if the script does not load, as when the host sends a page in its place. */
  readonly failure: Promise<never>;
}

const running = new Map<string, Engine>();

function start(game: string, address: string): Engine {
  // A sandboxed frame has no origin, so it may start only a worker whose script it has made itself.
  const loader = new Blob([`importScripts(${JSON.stringify(address)})`], { type: "text/javascript" });
  const worker = new Worker(origin === "null" ? URL.createObjectURL(loader) : address);
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      running.delete(game);
      reject(new Error(`The engine at ${address} has failed.`));
    };
  });
  const engine = { worker, failure };
  running.set(game, engine);
  return engine;
}

export async function askEngine(url: string, { method, body }: RequestInit): Promise<Response> {
  const link = url.slice(site.path.length);
  const game = link.split(/[/?]/)[2];
  const address = location.origin + hrefOf(site.engines?.[game] ?? "");
  if (game === "games") {
    // Parsing it here refuses a host's fallback page, and needs no content type from the host.
    const list = JSON.stringify(await (await fetch(address)).json());
    return new Response(list, { headers: { "content-type": "application/json" } });
  }
  const { worker, failure } = running.get(game) ?? start(game, address);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ link, method, body: body as string | undefined } satisfies EngineRequest, [port2]);
  const answered = new Promise<MessageEvent<EngineAnswer>>((resolve) => {
    port1.onmessage = resolve;
  });
  const { data } = await Promise.race([answered, failure]).finally(() => port1.close());
  return new Response(data.body, data);
}

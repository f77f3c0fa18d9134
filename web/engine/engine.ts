// One game's part of the API, in a web worker. scripts/engines.ts bundles this once for each game.

import { appFor } from "../../worker/http/app.ts";
import { routesOf } from "../../worker/http/route-table.ts";
import type { PublishedGame } from "../../worker/kit/publish.ts";

export interface EngineRequest {
  /** From "/v1" on. */
  readonly link: string;
  readonly method?: string;
  readonly body?: string;
}

export interface EngineAnswer {
  readonly status: number;
  readonly headers: [string, string][];
  readonly body: string;
}

/** Answers each request on the port that came with it. */
export function runEngine(game: PublishedGame): void {
  const app = appFor(routesOf(game));
  addEventListener("message", async ({ data, ports }: MessageEvent<EngineRequest>) => {
    const response = await app.request(data.link, data);
    const { status, headers } = response;
    ports[0].postMessage({ status, headers: [...headers], body: await response.text() } satisfies EngineAnswer);
  });
}

import { Hono } from "hono";
import { type RateLimitBindings, rateLimit } from "./http/rate-limit.ts";
import { ROUTING } from "./http/routing.ts";
import { createSite } from "./http/site.ts";
import { warmUp } from "./http/warm-up.ts";

interface Bindings extends RateLimitBindings {
  readonly ASSETS: Fetcher;
}

const site = createSite<Bindings>(async (path, { ASSETS }) => {
  // The binding looks at the path alone.
  const response = await ASSETS.fetch(`https://assets.invalid${path}`);
  return response.ok ? response : null;
});

const worker = new Hono<{ Bindings: Bindings }>(ROUTING).use("/v1/*", rateLimit).route("/", site);

warmUp(worker);

export default worker;

import { Hono } from "hono";
import { ROUTING } from "./http/app.ts";
import { type RateLimitBindings, rateLimit } from "./http/rate-limit.ts";
import { gameList } from "./http/routes.ts";
import { createSite } from "./http/site.ts";
import { warmUp } from "./http/warm-up.ts";
import { DEFAULT_SITE, gamesAt, type Site } from "./kit/site.ts";

interface Bindings extends RateLimitBindings {
  readonly ASSETS: Fetcher;
}

/** Defined by scripts/own-site.ts when the project has a sameseed.json. */
declare const SITE: Site | undefined;
const site = typeof SITE === "undefined" ? DEFAULT_SITE : SITE;

const pages = createSite<Bindings>(async (link, { ASSETS }) => {
  // The two HTML documents stay at the folder's root, where wrangler.toml sends requests to the Worker first.
  const path = /^\/(docs\/?)?$/.test(link) ? link : site.path + link;
  // The binding looks at the path alone.
  const response = await ASSETS.fetch(`https://assets.invalid${path}`);
  return response.ok ? response : null;
}, site);

const worker = new Hono<{ Bindings: Bindings }>(ROUTING)
  .use(`${decodeURI(site.path)}/v1/*`, rateLimit)
  .route("/", pages);

warmUp(worker, gamesAt(site, gameList));

export default worker;

import type { MiddlewareHandler } from "hono";
import { readBody } from "./body.ts";
import { message } from "./messages/index.ts";
import { problem } from "./problem.ts";
import { languageIn } from "./query.ts";
import { respondWithProblem } from "./respond.ts";

export interface RateLimitBindings {
  /** There only if the operator has added it to wrangler.toml. */
  readonly RATE_LIMITER?: RateLimit;
}

/** Counts requests by the caller's address, which Cloudflare sets and a caller cannot. */
export const rateLimit: MiddlewareHandler<{ Bindings: RateLimitBindings }> = async ({ req, env }, next) => {
  const verdict = await env.RATE_LIMITER?.limit({ key: req.header("cf-connecting-ip") ?? "" });
  // A refused preflight would hide the problem from a browser.
  if (verdict?.success !== false || req.method === "OPTIONS") return next();
  await readBody(req);
  return respondWithProblem(problem(429, message("rate_limited"), languageIn(req.url)), { "retry-after": "60" });
};

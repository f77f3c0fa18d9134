import type { Problem } from "./problem.ts";

export const CACHE = {
  /** The request names its puzzle or date. */
  day: "public, max-age=86400",
  /** It changes with a release. */
  revalidate: "no-cache",
  never: "no-store",
} as const;

type Body = string | Uint8Array<ArrayBuffer>;
type HeaderValues = Readonly<Record<string, string>>;

const ALWAYS: HeaderValues = {
  "access-control-allow-origin": "*",
  "x-content-type-options": "nosniff",
  // A picture opened by itself may use its own style sheet, and nothing else.
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
};

/** Every answer under /v1 is made here, so none lacks its CORS and cache headers. */
function respond(status: number, body: Body | null, cache: string, headers: HeaderValues): Response {
  return new Response(body, { status, headers: { ...ALWAYS, "cache-control": cache, ...headers } });
}

export const JSON_TYPE = "application/json";

/** A good answer, ready to send. */
export interface Content {
  readonly body: Body | Promise<Body>;
  readonly type: string;
  readonly cache: string;
}

export const respondWith = async ({ body, type, cache }: Content): Promise<Response> =>
  respond(200, await body, cache, { "content-type": type });

export const respondWithProblem = (problem: Problem, headers: HeaderValues = {}): Response =>
  respond(problem.status, JSON.stringify(problem), CACHE.never, {
    "content-type": "application/problem+json",
    ...headers,
  });

export const respondToPreflight = (requestedHeaders: string | undefined): Response =>
  respond(204, null, CACHE.never, {
    "access-control-allow-methods": "GET, HEAD, POST",
    "access-control-allow-headers": requestedHeaders ?? "*",
    "access-control-max-age": "86400",
  });

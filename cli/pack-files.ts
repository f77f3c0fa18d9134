import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { MiddlewareHandler } from "hono";
import { accepts } from "hono/accepts";
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from "hono/compress";

/** What the server notes about one request. */
export interface Served {
  /** The built file that was last read for it. */
  file?: string;
}

interface Packed {
  readonly etag: string;
  readonly plain: Uint8Array<ArrayBuffer>;
  readonly gzipped?: Uint8Array<ArrayBuffer>;
}

async function pack(response: Response, type: string): Promise<Packed> {
  const plain = new Uint8Array(await response.arrayBuffer());
  const gzipped = COMPRESSIBLE_CONTENT_TYPE_REGEX.test(type) ? await promisify(gzip)(plain) : undefined;
  return { etag: `W/"${createHash("sha1").update(plain).digest("hex")}"`, plain, gzipped };
}

/**
 * Hashes and compresses each built file once. All its answers then share those bytes, so clients that are slow to read
 * cost no memory. A document is left alone, since its link preview depends on the request.
 */
export function packFiles(): MiddlewareHandler<{ Bindings: Served }> {
  const files = new Map<string, Promise<Packed>>();
  return async (context, next) => {
    await next();
    const { env, res: response } = context;
    const type = response.headers.get("content-type") ?? "";
    if (!env.file || response.status !== 200 || type.startsWith("text/html")) return;
    const packing = files.get(env.file) ?? pack(response, type);
    files.set(env.file, packing);
    const { etag, plain, gzipped } = await packing;
    const headers = { ...Object.fromEntries(response.headers), etag };
    const takesGzip = accepts(context, { header: "Accept-Encoding", supports: ["gzip"], default: "" }) === "gzip";
    // Hono would otherwise copy the new answer, body and all, to give it the old one's headers.
    context.res = undefined;
    context.res =
      gzipped && takesGzip
        ? new Response(gzipped, { headers: { ...headers, "content-encoding": "gzip" } })
        : new Response(plain, { headers });
  };
}

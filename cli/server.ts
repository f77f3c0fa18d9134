import { createServer, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import { Hono, type MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import { etag, RETAINED_304_HEADERS } from "hono/etag";
import { ROUTING } from "../worker/http/app.ts";
import { languageIn } from "../worker/http/query.ts";
import { respondWithProblem } from "../worker/http/respond.ts";
import { createSite, type ReadAsset } from "../worker/http/site.ts";
import type { Site } from "../worker/kit/site.ts";
import { en } from "./messages/en.ts";
import { zh } from "./messages/zh.ts";
import { packFiles, type Served } from "./pack-files.ts";

type ParserError = Partial<NodeJS.ErrnoException> & { rawPacket?: Buffer };

/** Node's codes for a request that it cannot read, where there is more to say than that. */
const CAUSES: Readonly<Record<string, readonly [status: number, cause: keyof typeof en.unreadRequest]>> = {
  HPE_INVALID_URL: [400, "bad_url"],
  HPE_HEADER_OVERFLOW: [431, "head_too_large"],
  ERR_HTTP_REQUEST_TIMEOUT: [408, "too_slow"],
};

function refusalOf({ code = "", rawPacket }: ParserError): Response {
  const [status, cause] = CAUSES[code] ?? [400, "not_http"];
  const [requestLine] = String(rawPacket).split(/ HTTP\/|\r|\n/, 1);
  const detail = { en, zh }[languageIn(requestLine)].unreadRequest[cause];
  const title = String(STATUS_CODES[status]);
  const problem = { title, status, detail, code: status === 431 ? "too_large" : "bad_request", args: { cause } };
  return respondWithProblem(problem, { connection: "close" });
}

/** A request that the parser refuses has no response object, so the answer is written to its socket. */
async function refuse(error: ParserError, socket: Duplex): Promise<void> {
  const response = refusalOf(error);
  const body = await response.text();
  response.headers.set("content-length", String(Buffer.byteLength(body)));
  const headers = [...response.headers].map(([name, value]) => `${name}: ${value}`);
  const text = [`HTTP/1.1 ${response.status} ${STATUS_CODES[response.status]}`, ...headers, "", body].join("\r\n");
  if (socket.writable) socket.end(text, () => socket.destroy());
  else if (!socket.writableEnded) socket.destroy();
}

/** Set before an answer may become a 304, which must name the same headers. */
const varyByEncoding: MiddlewareHandler = async (context, next) => {
  await next();
  context.res.headers.append("vary", "accept-encoding");
};

/** The site on Node, with what Cloudflare would add to it: compression and ETags. */
export function serverFor(readAsset: ReadAsset<object>, site?: Site): Server {
  const retainedHeaders = [...RETAINED_304_HEADERS, "access-control-allow-origin"];
  const pages = createSite<Served>((path, served) => {
    served.file = path;
    return readAsset(path, served);
  }, site);
  const app = new Hono<{ Bindings: Served }>(ROUTING)
    .use(compress({ encoding: "gzip" }), etag({ retainedHeaders }), varyByEncoding, packFiles())
    .route("/", pages);
  // Hono's adapter refuses a missing Host through `errorHandler`, and most malformed ones. It lets 999.1.1.1 pass.
  const listener = getRequestListener(
    (request) => (URL.canParse(request.url) ? app.fetch(request, {}) : refusalOf({})),
    {
      errorHandler: (error) => refusalOf(error as Error),
    },
  );
  return createServer({ requireHostHeader: false }, listener).on("clientError", refuse);
}

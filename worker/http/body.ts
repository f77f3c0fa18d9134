import type { HonoRequest } from "hono";
import { encodingOf } from "../kit/encoding.ts";
import { badBody, ok, type Result, tooLarge } from "../kit/result.ts";
import { message } from "./messages/index.ts";

const MAX_BYTES = 64 * 1024;
/** A body left unread breaks the connection for the next request, so a refused one is still read this far. */
const MAX_DRAINED_BYTES = 4 * 1024 * 1024;

function textOf(chunks: readonly Uint8Array[], size: number): Result<string> {
  if (size > MAX_BYTES) return tooLarge(message("body_too_large", { max: MAX_BYTES }));
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return ok(new TextDecoder(encodingOf(bytes)).decode(bytes));
}

/** Counts the bytes as they come, because `Content-Length` may be missing. */
async function readStream(stream: ReadableStream<Uint8Array>): Promise<Result<string>> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size <= MAX_BYTES) chunks.push(next.value);
      else if (size > MAX_DRAINED_BYTES) await reader.cancel();
    }
  } catch {
    return badBody(message("body_cut_short"));
  }
  return textOf(chunks, size);
}

/** The body as text, whatever its `Content-Type` says. Call it before any refusal too, to keep the connection usable. */
export async function readBody(request: HonoRequest): Promise<Result<string>> {
  const { body, bodyUsed } = request.raw;
  if (body && !bodyUsed) return readStream(body);
  // Firefox's requests have no stream. And a host's middleware may have read the body, which Hono then keeps.
  const bytes = new Uint8Array(await request.arrayBuffer());
  return textOf([bytes], bytes.length);
}

/** Parses JSON. With `textField`, the whole body becomes that field, unless it is an object with only that field. */
export function parseBody(text: string, textField?: string): Result<unknown> {
  if (textField && !text.trimStart().startsWith("{")) return ok({ [textField]: text });
  try {
    const body = JSON.parse(text);
    const isWrapped = !textField || (typeof body[textField] === "string" && Object.keys(body).length === 1);
    return ok(isWrapped ? body : { [textField]: text });
  } catch {
    return badBody(message("not_json"));
  }
}

import { encodingOf } from "../kit/encoding.ts";
import { badBody, ok, type Result, tooLarge } from "../kit/result.ts";
import { say } from "./sentences.ts";

const MAX_BYTES = 64 * 1024;
/** A body left unread breaks the connection for the next request, so a refused one is still read this far. */
const MAX_DRAINED_BYTES = 4 * 1024 * 1024;

/** Counts the bytes as they come, because `Content-Length` may be missing. */
async function readStream(stream: ReadableStream<Uint8Array>): Promise<Uint8Array | null> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size <= MAX_BYTES) chunks.push(next.value);
    else if (size > MAX_DRAINED_BYTES) await reader.cancel();
  }
  if (size > MAX_BYTES) return null;
  const bytes = new Uint8Array(size);
  chunks.reduce((offset, chunk) => {
    bytes.set(chunk, offset);
    return offset + chunk.length;
  }, 0);
  return bytes;
}

/** The body as text, whatever its `Content-Type` says. */
export async function readBody(request: Request): Promise<Result<string>> {
  // Firefox's requests have no stream.
  const bytes = request.body ? await readStream(request.body) : new Uint8Array(await request.arrayBuffer());
  if (bytes === null || bytes.length > MAX_BYTES) return tooLarge(say("body_too_large", { max: MAX_BYTES }));
  return ok(new TextDecoder(encodingOf(bytes)).decode(bytes));
}

/** JSON; or, for an operation that takes plain text, an object with that text in `textField`. */
export function parseBody(text: string, textField?: string): Result<unknown> {
  if (textField && !text.trimStart().startsWith("{")) return ok({ [textField]: text });
  try {
    return ok(JSON.parse(text));
  } catch {
    return badBody(say("not_json"));
  }
}

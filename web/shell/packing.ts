// JSON as text that chats keep whole and nobody reads at a glance. Links and backups use it; see docs/formats.md.

import { base64urlnopad } from "@scure/base";
import { fingerprint, hexOf, mix } from "./fingerprint.ts";

/** Fails a stream as soon as it passes the limit, so that a short text cannot unpack into a huge one. */
function atMost(limit: number): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > limit) throw new RangeError("Too large.");
      controller.enqueue(chunk);
    },
  });
}

/** The checksum also covers `subject`, which does not travel: the text unpacks only beside the same one. */
export async function pack(value: object, subject: string): Promise<string> {
  const deflated = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("deflate"));
  const body = base64urlnopad.encode(new Uint8Array(await new Response(deflated).arrayBuffer()));
  return body + fingerprint(subject + body);
}

/** The text up to its own checksum. Words may have run into it after that. */
function bodyOf(text: string, subject: string): string | undefined {
  let hash = Number.parseInt(fingerprint(subject), 16);
  for (let end = 0; end < text.length; hash = mix(hash, text.charCodeAt(end++))) {
    // Looking at the last digit first spares most places the whole comparison.
    if (text[end + 7] === (hash & 15).toString(16) && text.startsWith(hexOf(hash), end)) return text.slice(0, end);
  }
}

/** What was packed; or undefined if the text was cut or altered, is about another subject, or holds too much. */
export async function unpack(text: string, subject: string, maxBytes: number): Promise<unknown> {
  try {
    const bytes = base64urlnopad.decode(bodyOf(text, subject) ?? "") as Uint8Array<ArrayBuffer>;
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(inflated.pipeThrough(atMost(maxBytes))).json();
  } catch {
    return undefined;
  }
}

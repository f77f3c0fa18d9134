// JSON as text that chats keep whole and nobody reads at a glance. Links and backups use it; see docs/sharing.md.

import { fingerprint } from "../fingerprint.ts";

const CHECKSUM_LENGTH = 8;

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replace(/[+/=]/g, (mark) =>
    mark === "+" ? "-" : mark === "/" ? "_" : "",
  );

const fromBase64Url = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));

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
  const body = toBase64Url(new Uint8Array(await new Response(deflated).arrayBuffer()));
  return body + fingerprint(subject + body);
}

/** What was packed; or undefined if the text was cut or altered, is about another subject, or holds too much. */
export async function unpack(text: string, subject: string, maxBytes: number): Promise<unknown> {
  const body = text.slice(0, -CHECKSUM_LENGTH);
  if (text.slice(-CHECKSUM_LENGTH) !== fingerprint(subject + body)) return undefined;
  try {
    const inflated = new Blob([fromBase64Url(body)]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(inflated.pipeThrough(atMost(maxBytes))).json();
  } catch {
    return undefined;
  }
}

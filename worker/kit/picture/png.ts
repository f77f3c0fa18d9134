// A PNG file around rows that the host has compressed. The encoders on npm bring a compressor of their own in
// JavaScript, which alone takes a new Worker longer than a request may.

import type { Raster } from "./canvas.ts";

export const PNG_TYPE = "image/png";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits a pixel, from a palette; deflate; the standard filters; not interlaced. */
const FORMAT = [8, 3, 0, 0, 0];

// Only node:zlib has this ready, and the library also runs in browsers. pako's own is internal, untyped CommonJS.
let crcTable: Int32Array | undefined;

function crc32(bytes: Uint8Array): number {
  crcTable ??= new Int32Array(256).map((_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
    return crc;
  });
  const table = crcTable;
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = table[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

const bigEndian = (value: number): number[] => [value >> 24, value >> 16, value >> 8, value];

/** `deflated` is the raster's rows in zlib's format. */
export function pngFile({ width, height, palette }: Raster, deflated: Uint8Array): Uint8Array<ArrayBuffer> {
  const header = [...bigEndian(width), ...bigEndian(height), ...FORMAT];
  const chunks = Object.entries({ IHDR: header, PLTE: palette, IDAT: deflated, IEND: [] });
  const file = new Uint8Array(chunks.reduce((size, [, data]) => size + data.length + 12, SIGNATURE.length));
  file.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const [name, data] of chunks) {
    const end = at + 8 + data.length;
    file.set([...bigEndian(data.length), ...Array.from(name, (letter) => letter.charCodeAt(0))], at);
    file.set(data, at + 8);
    file.set(bigEndian(crc32(file.subarray(at + 4, end))), end);
    at = end + 4;
  }
  return file;
}

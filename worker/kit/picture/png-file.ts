// The few chunks of an indexed PNG, around fflate's compression. A general encoder, fast-png, took half as long again.

import { strToU8, zlibSync } from "fflate";
import type { Canvas } from "./canvas.ts";

const SIGNATURE = strToU8("\x89PNG\r\n\x1a\n", true);
/** Eight bits a pixel, indexed, and the standard's only compression and filtering, with no interlacing. */
const FORMAT = [8, 3, 0, 0, 0];

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

const bigEndian = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function joined(...parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const checked = joined(strToU8(type, true), data);
  return joined(bigEndian(data.length), checked, bigEndian(crc32(checked)));
}

export function pngFile({ width, height, pixels, palette }: Canvas): Uint8Array<ArrayBuffer> {
  // Each row starts with a 0, for no filter.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return joined(
    SIGNATURE,
    chunk("IHDR", [...bigEndian(width), ...bigEndian(height), ...FORMAT]),
    chunk("PLTE", palette),
    chunk("IDAT", zlibSync(rows, { level: 1, mem: 2 })),
    chunk("IEND", []),
  );
}

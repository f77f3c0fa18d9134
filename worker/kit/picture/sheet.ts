import type { Bitmap } from "./canvas.ts";
import type { Font, Stamped } from "./scene.ts";

/**
 * A packed byte below `AS_BEFORE` is one pixel's ink. From `AS_BEFORE` it is a run that repeats the last pixel, and
 * from `AS_ABOVE` a run that copies the row above.
 */
export const AS_BEFORE = 160;
export const AS_ABOVE = 208;
/** Both kinds of run have 1 to this many pixels. */
export const LONGEST_RUN = 48;

/**
 * A `Bitmap` with its `opaque` and then its pixels as runs, in base64. Deflate would be smaller, but an inflater in
 * JavaScript takes most of a request's time before it is compiled, and the native one cannot be called synchronously.
 */
export type PackedBitmap = readonly [
  left: number,
  top: number,
  width: number,
  height: number,
  advance: number,
  bytes: string,
];

/** A game's stamps and letters as pixels, at one scale. `npm run stamps` writes these. */
export interface Sheet {
  /** Pixels to one unit of the scene. */
  readonly scale: number;
  /** What the pixels of its stamps stand for: 0xrrggbbaa. The first is clear, and the opaque ones come next. */
  readonly inks: readonly number[];
  readonly bitmaps: Readonly<Record<string, PackedBitmap>>;
}

export const stampKey = ({ stamp, scale }: Stamped): string => `${stamp.name} ×${scale}`;
export const letterKey = (letter: string, { size, bold }: Font): string => `${letter} ${size}${bold ? " bold" : ""}`;

function unpack([left, top, width, height, advance, base64]: PackedBitmap): Bitmap {
  const bytes = atob(base64);
  const opaque = new Uint8Array(2 * height);
  for (let at = 0; at < opaque.length; at++) opaque[at] = bytes.charCodeAt(at);
  const pixels = new Uint8Array(width * height);
  for (let at = opaque.length, filled = 0; at < bytes.length; at++) {
    const byte = bytes.charCodeAt(at);
    if (byte < AS_BEFORE) pixels[filled++] = byte;
    else if (byte < AS_ABOVE) {
      pixels.fill(pixels[filled - 1], filled, filled + byte - AS_BEFORE + 1);
      filled += byte - AS_BEFORE + 1;
    } else {
      pixels.copyWithin(filled, filled - width, filled - width + byte - AS_ABOVE + 1);
      filled += byte - AS_ABOVE + 1;
    }
  }
  return { left, top, width, advance, pixels, opaque };
}

const unpacked = new WeakMap<PackedBitmap, Bitmap>();

/** Each bitmap is unpacked when it is first wanted, so that loading a game does no work for its stamps. */
export function bitmapOf({ bitmaps }: Sheet, key: string): Bitmap {
  const packed = bitmaps[key];
  if (!packed) throw new Error(`There is no stamp "${key}". Add it to the picture's specimen, and run npm run stamps.`);
  const bitmap = unpacked.get(packed) ?? unpack(packed);
  unpacked.set(packed, bitmap);
  return bitmap;
}

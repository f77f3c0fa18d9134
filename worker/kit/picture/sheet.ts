import { inflateRaw } from "pako";
import type { Bitmap } from "./canvas.ts";
import type { Font, Stamped } from "./scene.ts";

/** A `Bitmap` with its pixels deflated, in base64. */
export type PackedBitmap = readonly [left: number, top: number, width: number, advance: number, pixels: string];

/** A game's stamps and letters as pixels, at one scale. `npm run stamps` writes these. */
export interface Sheet {
  /** Pixels to one unit of the scene. */
  readonly scale: number;
  /** What the pixels of its stamps stand for: "#rrggbbaa", parted by spaces. */
  readonly inks: string;
  readonly bitmaps: Readonly<Record<string, PackedBitmap>>;
}

export const stampKey = ({ stamp, scale }: Stamped): string => `${stamp.name} ×${scale}`;
export const letterKey = (letter: string, { size, bold }: Font): string => `${letter} ${size}${bold ? " bold" : ""}`;

const unpacked = new WeakMap<PackedBitmap, Bitmap>();

/** Each bitmap is unpacked when it is first wanted, so that loading a game does no work for its stamps. */
export function bitmapOf({ bitmaps }: Sheet, key: string): Bitmap {
  const packed = bitmaps[key];
  if (!packed) throw new Error(`There is no stamp "${key}". Add it to the picture's specimen, and run npm run stamps.`);
  const [left, top, width, advance, pixels] = packed;
  const bitmap = unpacked.get(packed) ?? {
    left,
    top,
    width,
    advance,
    pixels: inflateRaw(Uint8Array.from(atob(pixels), (byte) => byte.charCodeAt(0))),
  };
  unpacked.set(packed, bitmap);
  return bitmap;
}

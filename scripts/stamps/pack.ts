import { AS_ABOVE, AS_BEFORE, LONGEST_RUN } from "../../worker/kit/picture/sheet.ts";

/** A shorter run takes longer to unpack than its pixels one by one. */
const SHORTEST_RUN = 3;

function longestOpaqueRun(row: Uint8Array, isOpaque: (ink: number) => boolean): number[] {
  let longest = [0, 0];
  for (let start = 0, end = 1; end <= row.length; end++) {
    if (!isOpaque(row[end - 1])) start = end;
    else if (end - start > longest[1] - longest[0]) longest = [start, end];
  }
  return longest;
}

/** The last part of a `PackedBitmap`, which is less than 256 pixels wide. */
export function pack(pixels: Uint8Array, width: number, isOpaque: (ink: number) => boolean): string {
  const bytes: number[] = [];
  for (let at = 0; at < pixels.length; at += width)
    bytes.push(...longestOpaqueRun(pixels.subarray(at, at + width), isOpaque));

  const runFrom = (at: number, back: number, most: number): number => {
    let length = 0;
    while (length < most && at >= back && pixels[at + length] === pixels[at + length - back]) length++;
    return length;
  };
  for (let at = 0; at < pixels.length; ) {
    const [before, above] = [runFrom(at, 1, LONGEST_RUN), runFrom(at, width, Math.min(width, LONGEST_RUN))];
    const length = Math.max(before, above);
    bytes.push(length < SHORTEST_RUN ? pixels[at] : (above > before ? AS_ABOVE : AS_BEFORE) + length - 1);
    at += length < SHORTEST_RUN ? 1 : length;
  }
  return Buffer.from(bytes).toString("base64");
}

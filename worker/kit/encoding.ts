/** The encoding of a file that starts with these bytes: UTF-16 if a byte-order mark says so, or else UTF-8. */
export function encodingOf([first, second]: Uint8Array): "utf-16le" | "utf-16be" | "utf-8" {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/**
 * Does this part of a URL hold percent-encoded bytes that are not UTF-8?
 * They would be read as U+FFFD, and so a link that was cut short would name another puzzle.
 */
export function isDamaged(encoded: string): boolean {
  try {
    decodeURIComponent(encoded.replace(/%(?![0-9a-f]{2})/gi, "%25"));
    return false;
  } catch {
    return true;
  }
}

/** The page checks only the seed's encoding. It drops unknown parameters, and the API refuses a damaged option. */
export const hasDamagedSeed = (search: string): boolean => isDamaged(search.match(/[?&]seed=[^&]*/)?.[0] ?? "");

// Hashes that are stored and shared, so they are fixed.

export const mix = (hash: number, unit: number): number => Math.imul(hash ^ unit, 0x01000193);

export const hexOf = (hash: number): string => (hash >>> 0).toString(16).padStart(8, "0");

/** The 32-bit FNV-1a hash of a text's UTF-16 units, as eight hex digits. `start` is that of any text before it. */
export function fingerprint(text: string, start = "811c9dc5"): string {
  let hash = Number.parseInt(start, 16);
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hexOf(hash);
}

/** Sixteen hex digits, so that no two of a player's puzzles share them. The first eight are the fingerprint. */
export const keyOf = (text: string): string => fingerprint(text) + fingerprint(`#${text}`);

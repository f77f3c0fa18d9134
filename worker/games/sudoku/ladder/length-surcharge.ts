const LENGTHS = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192];
const SURCHARGES = Uint8Array.from({ length: 256 }, (_, nodes) => LENGTHS.filter((length) => nodes > length).length);

/** The scale adds a tenth for each of `LENGTHS` that an argument's nodes exceed. */
export const lengthSurcharge = (nodes: number): number => SURCHARGES[Math.max(0, Math.min(nodes, 255))];
